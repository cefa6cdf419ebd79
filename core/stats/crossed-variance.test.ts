import { expect, it } from 'vitest';
import { roughly } from '../../test/judgment-rows.ts';
import { crossedVariance } from './crossed-variance.ts';

const row = { groups: 11, squares: 10 };
const spread = (expert: number[], item: number[], scope: 'experts' | 'panel' = 'experts') =>
  crossedVariance(
    { row, expert: { groups: expert[0], squares: expert[1] }, item: { groups: item[0], squares: item[1] } },
    scope,
  );

it('adds the two groupings and counts single rows once, on the degrees of the smaller', () => {
  expect(spread([3, 20], [5, 16])).toEqual(roughly({ variance: 30 + 20 - 11, degrees: 2 }));
});

it('is never less than one grouping, or independent rows, would give', () => {
  expect(spread([3, 20], [5, 4])?.variance).toBeCloseTo(30);
  expect(spread([3, 2], [5, 4])?.variance).toBeCloseTo(11);
});

it('drops a grouping that has one group, and the experts when it speaks for the panel', () => {
  expect(spread([1, 0], [5, 16])).toEqual({ variance: 20, degrees: 4 });
  expect(spread([3, 20], [5, 16], 'panel')).toEqual({ variance: 20, degrees: 4 });
  expect(spread([3, 20], [1, 0], 'panel')).toBeNull();
});
