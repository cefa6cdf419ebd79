import type { Item } from '../../core/corpus/item.ts';
import { sql, type Db } from '../../db/sql.ts';
import type { Corpus } from './corpora.ts';

/** A corpus's item rows, in import order. One statement reads them all, so they come from one snapshot. */
export function* corpusItems(db: Db, corpus: Corpus): Generator<Item> {
  const rows = sql<Omit<Item, 'extra'> & { extra: string }>(
    db,
    `SELECT public_id AS id, question, answer, origin, generator, domain, difficulty, extra
     FROM items WHERE corpus_id = ? ORDER BY import_id, items.id`,
  );
  for (const row of rows.iterate(corpus.id)) yield { ...row, extra: JSON.parse(row.extra) as Item['extra'] };
}

/** The same as JSON Lines. */
export function* corpusLines(db: Db, corpus: Corpus): Generator<string> {
  for (const item of corpusItems(db, corpus)) yield `${JSON.stringify(item)}\n`;
}
