import { z } from 'zod';
import { Label, QuestionId, questionList } from '../study/text-schemas.ts';
import { AnswerIndex, type Shown } from './kind.ts';

const Scale = z.strictObject({
  id: QuestionId,
  prompt: Label,
  points: z.int().min(2).max(10).default(5).describe('The scale runs from 1 to this.'),
  low: Label.optional().describe('What 1 means.'),
  high: Label.optional().describe('What the top of the scale means.'),
  required: z.boolean().default(false),
});
export type Scale = z.infer<typeof Scale>;

export const RatingSettings = z.object({
  ratings: questionList(Scale).default([]).describe('Scales on which each answer is rated.'),
});

const Rating = z.strictObject({ scale: z.string(), answer: AnswerIndex.default(0), value: z.int().min(1) });
export type Rating = z.infer<typeof Rating>;

export const RatingFields = z.object({ ratings: z.array(Rating).max(40).optional() });

export function ratingFault(
  { ratings = [] }: z.infer<typeof RatingFields>,
  { ratings: scales }: z.infer<typeof RatingSettings>,
  { answers, skipped }: Shown,
): string | undefined {
  const unknown = ratings.find(({ scale }) => !scales.some(({ id }) => id === scale));
  if (unknown) return `This study has no rating scale "${unknown.scale}".`;
  for (const { id, points, required } of scales) {
    const given = ratings.filter(({ scale }) => scale === id);
    if (given.some(({ value }) => value > points)) return `The scale "${id}" runs from 1 to ${points}.`;
    const rated = new Set(given.map(({ answer }) => answer).filter((answer) => answer < answers.length));
    if (rated.size < given.length) return `Rate each answer of the trial at most once on "${id}".`;
    if (required && !skipped && rated.size < answers.length) return `Each answer needs a rating on "${id}".`;
  }
  return undefined;
}
