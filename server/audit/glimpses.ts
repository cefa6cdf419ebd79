import type { AuditItem } from '../../core/audit/audit.ts';
import { cleanText } from '../../core/study/clean.ts';
import { one, sql, type Db } from '../../db/sql.ts';
import type { SampleRow } from '../study/sample.ts';
import type { Glimpse } from './census.ts';

/** More is read than is compared, since cleaning may shorten it. */
const START = { read: 100, compared: 40 };

/** Cleaned as at a study's opening, since what that removes reaches no expert. */
function readItem(db: Db, rowId: number): AuditItem {
  const item = one<AuditItem>(
    db,
    'SELECT public_id AS id, origin, domain, question, answer FROM stored_items WHERE id = ?',
    rowId,
  );
  return { ...item, question: cleanText(item.question), answer: cleanText(item.answer) };
}

export function corpusGlimpses(db: Db, corpusId: number): Glimpse[] {
  const rows = sql<Omit<Glimpse, 'read'> & { id: number }>(
    db,
    `SELECT id, origin, domain, substr(answer, 1, ${START.read}) AS start
     FROM items WHERE corpus_id = ? ORDER BY import_id, id`,
  ).iterate(corpusId);
  return Array.from(rows, ({ id, origin, domain, start }) => ({
    origin,
    domain,
    start: cleanText(start).slice(0, START.compared),
    read: () => readItem(db, id),
  }));
}

/** The answers that are judged, both of each pair. */
export function sampleGlimpses(rows: Iterable<SampleRow>): Glimpse[] {
  return [...rows]
    .filter(({ role }) => role === 'sample')
    .flatMap(({ item, origin, domain, question, answer, humanItem, humanAnswer }): AuditItem[] => {
      const first = { id: item, origin, domain, question, answer };
      if (humanItem === null || humanAnswer === null) return [first];
      return [first, { ...first, id: humanItem, origin: 'human', answer: humanAnswer }];
    })
    .map((item) => ({ origin: item.origin, domain: item.domain, start: item.answer, read: () => item }));
}
