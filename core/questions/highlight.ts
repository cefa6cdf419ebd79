import { z } from 'zod';
import { at, compareText, groupBy } from '../collections.ts';
import { Origin } from '../corpus/item.ts';
import { LIMITS } from '../limits.ts';
import { isRight, type Passage, type StudyRow } from '../results/row.ts';
import { AnswerIndex, type QuestionColumn, type Shown } from './kind.ts';

export const HighlightSettings = z.object({
  highlights: z.boolean().default(false).describe('Let experts mark the words that gave an answer away.'),
});

const Highlight = z
  .strictObject({ answer: AnswerIndex.default(0), start: z.int().min(0), end: z.int().min(1) })
  .describe(
    'A passage of the answer as it was sent, in code points, from `start` up to but not including `end`.',
  );
export type Highlight = z.infer<typeof Highlight>;

export const HighlightFields = z.object({
  highlights: z.array(Highlight).max(LIMITS.highlightsOnATrial).optional(),
});

type Settings = z.infer<typeof HighlightSettings>;
type Fields = z.infer<typeof HighlightFields>;

export function highlightFault(
  { highlights = [] }: Fields,
  settings: Settings,
  { answers }: Shown,
): string | undefined {
  if (highlights.length === 0) return undefined;
  if (!settings.highlights) return 'This study asks for no "highlights".';
  const lengths = answers.map((answer) => Array.from(answer).length);
  const outside = highlights.find(({ answer, start, end }) => start >= end || end > (lengths[answer] ?? 0));
  return outside && `The highlight from ${outside.start} to ${outside.end} is not inside its answer.`;
}

export function highlightColumns(settings: Settings): QuestionColumn<Fields>[] {
  if (!settings.highlights) return [];
  return [
    {
      name: 'highlights',
      meaning:
        "The passages marked, as a list: each with its answer's origin, its offsets in code points, and its words",
      value: ({ highlights = [] }, trial): Passage[] =>
        highlights.map(({ answer, start, end }) => ({
          origin: at(trial.origins, answer),
          start,
          end,
          text: Array.from(trial.answerText(answer)).slice(start, end).join(''),
        })),
    },
  ];
}

const PASSAGES_SHOWN = 20;

export const HighlightSummary = z
  .array(z.object({ text: z.string(), origin: Origin, judgments: z.int(), right: z.int() }))
  .describe(
    'The passages marked most often, with how many judgments marked each and how many of those were right',
  );

/** The same words count together, whatever their letter case and the punctuation around them. */
export function wordsOf({ text }: Passage): string {
  const words = text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^[\p{P}\s]+|[\p{P}\s]+$/gu, '');
  return words || text.trim();
}

export function summarizeHighlights(
  rows: readonly StudyRow[],
  settings: Settings,
): z.infer<typeof HighlightSummary> | undefined {
  if (!settings.highlights) return undefined;
  const marks = rows.flatMap((row) =>
    (row.highlights ?? []).map((passage) => ({ text: wordsOf(passage), origin: passage.origin, row })),
  );
  return [...groupBy(marks, ({ text, origin }) => `${text} ${origin}`)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, same]) => {
      const { text, origin } = at(same, 0);
      const judgments = [...new Set(same.map(({ row }) => row))];
      return { text, origin, judgments: judgments.length, right: judgments.filter(isRight).length };
    })
    .sort((a, b) => b.judgments - a.judgments)
    .slice(0, PASSAGES_SHOWN);
}
