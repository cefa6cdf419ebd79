import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import tCdf from '@stdlib/stats-base-dists-t-cdf';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';

/** Φ: the share of the standard normal distribution that lies below `z`. */
export function normalShare(z: number): number {
  return normalCdf(z, 0, 1);
}

/** The inverse of Φ. */
export function zScore(share: number): number {
  return normalQuantile(share, 0, 1);
}

/** φ: the standard normal density. */
export function normalDensity(z: number): number {
  return Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
}

/** The quantile is costly, and a breakdown asks for the same few thousands of times. */
const knownT = new Map<number, number>();

/** The multiple of a standard error that gives a two-sided interval at `level`. */
export function criticalT(level: number, degrees: number): number {
  // Degrees are whole and a level is a fraction, so their sum names both.
  const key = degrees + level;
  const t = knownT.get(key) ?? tQuantile((1 + level) / 2, degrees);
  knownT.set(key, t);
  return t;
}

/** The chance of a t statistic at least this far from 0. */
export function twoSidedP(t: number, degrees: number): number {
  return 2 * tCdf(-Math.abs(t), degrees);
}
