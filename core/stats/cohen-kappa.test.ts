import { expect, it } from 'vitest';
import { expectFigure, grid, NO_VALUE, PANEL, single } from '../../test/judgment-rows.ts';
import { cohenKappa } from './cohen-kappa.ts';

it('compares each two experts who share ten items, in the order of their names', () => {
  const pairs = single(PANEL.toReversed()).agreement.cohenKappa;
  expect(pairs.map(({ a, b, items }) => `${a} ${b} ${items}`)).toEqual([
    'e0 e1 10',
    'e1 e2 11',
    'e1 e3 10',
    'e1 e4 11',
    'e2 e4 10',
  ]);
  expectFigure(pairs[0].kappa, 0.4, -0.22708, 1);
});

it('lists pairs for a panel of 50, and none for 51', () => {
  const pairsAmong = (experts: number) =>
    single(grid('aaaaahhhhh', Array(experts).fill('ahahahahah'))).agreement.cohenKappa.length;
  expect([pairsAmong(50), pairsAmong(51)]).toEqual([1225, 0]);
});

it('has no value for two experts who always make one choice', () => {
  expect(cohenKappa([12, 0, 0, 0])).toEqual(NO_VALUE);
});
