import { CELLS, type Cell } from './cell.ts';

/** The sets of rows that a statistic may use. */
export const PARTS = {
  all: (): boolean => true,
  ai: (cell: Cell): boolean => cell.origin === 'ai',
  human: (cell: Cell): boolean => cell.origin === 'human',
  rated: (cell: Cell): boolean => cell.confidence > 0,
};
export type Part = keyof typeof PARTS;

const WIDTH = CELLS.length;
const PART_NAMES = Object.keys(PARTS);
/** For each part, a bit for each of its cells. */
const PART_BITS = Int32Array.from(Object.values(PARTS), (holds) =>
  CELLS.reduce((bits, cell, number) => (holds(cell) ? bits | (1 << number) : bits), 0),
);

/**
 * Rows grouped one way, by expert or by item. It keeps all that a clustered variance needs: for each two
 * cells, how many pairs of rows share a group. These are whole numbers, so rows can be added and taken away
 * in any order without a rounding error.
 */
export class Grouping {
  /** Rows by group, then cell. */
  private readonly rows: Int32Array;
  /** For each group, a bit for each cell that it has rows in. */
  private readonly occupied: Int32Array;
  /** Pairs of rows in one group, by the cell of one and then of the other. */
  private readonly pairs = new Float64Array(WIDTH * WIDTH);
  private readonly groupsByPart = new Int32Array(PART_BITS.length);

  constructor(groups: number) {
    this.rows = new Int32Array(groups * WIDTH);
    this.occupied = new Int32Array(groups);
  }

  /** Adds a row (step 1) or takes one away (step −1). It forms pairs only with the other rows. */
  change(group: number, cell: number, step: 1 | -1): void {
    if (step > 0) this.countPairs(group, cell, step);
    this.countRow(group, cell, step);
    if (step < 0) this.countPairs(group, cell, step);
  }

  /** How many groups have a row in `part`. */
  groupsIn(part: Part): number {
    return this.groupsByPart[PART_NAMES.indexOf(part)] ?? 0;
  }

  /** How many ordered pairs of two rows share a group, the first in cell `a` and the second in cell `b`. */
  pairsOf(a: number, b: number): number {
    return (this.pairs[a * WIDTH + b] ?? 0) + (this.pairs[b * WIDTH + a] ?? 0);
  }

  /** Counts the pairs that a row of `cell` forms with the rows that `group` holds. */
  private countPairs(group: number, cell: number, step: number): void {
    const { pairs, rows } = this;
    for (let bits = this.occupied[group] ?? 0; bits !== 0; bits &= bits - 1) {
      const other = 31 - Math.clz32(bits & -bits);
      const place = cell * WIDTH + other;
      pairs[place] = (pairs[place] ?? 0) + step * (rows[group * WIDTH + other] ?? 0);
    }
  }

  private countRow(group: number, cell: number, step: number): void {
    const place = group * WIDTH + cell;
    const before = this.rows[place] ?? 0;
    this.rows[place] = before + step;
    if (before !== 0 && before + step !== 0) return;

    const bit = 1 << cell;
    const otherCells = (this.occupied[group] ?? 0) & ~bit;
    this.occupied[group] = step > 0 ? otherCells | bit : otherCells;
    for (let part = 0; part < PART_BITS.length; part++) {
      const bits = PART_BITS[part] ?? 0;
      if (bits & bit && !(bits & otherCells)) this.groupsByPart[part] = (this.groupsByPart[part] ?? 0) + step;
    }
  }
}
