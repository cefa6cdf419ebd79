import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { AnswerIndex, type Shown } from './kind.ts';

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

export function highlightFault(
  { highlights = [] }: z.infer<typeof HighlightFields>,
  settings: z.infer<typeof HighlightSettings>,
  { answers }: Shown,
): string | undefined {
  if (highlights.length === 0) return undefined;
  if (!settings.highlights) return 'This study asks for no "highlights".';
  const lengths = answers.map((answer) => Array.from(answer).length);
  const outside = highlights.find(({ answer, start, end }) => start >= end || end > (lengths[answer] ?? 0));
  return outside && `The highlight from ${outside.start} to ${outside.end} is not inside its answer.`;
}
