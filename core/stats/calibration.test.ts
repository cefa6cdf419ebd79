import { expect, it } from 'vitest';
import { expectFigure, grid, NO_VALUE, PANEL, single } from '../../test/judgment-rows.ts';

it('gives the share correct at each confidence', () => {
  const { calibration } = single(PANEL);
  expect(calibration.map(({ confidence }) => confidence)).toEqual([1, 2, 3, 4, 5]);
  expect(calibration[4].judgments).toBe(8);
  expectFigure(calibration[4].accuracy, 0.75, 0.23786, 0.96649);
});

it('explains a confidence that nobody gave, and is empty where none was asked for', () => {
  const [first] = single(grid('ah', ['ah'], { confidence: 2 })).calibration;
  expect(first).toEqual({ confidence: 1, judgments: 0, accuracy: NO_VALUE });
  expect(single(grid('ah', ['ah'])).calibration).toEqual([]);
});
