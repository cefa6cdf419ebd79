import { groupBy } from '../collections.ts';
import type { Figure } from '../stats/figure.ts';
import type { ModelScore } from './leaderboard.ts';

export type BreakdownField = 'difficulty' | 'domain';

interface Line {
  each: ModelScore;
  value: string;
  figure: Figure;
}

/** For each value of `field`, the models' scores side by side. */
export function sideBySide(models: readonly ModelScore[], field: BreakdownField): Line[][] {
  const lines = models.flatMap((each) =>
    Object.entries(field === 'domain' ? each.byDomain : each.byDifficulty).map(([value, figure]) => ({
      each,
      value,
      figure,
    })),
  );
  return [...groupBy(lines, ({ value }) => value).values()];
}
