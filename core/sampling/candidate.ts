import type { Origin } from '../corpus/item.ts';

/** What sampling needs to know of an item. */
export interface Candidate {
  id: number;
  origin: Origin;
  generator: string | null;
  domain: string | null;
  difficulty: string | null;
  /** Equal for two items exactly when they answer the same question. */
  question: string;
  /** Of the answer, in characters. */
  length: number;
}

export const ORIGIN_NAMES = { ai: 'AI', human: 'human' } as const;

export function countQuestions(candidates: readonly Pick<Candidate, 'question'>[]): number {
  return new Set(candidates.map(({ question }) => question)).size;
}
