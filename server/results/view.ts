import { compareText } from '../../core/collections.ts';
import type { RowDetails } from '../../core/results/row.ts';
import { filterFields, narrowed } from '../../core/results/selection.ts';
import { resultsFrom, type Evidence } from '../../core/results/study-results.ts';
import { ResultsView } from '../../core/results/view.ts';
import { fieldValue } from '../../core/stats/judgment-row.ts';
import { sql, type Db } from '../../db/sql.ts';
import { studyReport } from '../report/study-report.ts';
import type { Viewer } from '../review/viewer.ts';
import type { Study } from '../study/studies.ts';
import { studyEvidence } from './results.ts';

export interface ViewOptions {
  by: string[];
  where: string[];
  withExcluded: boolean;
  viewer: Viewer;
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

function withoutExclusions(evidence: Evidence): Evidence {
  const kept = <Row extends RowDetails>(row: Row): Row => (row.excluded ? { ...row, excluded: false } : row);
  return { ...evidence, judgments: evidence.judgments.map(kept), skips: evidence.skips.map(kept) };
}

/** The report on the judgments that meet `where`, for a page. Read it on a snapshot. */
export function resultsView(
  db: Db,
  study: Study,
  { by, where, withExcluded, viewer }: ViewOptions,
): ResultsView {
  const evidence = studyEvidence(db, study, by);
  const chosen = narrowed(withExcluded ? withoutExclusions(evidence) : evidence, where);
  const { textOf, ...report } = studyReport(db, study, resultsFrom(chosen, by), viewer);
  const ranked = Object.values(report.results.itemRanking).flat();
  const texts = ranked.map((each) => ({ item: each.item, ...textOf(each) }));
  return ResultsView.parse({ ...report, texts, filters: filtersOf(evidence), extras: extrasOf(db, study) });
}
