import type { Audit, AuditItem } from '../../core/audit/audit.ts';
import { excerpt } from '../../core/audit/giveaways.ts';
import { countOrigins } from '../../core/audit/separation.ts';
import { groupBy } from '../../core/collections.ts';
import { Origin } from '../../core/corpus/item.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { fingerprint } from '../corpus/fingerprints.ts';

/** What is known of every item. Reading them all in full would take most of the audit's time. */
export interface Glimpse extends Pick<AuditItem, 'origin' | 'domain'> {
  /** Equal for equal answers, and seldom for others. */
  start: string;
  read: () => AuditItem;
}

/** What is counted over every item, and the items that are then read closely. */
export interface Census extends Pick<Audit, 'items' | 'sharedAnswers' | 'oneOriginDomains'> {
  chosen: AuditItem[];
}

const SHARED_ANSWERS_SHOWN = 5;

function hasBothOrigins(all: readonly Glimpse[]): boolean {
  return Origin.options.every((origin) => all.some((each) => each.origin === origin));
}

function oneOriginDomains(all: readonly Glimpse[]): Audit['oneOriginDomains'] {
  return [...groupBy(all, ({ domain }) => domain)]
    .filter(([, members]) => !hasBothOrigins(members))
    .map(([domain, members]) => ({
      domain,
      missing: members[0]?.origin === 'ai' ? ('human' as const) : ('ai' as const),
      items: members.length,
    }))
    .sort((a, b) => b.items - a.items);
}

function sharedAnswers(all: readonly Glimpse[]): Audit['sharedAnswers'] {
  const firstWith: Record<Origin, Map<string, string>> = { ai: new Map(), human: new Map() };
  const shared: Audit['sharedAnswers'] = { count: 0, examples: [] };
  for (const { read } of [...groupBy(all, ({ start }) => start).values()].filter(hasBothOrigins).flat()) {
    const { id, origin, answer } = read();
    const print = fingerprint(answer);
    if (firstWith[origin].has(print)) continue;
    firstWith[origin].set(print, id);
    const [aiItem, humanItem] = [firstWith.ai.get(print), firstWith.human.get(print)];
    if (aiItem === undefined || humanItem === undefined) continue;
    if (++shared.count <= SHARED_ANSWERS_SHOWN)
      shared.examples.push({ text: excerpt(answer), aiItem, humanItem });
  }
  return shared;
}

/** At most `most` items of each origin are chosen, at random but the same each time. */
export function takeCensus(all: readonly Glimpse[], most: number): Census {
  const random = seededRandom('audit sample');
  const chosen = Origin.options.flatMap((origin) =>
    shuffled(
      all.filter((each) => each.origin === origin),
      random,
    ).slice(0, most),
  );
  return {
    items: countOrigins(all),
    chosen: chosen.map(({ read }) => read()),
    sharedAnswers: sharedAnswers(all),
    oneOriginDomains: hasBothOrigins(all) ? oneOriginDomains(all) : [],
  };
}
