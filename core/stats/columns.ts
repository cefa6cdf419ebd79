import { at, compareText } from '../collections.ts';
import type { Origin } from '../corpus/item.ts';
import { cellNumber, CELLS } from './cell.ts';
import { fieldValue, type JudgmentRow } from './judgment-row.ts';

/** For each row, the number of its group, from 0 up to `groups`; −1 where it is in none. */
export interface Column {
  codes: Int32Array;
  groups: number;
}

export interface NamedColumn extends Column {
  /** Each group's name, in text order. */
  names: string[];
}

/** Judgments as columns of numbers: names are looked up once, and every statistic then counts. */
export interface Judgments {
  cells: Uint8Array;
  expert: Column;
  item: Column;
}

export interface ItemIdentity {
  item: string;
  origin: Origin;
  generator: string | null;
}

export interface NamedJudgments extends Judgments {
  expert: NamedColumn;
  item: Column & { identityOf: (item: number) => ItemIdentity };
  generator: NamedColumn;
}

const originOf = (row: JudgmentRow): Origin => (row.picked === undefined ? row.origin : 'ai');

export function namedColumn(
  rows: readonly JudgmentRow[],
  nameOf: (row: JudgmentRow) => string | null,
): NamedColumn {
  const seen = new Map<string, number>();
  const codes = new Int32Array(rows.length).fill(-1);
  rows.forEach((row, index) => {
    const name = nameOf(row);
    if (name === null) return;
    let code = seen.get(name);
    if (code === undefined) seen.set(name, (code = seen.size));
    codes[index] = code;
  });
  // Numbering by name makes every later sum, to its last bit, independent of the rows' order.
  const names = [...seen.keys()].sort(compareText);
  const rank = new Int32Array(names.length);
  names.forEach((name, place) => (rank[seen.get(name) ?? 0] = place));
  return { names, groups: names.length, codes: codes.map((code) => (code < 0 ? -1 : (rank[code] ?? 0))) };
}

function itemColumn(rows: readonly JudgmentRow[], generator: NamedColumn): NamedJudgments['item'] {
  const firstRows: number[] = [];
  const seenBySource: Map<string, number>[] = [];
  const codes = new Int32Array(rows.length);
  rows.forEach((row, index) => {
    const source = 2 * ((generator.codes[index] ?? -1) + 1) + Number(originOf(row) === 'ai');
    const seen = (seenBySource[source] ??= new Map());
    let code = seen.get(row.item);
    if (code === undefined) seen.set(row.item, (code = firstRows.push(index) - 1));
    codes[index] = code;
  });
  const identityOf = (item: number): ItemIdentity => {
    const row = at(rows, at(firstRows, item));
    return { item: row.item, origin: originOf(row), generator: fieldValue(row, 'generator') };
  };
  return { codes, groups: firstRows.length, identityOf };
}

export function toColumns(rows: readonly JudgmentRow[]): NamedJudgments {
  const cells = new Uint8Array(rows.length);
  rows.forEach((row, index) => {
    const choice = row.picked === undefined ? row.choice : row.picked;
    cells[index] = cellNumber(originOf(row), choice, row.confidence ?? 0);
  });
  const generator = namedColumn(rows, (row) => fieldValue(row, 'generator'));
  return {
    cells,
    expert: namedColumn(rows, (row) => row.expert),
    item: itemColumn(rows, generator),
    generator,
  };
}

/** Calls `visit` with the row numbers of each group in turn, rising. A counting sort, so linear. */
export function forEachGroup(
  { codes, groups }: Column,
  visit: (rows: Int32Array, group: number) => void,
): void {
  const starts = new Int32Array(groups + 1);
  for (const code of codes) if (code >= 0) starts[code + 1] = (starts[code + 1] ?? 0) + 1;
  for (let group = 1; group <= groups; group++)
    starts[group] = (starts[group] ?? 0) + (starts[group - 1] ?? 0);

  const sorted = new Int32Array(starts[groups] ?? 0);
  const next = starts.slice();
  codes.forEach((code, row) => {
    if (code < 0) return;
    const place = next[code] ?? 0;
    sorted[place] = row;
    next[code] = place + 1;
  });
  for (let group = 0; group < groups; group++)
    visit(sorted.subarray(starts[group], starts[group + 1]), group);
}

/** The numbers of the rows whose cell passes `test`. */
export function rowsWhere({ cells }: Judgments, test: (cell: number) => boolean = () => true): Int32Array {
  const rows = new Int32Array(cells.length);
  let found = 0;
  const passes = CELLS.map((_, cell) => test(cell));
  for (let row = 0; row < cells.length; row++) if (passes[cells[row] ?? 0]) rows[found++] = row;
  return rows.subarray(0, found);
}
