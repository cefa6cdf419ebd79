import type { StudyResults } from '../../core/results/study-results.ts';
import { detailTables } from '../../core/results/detail-tables.ts';
import { formatResults } from '../analysis/format-results.ts';
import { formatTable } from '../cli/table.ts';

/** A study's results for a terminal: any caveat first, then the analysis, then what the design asked besides. */
export function formatStudyResults(results: StudyResults, by: readonly string[]): string {
  const details = detailTables(results).map(
    ({ title, header, rows }) => `${title}\n${formatTable([header, ...rows])}`,
  );
  return [results.notice && `Note: ${results.notice}`, formatResults(results, by), ...details]
    .filter(Boolean)
    .join('\n\n');
}
