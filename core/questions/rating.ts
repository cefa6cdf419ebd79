import { z } from 'zod';
import { Origin } from '../corpus/item.ts';
import { inLanguage } from '../localized.ts';
import type { StudyRow } from '../results/row.ts';
import { Figure } from '../stats/figure.ts';
import type { Mode } from '../stats/judgment-row.ts';
import { observedMean } from '../stats/observations.ts';
import type { Scope } from '../stats/settings.ts';
import { Label, QuestionId, questionList } from '../study/text-schemas.ts';
import { AnswerIndex, type QuestionColumn, type Shown } from './kind.ts';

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

type Settings = z.infer<typeof RatingSettings>;
type Fields = z.infer<typeof RatingFields>;

export function ratingFault(
  { ratings = [] }: Fields,
  { ratings: scales }: Settings,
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

function columnName({ id }: Scale, mode: Mode, origin: Origin): string {
  return mode === 'pair' ? `rating_${id}_${origin}` : `rating_${id}`;
}

export function ratingColumns({
  ratings: scales,
  mode,
}: Settings & { mode: Mode }): QuestionColumn<Fields>[] {
  const origins = mode === 'pair' ? Origin.options : (['ai'] as const);
  return scales.flatMap((scale) =>
    origins.map((origin) => ({
      name: columnName(scale, mode, origin),
      meaning: `"${inLanguage(scale.prompt, 'en')}", from 1 to ${scale.points}${mode === 'pair' ? `, for the ${origin} answer` : ''}`,
      value({ ratings }, trial) {
        const answer = mode === 'pair' ? trial.origins.indexOf(origin) : 0;
        return (
          ratings?.find((rating) => rating.scale === scale.id && rating.answer === answer)?.value ?? null
        );
      },
    })),
  );
}

const Rated = z.object({ ratings: z.int(), mean: Figure });

export const RatingSummary = z
  .array(z.object({ scale: z.string(), prompt: z.string(), points: z.int(), ai: Rated, human: Rated }))
  .describe('For each scale, the mean rating by true origin');

export function summarizeRatings(
  rows: readonly StudyRow[],
  { ratings: scales, mode, scope }: Settings & { mode: Mode; scope: Scope },
): z.infer<typeof RatingSummary> | undefined {
  if (scales.length === 0) return undefined;
  return scales.map((scale) => {
    const rated = (origin: Origin): z.infer<typeof Rated> => {
      const observations = rows.flatMap((row) => {
        const value = row[columnName(scale, mode, origin)];
        const counts = typeof value === 'number' && (mode === 'pair' || row.origin === origin);
        return counts ? [{ expert: row.expert, item: row.item, value }] : [];
      });
      return { ratings: observations.length, mean: observedMean(observations, scope, 1, scale.points) };
    };
    const { id, prompt, points } = scale;
    return { scale: id, prompt: inLanguage(prompt, 'en'), points, ai: rated('ai'), human: rated('human') };
  });
}
