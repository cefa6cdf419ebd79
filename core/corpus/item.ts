import { z } from 'zod';

export const Origin = z.enum(['ai', 'human']);
export type Origin = z.infer<typeof Origin>;

/** One question with one answer, as `corpus export` writes it. */
export const Item = z.object({
  id: z.string(),
  question: z.string(),
  answer: z.string(),
  origin: Origin,
  generator: z.string().nullable(),
  domain: z.string().nullable(),
  difficulty: z.string().nullable(),
  extra: z.record(z.string(), z.unknown()),
});
export type Item = z.infer<typeof Item>;
