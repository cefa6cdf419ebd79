import { at } from '../collections.ts';
import { isAiItem } from './cell.ts';
import { forEachGroup, namedColumn, type NamedColumn, type NamedJudgments } from './columns.ts';
import { fieldValue, type JudgmentRow } from './judgment-row.ts';
import { isStandardBreakdown, type Breakdown, type StandardBreakdown, type PairSummary } from './results.ts';
import type { Tally } from './tally.ts';

export interface Breakdowns<Figures extends PairSummary> extends Record<
  StandardBreakdown,
  Breakdown<Figures>
> {
  [field: string]: Breakdown<Figures>;
}

function rowsByName(column: NamedColumn): Map<string, Int32Array> {
  const groups = new Map<string, Int32Array>();
  forEachGroup(column, (rows, group) => {
    if (rows.length > 0) groups.set(at(column.names, group), rows);
  });
  return groups;
}

/** Each generator's AI rows. What a human row gives as its generator makes no group. */
export function rowsByGenerator({ generator, cells }: NamedJudgments): Map<string, Int32Array> {
  const codes = generator.codes.map((code, row) => (isAiItem(cells[row] ?? 0) ? code : -1));
  return rowsByName({ ...generator, codes });
}

interface Source {
  rows: readonly JudgmentRow[];
  judgments: NamedJudgments;
  humanRows: Int32Array;
  tally: Tally;
}

/**
 * The figures for each value of the standard fields and of `extraFields`. A generator is compared with all
 * human rows, and so is each value of an extra field that only AI rows have, such as a temperature.
 */
export function breakdowns<Figures extends PairSummary>(
  { rows, judgments, humanRows, tally }: Source,
  extraFields: readonly string[],
  summarize: () => Figures,
): Breakdowns<Figures> {
  const breakdown = (groups: Map<string, Int32Array>): Breakdown<Figures> =>
    Object.fromEntries(
      Array.from(groups, ([name, own]) => [name, { ...tally.including(own, summarize), exploratory: true }]),
    );
  const againstHumans = (groups: Map<string, Int32Array>): Breakdown<Figures> =>
    groups.size === 0 ? {} : tally.including(humanRows, () => breakdown(groups));
  const columnOf = (field: string): NamedColumn => namedColumn(rows, (row) => fieldValue(row, field));

  const extra = extraFields
    .filter((field) => !isStandardBreakdown(field))
    .map((field): [string, Breakdown<Figures>] => {
      const column = columnOf(field);
      const onlyAi = humanRows.every((row) => column.codes[row] === -1);
      return [field, (onlyAi ? againstHumans : breakdown)(rowsByName(column))];
    });
  return {
    generator: againstHumans(rowsByGenerator(judgments)),
    domain: breakdown(rowsByName(columnOf('domain'))),
    difficulty: breakdown(rowsByName(columnOf('difficulty'))),
    expert: breakdown(rowsByName(judgments.expert)),
    ...Object.fromEntries(extra),
  };
}
