import { isList, isRecord } from '../cells.ts';

/** Mathematical functions may differ in their last digits between versions of Node. */
const TOLERANCE = 1e-9;

export interface Difference {
  path: string;
  a: unknown;
  b: unknown;
}

/** The first place where two JSON values differ. */
export function firstDifference(
  a: unknown,
  b: unknown,
  path: readonly string[] = [],
): Difference | undefined {
  if ((isRecord(a) && isRecord(b)) || (isList(a) && isList(b))) {
    const [inA, inB] = [
      new Map<string, unknown>(Object.entries(a)),
      new Map<string, unknown>(Object.entries(b)),
    ];
    for (const key of new Set([...inA.keys(), ...inB.keys()])) {
      const difference = firstDifference(inA.get(key), inB.get(key), [...path, key]);
      if (difference) return difference;
    }
    return undefined;
  }
  const same = typeof a === 'number' && typeof b === 'number' ? Math.abs(a - b) <= TOLERANCE : a === b;
  return same ? undefined : { path: path.join('.'), a, b };
}
