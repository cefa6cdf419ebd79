import { at } from '../collections.ts';
import { randomBelow, type Random } from '../random.ts';

/** A place i from 0 to size − 1, with P(i) ∝ 1 − i/size. */
export function fallingIndex(size: number, random: Random): number {
  // Counted from the end, the places have 1, 2, 3, … tickets, so a ticket's place is its triangular root.
  const ticket = randomBelow((size * (size + 1)) / 2, random);
  return size - 1 - Math.floor((Math.sqrt(8 * ticket + 1) - 1) / 2);
}

/** Up to `count` different members of `pool`, the earlier ones more often. */
export function sampleExamples<T>(pool: readonly T[], count: number, random: Random): T[] {
  const places = new Set<number>();
  while (places.size < Math.min(count, pool.length)) places.add(fallingIndex(pool.length, random));
  return [...places].map((place) => at(pool, place));
}
