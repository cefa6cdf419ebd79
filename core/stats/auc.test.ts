import { expect, it } from 'vitest';
import { expectFigure, grid, NO_VALUE, PANEL, single, withoutInterval } from '../../test/judgment-rows.ts';

it('ranks judgments by their signed confidence, ties counting half', () => {
  expectFigure(single(PANEL).auc, 0.69204, 0.48546, 0.89863);
});

it('uses only the judgments that have a confidence', () => {
  const unrated = grid('ah', ['ha', 'ha']).map((row) => ({ ...row, expert: `other-${row.expert}` }));
  expect(single([...PANEL, ...unrated]).auc).toEqual(single(PANEL).auc);
});

it('says why there is no AUC, or no interval', () => {
  expect(single(grid('ah', ['ah', 'ah'])).auc).toEqual(NO_VALUE);
  expect(single(grid('aa', ['ah', 'ah'], { confidence: 3 })).auc).toEqual(NO_VALUE);
  expect(single(grid('ah', ['ah', 'ah'], { confidence: 3 })).auc).toEqual(withoutInterval(1));
});
