import { expect, it } from 'vitest';
import { roughly } from '../../test/judgment-rows.ts';
import { holm } from './holm.ts';

it('multiplies the smallest p the most, never reverses the order, and stops at 1', () => {
  expect(holm([0.04, 0.01, 0.035, 0.6, 0.7])).toEqual(roughly([0.14, 0.05, 0.14, 1, 1]));
});
