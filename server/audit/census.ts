import type { Audit, AuditItem } from '../../core/audit/audit.ts';
import { excerpt } from '../../core/audit/giveaways.ts';
import { byOrigin } from '../../core/audit/separation.ts';
import type { Origin } from '../../core/corpus/item.ts';
import { randomBelow, seededRandom } from '../../core/random.ts';
import { fingerprint } from '../corpus/fingerprints.ts';

/** What is counted over every item, and the items that are then read closely. */
export interface Census extends Pick<Audit, 'items' | 'sharedAnswers' | 'oneOriginDomains'> {
  chosen: AuditItem[];
}

const SHARED_ANSWERS_SHOWN = 5;

function oneOriginDomains(domains: Map<string | null, Audit['items']>): Audit['oneOriginDomains'] {
  return [...domains]
    .filter(([, { ai, human }]) => ai === 0 || human === 0)
    .map(([domain, { ai, human }]) => ({
      domain,
      missing: ai === 0 ? ('ai' as const) : ('human' as const),
      items: ai + human,
    }))
    .sort((a, b) => b.items - a.items);
}

/** Goes through `all` once, keeping a uniform sample of at most `most` items of each origin (a reservoir). */
export function takeCensus(all: Iterable<AuditItem>, most: number): Census {
  const random = seededRandom('audit sample');
  const items = byOrigin(() => 0);
  const chosen: Record<Origin, AuditItem[]> = { ai: [], human: [] };
  const domains = new Map<string | null, Audit['items']>();
  const answers: Record<Origin, Map<string, string>> = { ai: new Map(), human: new Map() };
  const sharedAnswers: Audit['sharedAnswers'] = { count: 0, examples: [] };

  function noteAnswer({ id, origin, answer }: AuditItem): void {
    const print = fingerprint(answer);
    if (answers[origin].has(print)) return;
    answers[origin].set(print, id);
    const [aiItem, humanItem] = [answers.ai.get(print), answers.human.get(print)];
    if (aiItem === undefined || humanItem === undefined) return;
    if (++sharedAnswers.count <= SHARED_ANSWERS_SHOWN) {
      sharedAnswers.examples.push({ text: excerpt(answer), aiItem, humanItem });
    }
  }

  for (const item of all) {
    const seen = items[item.origin]++;
    const place = seen < most ? seen : randomBelow(seen + 1, random);
    if (place < most) chosen[item.origin][place] = item;
    const inDomain = domains.get(item.domain) ?? byOrigin(() => 0);
    inDomain[item.origin]++;
    domains.set(item.domain, inDomain);
    noteAnswer(item);
  }
  return {
    items,
    chosen: [...chosen.ai, ...chosen.human],
    sharedAnswers,
    oneOriginDomains: items.ai > 0 && items.human > 0 ? oneOriginDomains(domains) : [],
  };
}
