import { compareText } from '../collections.ts';
import type { ItemIdentity } from './columns.ts';
import { criticalT } from './distributions.ts';
import { LEVEL, noInterval, type Figure } from './figure.ts';
import type { ItemRanking, RankedItem } from './results.ts';
import type { Scope } from './settings.ts';
import type { Votes } from './votes.ts';
import { wilson } from './wilson.ts';

const LIST_LENGTH = 10;

type Candidate = Omit<RankedItem, 'misclassified'>;
type Order = (a: Candidate, b: Candidate) => number;

/** The fooled share after one more judgment each way, so that 9 of 10 ranks above 1 of 1. */
const smoothedShare = ({ fooled, judgments }: Candidate): number => (fooled + 1) / (judgments + 2);

const tieBreak: Order = (a, b) =>
  b.judgments - a.judgments ||
  compareText(a.item, b.item) ||
  compareText(a.generator ?? '', b.generator ?? '');
const mostFooling: Order = (a, b) => smoothedShare(b) - smoothedShare(a) || tieBreak(a, b);
const leastFooling: Order = (a, b) => smoothedShare(a) - smoothedShare(b) || tieBreak(a, b);

/** The first few in `order`, without sorting them all. */
function leaders(candidates: readonly Candidate[], order: Order): Candidate[] {
  let best: Candidate[] = [];
  for (const candidate of candidates) {
    const last = best[LIST_LENGTH - 1];
    if (!last || order(candidate, last) < 0) best = [...best, candidate].sort(order).slice(0, LIST_LENGTH);
  }
  return best;
}

/** Each expert judges an item once, so one item's judgments are independent. */
function fooledShare({ fooled, judgments }: Candidate, scope: Scope): Figure {
  const share = fooled / judgments;
  if (scope === 'panel')
    return noInterval(share, 'For this very panel and one item, the share is a plain count.');
  if (judgments === 1) return noInterval(share, 'Only one expert judged this item.');
  return wilson(share, judgments, criticalT(LEVEL, judgments - 1));
}

/** The items that fooled the most and the fewest experts. */
export function itemRanking(identities: readonly ItemIdentity[], votes: Votes, scope: Scope): ItemRanking {
  const candidates = identities.map(({ item, origin, generator }, number): Candidate => {
    const [ai, human] = [votes.ai[number] ?? 0, votes.human[number] ?? 0];
    return { item, origin, generator, judgments: ai + human, fooled: origin === 'ai' ? human : ai };
  });
  const list = (belongs: (candidate: Candidate) => boolean, order: Order): RankedItem[] =>
    leaders(candidates.filter(belongs), order).map((each) => ({
      ...each,
      misclassified: fooledShare(each, scope),
    }));
  return {
    fooledMost: list(({ origin, fooled }) => origin === 'ai' && fooled > 0, mostFooling),
    fooledFewest: list(
      ({ origin, fooled, judgments }) => origin === 'ai' && fooled < judgments,
      leastFooling,
    ),
    takenForAi: list(({ origin, fooled }) => origin === 'human' && fooled > 0, mostFooling),
  };
}
