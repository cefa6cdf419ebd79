import { groupBy } from '../collections.ts';
import { counted } from '../format.ts';
import type { Chart, Point } from '../report/charts/chart.ts';
import { forest } from '../report/charts/forest.ts';
import { table, type Cell, type ReportTable } from '../report/tables/table.ts';
import type { Figure } from '../stats/figure.ts';
import { formatFigure } from '../stats/wording.ts';
import type { Leaderboard, ModelScore } from './leaderboard.ts';

// A leaderboard as sentences, tables and charts, for the terminal, the report and the console.

const formatScore = (value: number): string => value.toFixed(3).replace(/^-(0\.000)$/, '$1');
const score = (figure: Figure): Cell => ({ figure, format: formatScore });
const nameOf = ({ model, condition }: Pick<ModelScore, 'model' | 'condition'>): string =>
  `${model}, ${condition}`;

export const ROUGE_MEANING =
  "ROUGE-L is the share of words that a model's answer has in common with the reference answer, in the same order, " +
  'from 0 to 1. It measures likeness of wording, not whether an answer is right.';

export function leaderboardFinding({ models: [best, next] }: Leaderboard): string {
  if (!best) return 'No model has been scored on this corpus yet.';
  const lead = `${nameOf(best)}, ${next ? 'scores highest, with' : 'has'} a ROUGE-L of ${formatFigure(best.rougeL, formatScore)} on ${counted(best.items, 'item')}`;
  const overlaps = next && (best.rougeL.low ?? 0) <= (next.rougeL.high ?? 1);
  return overlaps ? `${lead}, but its interval overlaps that of ${nameOf(next)}.` : `${lead}.`;
}

export function leaderboardWarnings({ models }: Leaderboard): string[] {
  return models
    .filter(({ missing }) => missing > 0)
    .map(
      (each) =>
        `${nameOf(each)}: ${counted(each.missing, 'item lacks', 'items lack')} a prediction, and the score covers only the other ${each.items}.`,
    );
}

function breakdownTable(models: readonly ModelScore[], field: 'difficulty' | 'domain'): ReportTable {
  const rows = models.flatMap((each) =>
    Object.entries(field === 'domain' ? each.byDomain : each.byDifficulty).map(([value, figure]) => ({
      each,
      value,
      figure,
    })),
  );
  return table({
    id: `by-${field}`,
    title: `ROUGE-L by ${field}`,
    header: [field === 'domain' ? 'Domain' : 'Difficulty', 'Model', 'Condition', 'ROUGE-L'],
    rows: [...groupBy(rows, ({ value }) => value).values()]
      .flat()
      .map(({ each, value, figure }) => [value, each.model, each.condition, score(figure)]),
  });
}

export function leaderboardTables({ models, differences }: Leaderboard): ReportTable[] {
  const ranking = table({
    id: 'leaderboard',
    title: 'Leaderboard',
    header: ['Model', 'Condition', 'Items', 'ROUGE-L', 'Robustness'],
    rows: models.map((each) => [
      each.model,
      each.condition,
      each.items,
      score(each.rougeL),
      score(each.robustness),
    ]),
    notes: ['Robustness is the score on hard items divided by the score on easy ones.'],
  });
  const paired = table({
    id: 'conditions',
    title: 'Differences between conditions',
    header: ['Model', 'Condition', 'Minus', 'Items', 'Difference'],
    rows: differences.map((each) => [
      each.model,
      each.condition,
      each.baseline,
      each.items,
      score(each.difference),
    ]),
    notes: ['Each is paired item by item, and none is corrected for multiple comparisons.'],
  });
  return [ranking, paired, breakdownTable(models, 'difficulty'), breakdownTable(models, 'domain')].filter(
    ({ rows }) => rows.length > 0,
  );
}

function chart(
  id: string,
  title: string,
  caption: string,
  points: Point[],
  reference: { value: number; label: string },
): Chart[] {
  const ends = points
    .flatMap(({ figure }) => [figure.value, figure.low, figure.high])
    .filter((end) => end !== null);
  if (ends.length === 0) return [];
  // In steps whose quarters are round numbers.
  const reach = Math.ceil(Math.max(...ends.map(Math.abs), reference.value, 0.01) / 0.04) * 0.04;
  const scale = { domain: [id === 'conditions' ? -reach : 0, reach] as const, format: formatScore };
  const axis = id === 'robustness' ? 'Hard over easy' : 'ROUGE-L';
  return [{ id, title, caption, plot: (width) => forest({ title, points, axis, reference, scale }, width) }];
}

export function leaderboardCharts({ models, differences }: Leaderboard): Chart[] {
  const best = { value: models[0]?.rougeL.value ?? 0, label: 'best overall' };
  const reading = 'A dot is the mean, and its line the 95% interval.';
  const pointsOf = (figureOf: (each: ModelScore) => Figure): Point[] =>
    models.map((each) => ({ label: nameOf(each), figure: figureOf(each) }));
  const byDifficulty = models.flatMap((each) =>
    Object.entries(each.byDifficulty).map(([difficulty, figure]) => ({
      label: `${nameOf(each)}: ${difficulty}`,
      figure,
    })),
  );
  const changes = differences.map((each) => ({
    label: `${nameOf(each)} − ${each.baseline}`,
    figure: each.difference,
  }));
  return [
    ...chart(
      'rouge-l',
      'ROUGE-L by model',
      reading,
      pointsOf(({ rougeL }) => rougeL),
      best,
    ),
    ...chart('difficulty', 'ROUGE-L by difficulty', reading, byDifficulty, best),
    ...chart(
      'robustness',
      'Robustness',
      'Left of the line, a model does worse on hard items than on easy ones.',
      pointsOf((each) => each.robustness),
      {
        value: 1,
        label: 'as good on hard items',
      },
    ),
    ...chart(
      'conditions',
      'What a condition changes',
      'An interval that crosses the line shows no change.',
      changes,
      { value: 0, label: 'no change' },
    ),
  ];
}
