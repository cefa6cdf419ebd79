import type { Breakdown, CorpusDetails, CorpusSummary } from '../../core/corpus/summary.ts';
import { one, sql, type Db } from '../../db/sql.ts';
import { findCorpus, studiesUsing } from './corpora.ts';

const SUMMARIES = `
  SELECT name, notice, total(ai_items + human_items) AS items, total(ai_items) AS ai, total(human_items) AS human
  FROM corpora LEFT JOIN imports ON imports.corpus_id = corpora.id`;

export function listCorpora(db: Db): CorpusSummary[] {
  return sql<CorpusSummary>(db, `${SUMMARIES} GROUP BY corpora.id ORDER BY name`).all();
}

export function describeCorpus(db: Db, name: string): CorpusDetails {
  const corpus = findCorpus(db, name);
  const by = (column: 'generator' | 'domain' | 'difficulty' | 'source_file'): Breakdown =>
    sql<Breakdown[number]>(
      db,
      `SELECT ${column} AS value, count(*) AS items, sum(origin = 'ai') AS ai, sum(origin = 'human') AS human
       FROM items WHERE corpus_id = ? GROUP BY value ORDER BY value IS NULL, count(*) DESC, value`,
    ).all(corpus.id);
  return {
    ...one<CorpusSummary>(db, `${SUMMARIES} WHERE corpora.id = ?`, corpus.id),
    byGenerator: by('generator'),
    byDomain: by('domain'),
    byDifficulty: by('difficulty'),
    byFile: by('source_file'),
    studies: studiesUsing(db, corpus),
  };
}
