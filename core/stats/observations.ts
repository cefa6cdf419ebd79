import { increment, sum } from '../collections.ts';
import { crossedVariance, TOO_FEW_GROUPS, type Grouped, type Spread } from './crossed-variance.ts';
import { criticalT } from './distributions.ts';
import { LEVEL, noInterval, noValue, plusMinus, type Figure } from './figure.ts';
import { shareInterval } from './rate.ts';
import type { Scope } from './settings.ts';

/** Any number that one expert gave for one item, such as a rating. */
export interface Observation {
  expert: string;
  item: string;
  value: number;
}

const NOTHING = 'There is no such judgment.';

function meanAndSpread(
  observations: readonly Observation[],
  scope: Scope,
): [mean: number, spread: Spread | null] {
  const mean = sum(observations.map(({ value }) => value)) / observations.length;
  const grouped = (keyOf: (observation: Observation, index: number) => unknown): Grouped => {
    const sums = new Map<unknown, number>();
    observations.forEach((each, index) =>
      increment(sums, keyOf(each, index), (each.value - mean) / observations.length),
    );
    return { groups: sums.size, squares: sum(Array.from(sums.values(), (influence) => influence ** 2)) };
  };
  const influence = {
    row: grouped((_, index) => index),
    expert: grouped(({ expert }) => expert),
    item: grouped(({ item }) => item),
  };
  return [mean, crossedVariance(influence, scope)];
}

/** The mean on a scale from `least` to `most`, with a crossed t interval. */
export function observedMean(
  observations: readonly Observation[],
  scope: Scope,
  least: number,
  most: number,
): Figure {
  if (observations.length === 0) return noValue(NOTHING);
  const [mean, spread] = meanAndSpread(observations, scope);
  if (!spread) return noInterval(mean, TOO_FEW_GROUPS);
  if (spread.variance === 0)
    return noInterval(mean, 'Every value is the same, so their spread cannot be estimated.');
  return plusMinus(mean, criticalT(LEVEL, spread.degrees) * Math.sqrt(spread.variance), least, most);
}

/** The share of `rows` that pass `test`, with the same interval as every other rate. */
export function observedShare<Row extends Omit<Observation, 'value'>>(
  rows: readonly Row[],
  scope: Scope,
  test: (row: Row) => boolean,
): Figure {
  if (rows.length === 0) return noValue(NOTHING);
  const observations = rows.map((row) => ({ expert: row.expert, item: row.item, value: Number(test(row)) }));
  const [share, spread] = meanAndSpread(observations, scope);
  if (!spread) return noInterval(share, TOO_FEW_GROUPS);
  const items = new Set(rows.map(({ item }) => item)).size;
  return shareInterval(share, { judgments: rows.length, items }, spread)();
}
