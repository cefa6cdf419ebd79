import { expect, it } from 'vitest';
import { expectFigure, grid, NO_VALUE, PANEL, single, withoutInterval } from '../../test/judgment-rows.ts';

it('measures agreement over any pattern of missing judgments', () => {
  const { agreement } = single(PANEL);
  expect(agreement.sharedItems).toBe(12);
  expectFigure(agreement.percent, 0.56944, 0.42999, 0.7089);
  expectFigure(agreement.fleissKappa, 0.12866, -0.18832, 0.44565);
  expectFigure(agreement.gwetAc1, 0.14888, -0.11798, 0.41574);
  expectFigure(agreement.krippendorffAlpha, 0.12894, -0.15603, 0.4139);
});

it("lets an item that one expert judged shift κ's chance level, but not α", () => {
  const [before, after] = [grid('aaa', ['aah', 'ahh']), grid('aaaa', ['aaha', 'ahh.'])].map(
    (rows) => single(rows).agreement,
  );
  expect(before.fleissKappa.value).toBeCloseTo(1 - 1 / 3 / 0.5, 10);
  expect(after.fleissKappa.value).toBeCloseTo(1 - 1 / 3 / (2 * (5 / 8) * (3 / 8)), 10);
  expect(after.krippendorffAlpha.value).toBe(before.krippendorffAlpha.value);
});

it('has no coefficient where no item is shared', () => {
  const { percent, fleissKappa, gwetAc1, krippendorffAlpha } = single(grid('ah', ['a.', '.h'])).agreement;
  expect([percent, fleissKappa, gwetAc1, krippendorffAlpha]).toEqual(Array(4).fill(NO_VALUE));
});

it('keeps AC1, but not κ and α, where every choice is the same', () => {
  expect(single(grid('aah', ['hhh', 'hhh'])).agreement).toMatchObject({
    gwetAc1: withoutInterval(1),
    fleissKappa: NO_VALUE,
    krippendorffAlpha: NO_VALUE,
  });
});

it('gives no interval to a coefficient that rests on one item', () => {
  expect(single(grid('aah', ['ahh', 'hhh', 'hhh'])).agreement.krippendorffAlpha).toEqual(withoutInterval(0));
});
