import { at, sum } from '../collections.ts';

/** Splits `total` in proportion to `weights` by largest remainder. Of equal remainders, the earlier wins. */
export function apportion(total: number, weights: readonly number[]): number[] {
  const whole = sum(weights);
  const shares = weights.map((weight) => Math.floor((total * weight) / whole));
  const byRemainder = weights
    .map((weight, index) => ({ index, remainder: total * weight - at(shares, index) * whole }))
    .sort((a, b) => b.remainder - a.remainder);
  for (const { index } of byRemainder.slice(0, total - sum(shares))) shares[index] = at(shares, index) + 1;
  return shares;
}
