import { expect, it } from 'vitest';
import { asPairs, block, expectFigure, grid, PANEL, single, times } from '../../test/judgment-rows.ts';
import { analyze } from './analyze.ts';

it('allows for the human items and the experts that two generators share', () => {
  const { generatorDifferences, by } = single(PANEL);
  const [pair] = generatorDifferences.pairs;
  expect(pair).toMatchObject({ a: 'first', b: 'second', p: expect.closeTo(0.27593, 4), differs: false });
  expectFigure(pair.difference, 0.1079, -0.12972, 0.34552);
  expect(pair.difference.value).toBeCloseTo(
    by.generator.first.accuracy.value - by.generator.second.accuracy.value,
    12,
  );
});

it('calls a pair different only after correcting for all the pairs', () => {
  const of = (generator: string, right: number) => block('ai', 20, times(10, right), { generator });
  const { pairs } = analyze(asPairs([...of('a', 10), ...of('b', 12), ...of('c', 19)])).generatorDifferences;
  expect(pairs.map(({ a, b, differs }) => [a, b, differs])).toEqual([
    ['a', 'b', false],
    ['a', 'c', true],
    ['b', 'c', true],
  ]);
  expect(pairs[1].difference.value).toBeCloseTo(-0.45, 12);
  expect(pairs[1].holmP / pairs[1].p).toBeCloseTo(3, 10);
});

it('says why it compares nothing: one generator, no human items, or too many generators', () => {
  const generators = (count: number) =>
    Array.from({ length: count }, (_, number) => grid('a', ['a'], { generator: `g${number}` })).flat();
  for (const rows of [asPairs(generators(1)), generators(2), asPairs(generators(51))]) {
    expect(analyze(rows).generatorDifferences).toEqual({ pairs: [], reason: expect.any(String) });
  }
});
