import { z } from 'zod';

/** A completion code, or a whole completion URL, as the coordinator pasted it. */
export const PastedCode = z
  .string()
  .trim()
  .max(2000)
  .refine(
    (text) => /^[\w-]{1,100}$/.test(text) || (/^https?:\/\/\S+$/i.test(text) && URL.canParse(text)),
    'Give a completion code (letters and digits), or a whole completion URL starting with https://',
  );

export const Code = z.object({
  text: z.string().nullable().describe('To type into the platform'),
  url: z.string().nullable().describe('To return to the platform by'),
});
export type Code = z.infer<typeof Code>;

/** Prolific's completion URL carries its code as `cc`, so both can be offered. */
export function toCode(pasted: string): Code {
  if (!/^https?:/i.test(pasted)) return { text: pasted, url: null };
  return { text: new URL(pasted).searchParams.get('cc'), url: pasted };
}
