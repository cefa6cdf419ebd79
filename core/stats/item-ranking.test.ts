import { expect, it } from 'vitest';
import { expectFigure, grid, single, withoutInterval } from '../../test/judgment-rows.ts';

const names = (items: { item: string }[]) => items.map(({ item }) => item);

it('ranks four fooled of five above one of one', () => {
  const { itemRanking } = single(
    grid('aaahh', ['hhaah', '.haah', '.hahh', '.ha.h', '.aa.h'], { generator: 'g' }),
  );
  expect(names(itemRanking.fooledMost)).toEqual(['i1', 'i0']);
  expect(names(itemRanking.fooledFewest)).toEqual(['i2', 'i1']);
  expect(names(itemRanking.takenForAi)).toEqual(['i3']);
  expect(itemRanking.fooledMost[0]).toMatchObject({ origin: 'ai', generator: 'g', judgments: 5, fooled: 4 });
  expectFigure(itemRanking.fooledMost[0].misclassified, 0.8, 0.25725, 0.97881);
  expect(itemRanking.fooledMost[1].misclassified).toEqual(withoutInterval(1));
});

it('keeps the top ten, wherever they stand among the rows', () => {
  const rows = grid('a'.repeat(30), ['h'.repeat(30), `${'a'.repeat(20)}${'h'.repeat(10)}`]);
  expect(names(single(rows).itemRanking.fooledMost)).toEqual(
    Array.from({ length: 10 }, (_, rank) => `i2${rank}`),
  );
});
