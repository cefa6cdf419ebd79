import { expect, it } from 'vitest';
import { expectFigure, grid, NO_VALUE, PANEL, single, withoutInterval } from '../../test/judgment-rows.ts';

it('widens the interval of a rate for experts and items that differ', () => {
  const results = single(PANEL);
  expectFigure(results.aiJudgedHuman, 0.33333, 0.09729, 0.69877);
  expectFigure(results.humanJudgedAi, 0.22222, 0.05726, 0.5734);
  expectFigure(results.misclassified, 0.27778, 0.14391, 0.46808);
});

it('leaves out the variation between experts when it speaks only for the panel', () => {
  expectFigure(single(PANEL, { scope: 'panel' }).aiJudgedHuman, 0.33333, 0.15223, 0.58199);
});

it('counts items, not judgments, as the evidence for a unanimous rate', () => {
  const tSquared = 4.302653 ** 2;
  const rows = grid('aaaa', ['hhhh', 'hhhh', 'hhhh']);
  expectFigure(single(rows).aiJudgedHuman, 1, 4 / (4 + tSquared), 1);
});

it('says why one judgment has no interval, and no judgment no value', () => {
  const results = single(grid('a', ['h']));
  expect(results.aiJudgedHuman).toEqual(withoutInterval(1));
  expect(results.humanJudgedAi).toEqual(NO_VALUE);
});
