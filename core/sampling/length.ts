import { at, groupBy } from '../collections.ts';
import type { Candidate } from './candidate.ts';

const BANDS_PER_ORIGIN = 12;

/** In a pair that is matched on length, the shorter answer has at least this share of the longer one's. */
export const LEAST_LENGTH_RATIO = 0.8;

export function alikeInLength(a: Candidate, b: Candidate): boolean {
  return Math.min(a.length, b.length) >= LEAST_LENGTH_RATIO * Math.max(a.length, b.length);
}

/**
 * Sorts lengths into bands, each named by its lower edge. The edges are the quantiles of both origins and the ends
 * of their ranges, so a band is narrow wherever either origin is dense, and holds both only where they overlap.
 */
export function lengthBands(candidates: readonly Candidate[]): (length: number) => number {
  const edges = [...groupBy(candidates, ({ origin }) => origin).values()]
    .flatMap((ofOrigin) => {
      const lengths = Uint32Array.from(ofOrigin, ({ length }) => length).sort();
      const quantiles = Array.from({ length: BANDS_PER_ORIGIN }, (_, band) =>
        at(lengths, Math.floor((band * lengths.length) / BANDS_PER_ORIGIN)),
      );
      return [...quantiles, at(lengths, lengths.length - 1) + 1];
    })
    .sort((a, b) => a - b);
  return (length) => edges.findLast((edge) => edge <= length) ?? 0;
}
