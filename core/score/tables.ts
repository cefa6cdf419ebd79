import { table, type Cell, type ReportTable } from '../report/tables/table.ts';
import type { Figure } from '../stats/figure.ts';
import { sideBySide, type BreakdownField } from './breakdown.ts';
import type { Leaderboard, ModelScore } from './leaderboard.ts';
import { formatScore } from './wording.ts';

const score = (figure: Figure): Cell => ({ figure, format: formatScore });

function breakdownTable(models: readonly ModelScore[], field: BreakdownField): ReportTable {
  return table({
    id: `by-${field}`,
    title: `ROUGE-L by ${field}`,
    header: [field === 'domain' ? 'Domain' : 'Difficulty', 'Model', 'Condition', 'ROUGE-L'],
    rows: sideBySide(models, field)
      .flat()
      .map(({ each, value, figure }) => [value, each.model, each.condition, score(figure)]),
  });
}

export function leaderboardTables({ models, differences }: Leaderboard): ReportTable[] {
  const hasExclusions = models.some((each) => each.beforeExclusions);
  const ranking = table({
    id: 'leaderboard',
    title: 'Leaderboard',
    header: [
      'Model',
      'Condition',
      'ROUGE-L',
      ...(hasExclusions ? ['Before exclusions'] : []),
      'Robustness',
      'Items',
      'Missing',
    ],
    rows: models.map((each) => [
      each.model,
      each.condition,
      score(each.rougeL),
      ...(hasExclusions ? [score(each.beforeExclusions ?? each.rougeL)] : []),
      score(each.robustness),
      each.items,
      each.missing,
    ]),
    notes: ['Robustness is the score on hard items divided by the score on easy ones.'],
  });
  const paired = table({
    id: 'conditions',
    title: 'Differences between conditions',
    header: ['Model', 'Condition', 'Minus', 'Difference', 'Items'],
    rows: differences.map((each) => [
      each.model,
      each.condition,
      each.baseline,
      score(each.difference),
      each.items,
    ]),
    notes: ['Each is paired item by item, and none is corrected for multiple comparisons.'],
  });
  return [ranking, paired, breakdownTable(models, 'difficulty'), breakdownTable(models, 'domain')].filter(
    ({ rows }) => rows.length > 0,
  );
}
