import { z } from 'zod';
import { Time } from '../study/overview.ts';
import { FreeText } from '../study/text-schemas.ts';

export const Finding = z.enum(['sound', 'flawed']);
export type Finding = z.infer<typeof Finding>;

export const Flaw = z.enum([
  'wrong',
  'off_topic',
  'incomplete',
  'unclear',
  'gives_origin_away',
  'mislabelled',
]);
export type Flaw = z.infer<typeof Flaw>;

export const FLAWS: Record<Flaw, { name: string; meaning: string }> = {
  wrong: { name: 'Wrong', meaning: 'It states something false' },
  off_topic: { name: 'Off topic', meaning: 'It does not answer this question' },
  incomplete: { name: 'Incomplete', meaning: 'It is cut off, or leaves out what matters' },
  unclear: { name: 'Unclear', meaning: 'The question or the answer is hard to follow' },
  gives_origin_away: { name: 'Gives origin away', meaning: 'It shows who wrote it, as in "As an AI…"' },
  mislabelled: { name: 'Mislabelled', meaning: 'Its origin, generator, domain or difficulty is not right' },
};

/** The flaws that can be seen in the text alone, while the labels are hidden. */
export function blindFlaws(flaws: readonly Flaw[]): Flaw[] {
  return flaws.filter((flaw) => flaw !== 'mislabelled');
}

const Note = FreeText.trim().default('');

/** What a reviewer says of an item. */
export const Mark = z.strictObject({
  flaws: z
    .array(Flaw)
    .overwrite((flaws) => Flaw.options.filter((flaw) => flaws.includes(flaw)))
    .describe('None means sound. `mislabelled` can be added only to a mark that is already in.'),
  note: Note,
});
export type Mark = z.infer<typeof Mark>;

/** What a reviewer says of an expert's judgments. */
export const ExpertMark = z.strictObject({ finding: Finding, note: Note });
export type ExpertMark = z.infer<typeof ExpertMark>;

/** One reviewer's finding on an item or an expert, as it now stands. */
export const SpotCheck = z.object({
  reviewer: z.string(),
  finding: Finding,
  flaws: z.array(Flaw),
  note: z.string(),
  firstFinding: Finding.describe("Made before the labels and others' marks were shown"),
  changed: z.boolean().describe('Whether it differs from the first, other than by its note or `mislabelled`'),
  at: Time,
});
export type SpotCheck = z.infer<typeof SpotCheck>;

export const ExpertFinding = SpotCheck.extend({ expert: z.string() });
export type ExpertFinding = z.infer<typeof ExpertFinding>;
