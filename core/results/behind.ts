import { z } from 'zod';
import { at, compareText, groupBy } from '../collections.ts';
import { Origin } from '../corpus/item.ts';
import { smoothedShare } from '../stats/item-ranking.ts';
import { isRight, type StudyRow } from './row.ts';

export const ITEMS_A_PAGE = 10;
const JUDGMENTS_SHOWN = 30;

export const ItemOrder = z.enum(['fooled', 'recognised']).describe('Which items come first');
export type ItemOrder = z.infer<typeof ItemOrder>;

const ShownJudgment = z.object({
  expert: z.string(),
  right: z.boolean(),
  confidence: z.int().nullable(),
  reason: z.string().nullable(),
  reasons: z.array(z.string()),
  highlights: z.array(z.string()),
  excluded: z.boolean(),
});
export type ShownJudgment = z.infer<typeof ShownJudgment>;

export const JudgedItem = z.object({
  item: z.string(),
  origin: Origin,
  generator: z.string().nullable(),
  domain: z.string().nullable(),
  difficulty: z.string().nullable(),
  question: z.string(),
  answer: z.string(),
  humanAnswer: z.string().nullable().describe('In pair mode'),
  counts: z.object({ judgments: z.int(), fooled: z.int() }),
  judgments: z.array(ShownJudgment).describe(`Up to ${JUDGMENTS_SHOWN}, those that give a reason first`),
});
export type JudgedItem = z.infer<typeof JudgedItem>;

/** One page of the items and judgments behind a number. */
export const Behind = z.object({
  counts: z.object({ items: z.int(), judgments: z.int() }),
  items: z.array(JudgedItem),
});
export type Behind = z.infer<typeof Behind>;

export type Verdicts = Pick<JudgedItem, 'item' | 'counts' | 'judgments'>;

function shown(row: StudyRow): ShownJudgment {
  const { expert, confidence = null, reason, reasons = [], highlights = [], excluded } = row;
  return {
    expert,
    right: isRight(row),
    confidence,
    reason,
    reasons,
    highlights: highlights.map(({ text }) => text),
    excluded,
  };
}

function explains({ reason, reasons, highlights }: StudyRow): number {
  return Number(Boolean(reason || reasons?.length || highlights?.length));
}

/** The rows by item: how many items there are, and those on `page` (from 1). */
export function pageOfItems(
  rows: readonly StudyRow[],
  order: ItemOrder,
  page: number,
): { items: number; page: Verdicts[] } {
  const sign = order === 'fooled' ? -1 : 1;
  const items = [...groupBy(rows, ({ item }) => item).values()]
    .map((own) => {
      const counts = { judgments: own.length, fooled: own.filter((row) => !isRight(row)).length };
      return { item: at(own, 0).item, own, counts, share: smoothedShare(counts) };
    })
    .sort((a, b) => sign * (a.share - b.share) || compareText(a.item, b.item));
  return {
    items: items.length,
    page: items.slice((page - 1) * ITEMS_A_PAGE, page * ITEMS_A_PAGE).map(({ item, counts, own }) => ({
      item,
      counts,
      judgments: own
        .toSorted((a, b) => explains(b) - explains(a))
        .slice(0, JUDGMENTS_SHOWN)
        .map(shown),
    })),
  };
}
