import { compareText } from '../../core/collections.ts';
import { filterFields, narrowed } from '../../core/results/selection.ts';
import { resultsFrom, type Evidence, type StudyResults } from '../../core/results/study-results.ts';
import type { ResultsView } from '../../core/results/view.ts';
import { fieldValue } from '../../core/stats/judgment-row.ts';
import { sql, type Db } from '../../db/sql.ts';
import type { Study } from '../study/studies.ts';
import { sampledItem } from './behind.ts';
import { studyEvidence } from './results.ts';

export interface ViewOptions {
  by: string[];
  where: string[];
}

function filtersOf({ design, judgments }: Evidence): ResultsView['filters'] {
  return filterFields(design).flatMap((field) => {
    const values = new Set<string>();
    for (const row of judgments) {
      const value = field === 'generator' && row.origin === 'human' ? null : fieldValue(row, field);
      if (value !== null) values.add(value);
    }
    return values.size > 1 ? [{ field, values: [...values].sort(compareText) }] : [];
  });
}

function extrasOf(db: Db, study: Study): string[] {
  return sql<{ key: string }>(
    db,
    `SELECT DISTINCT key FROM sampled JOIN stored_items ON stored_items.id = item_id, json_each(extra)
     WHERE study_id = ? AND role = 'sample' ORDER BY key`,
  )
    .all(study.id)
    .map(({ key }) => key);
}

function rankedItems({ itemRanking, beforeExclusions }: StudyResults): Set<string> {
  const rankings = [itemRanking, beforeExclusions?.itemRanking ?? itemRanking];
  return new Set(rankings.flatMap((ranking) => Object.values(ranking).flat()).map(({ item }) => item));
}

/** The results of the judgments that meet `where`, for a page. Read it on a snapshot. */
export function resultsView(db: Db, study: Study, { by, where }: ViewOptions): ResultsView {
  const evidence = studyEvidence(db, study, by);
  const results = resultsFrom(narrowed(evidence, where), by);
  return {
    results,
    filters: filtersOf(evidence),
    extras: extrasOf(db, study),
    answers: [...rankedItems(results)].map((item) => ({ item, answer: sampledItem(db, study, item).answer })),
  };
}
