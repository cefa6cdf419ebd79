import { z } from 'zod';

/** What reading a deck file in did. */
export const DeckReturn = z.object({
  expert: z.string(),
  declined: z.boolean(),
  repeat: z.boolean().describe('This very file was read in before, so nothing changed'),
  added: z.int(),
  changed: z.int(),
  unchanged: z.int(),
  done: z.int(),
  total: z.int(),
  warnings: z.array(z.string()),
});
export type DeckReturn = z.infer<typeof DeckReturn>;
