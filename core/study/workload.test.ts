import { expect, it } from 'vitest';
import { Design } from './design.ts';
import { minutesEach, readingSeconds } from './workload.ts';

it('times Chinese by its characters and other text by its words', () => {
  expect(readingSeconds('two words - '.repeat(100))).toBeCloseTo(60);
  expect(readingSeconds('电池，'.repeat(150))).toBeCloseTo(60);
  expect(readingSeconds('用PID控制'.repeat(100))).toBeCloseTo(90);
});

it('counts everything that an expert is asked to do', () => {
  const sizes = { name: 'a', corpus: 'b', items: 60, deckSize: 60, strata: [], seed: 1 };
  const minutes = (more: object) =>
    minutesEach(Design.parse({ ...sizes, confidence: 'off', reason: 'off', ...more }), 55);
  expect(minutes({})).toBe(62);
  expect(minutes({ reason: 'optional' })).toBe(67);
  expect(minutes({ reason: 'required', attentionChecks: 5 })).toBe(78);
  expect(minutes({ mode: 'pair', ratings: [{ id: 'a', prompt: 'A?', required: true }] })).toBe(70);
});
