import { expect, it } from 'vitest';
import { expectFigure, grid, NO_VALUE, PANEL, single } from '../../test/judgment-rows.ts';

it('separates skill from leaning', () => {
  const results = single(PANEL);
  expectFigure(results.balancedAccuracy, 0.72222, 0.55272, 0.89172);
  expectFigure(results.dPrime, 1.14622, 0.13441, 2.15803);
  expectFigure(results.criterion, 0.1587, -0.81159, 1.12899);
  expectFigure(results.accuracy, 0.71671, 0.52679, 0.85971);
});

it('stays finite, with a real interval, for experts who are always right', () => {
  const { dPrime, balancedAccuracy } = single(grid('aahh', ['aahh', 'aahh', 'aahh']));
  expect(dPrime.value).toBeCloseTo(2 * 1.465234, 5); // z(6.5 / 7)
  expect(dPrime.low).toBeLessThan(0);
  expect(balancedAccuracy).toMatchObject({ value: 1, high: 1 });
});

it.each(['aaa', 'hhh'])('has no contrast where the origins are %s', (origins) => {
  const { balancedAccuracy, dPrime, criterion, accuracy } = single(grid(origins, ['aha', 'hha']));
  expect([balancedAccuracy, dPrime, criterion, accuracy]).toEqual(Array(4).fill(NO_VALUE));
});
