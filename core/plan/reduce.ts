import type { Sizes } from './schema.ts';

/**
 * A smaller design of at most `mostJudgments`, or `null` if this one is small enough. It gives up experts or
 * deck size, whichever is the more plentiful, and keeps the items. Its power is a lower bound on the design's.
 */
export function reduced({ experts, deckSize, items }: Sizes, mostJudgments: number): Sizes | null {
  if (experts * deckSize <= mostJudgments) return null;
  const even = Math.floor(Math.sqrt(mostJudgments));
  const smallerDeck = Math.min(deckSize, Math.max(even, Math.floor(mostJudgments / experts)));
  return {
    experts: Math.min(experts, Math.floor(mostJudgments / smallerDeck)),
    deckSize: smallerDeck,
    items,
  };
}
