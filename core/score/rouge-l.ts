import { lcsLength } from './lcs.ts';
import { tokens } from './tokens.ts';

/** ROUGE-L: the F1 of the longest common subsequence of tokens (Lin 2004), from 0 to 1. */
export function rougeL(reference: string, prediction: string): number {
  const [a, b] = [tokens(reference), tokens(prediction)];
  return a.length === 0 || b.length === 0 ? 0 : (2 * lcsLength(a, b)) / (a.length + b.length);
}
