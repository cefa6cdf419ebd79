import { CELLS, type Cell } from './cell.ts';
import type { Judgments } from './columns.ts';
import { crossedVariance, type Grouped, type Influence, type Spread } from './crossed-variance.ts';
import { Grouping, PARTS, type Part } from './grouping.ts';
import type { PairSummary } from './results.ts';
import type { Scope } from './settings.ts';

/**
 * A changing selection of judgments, counted so that any figure of it takes constant time. A breakdown adds
 * each group's rows, reads its figures and takes the rows away, so its time is linear in the judgments, even
 * where every group is compared with the same human rows.
 */
export class Tally {
  private readonly rowsByCell = new Int32Array(CELLS.length);
  private readonly byExpert: Grouping;
  private readonly byItem: Grouping;

  constructor(
    private readonly judgments: Judgments,
    readonly scope: Scope,
  ) {
    this.byExpert = new Grouping(judgments.expert.groups);
    this.byItem = new Grouping(judgments.item.groups);
  }

  /** What `read` finds while `rows` are part of the selection. */
  including<Found>(rows: Int32Array, read: () => Found): Found {
    this.change(rows, 1);
    const found = read();
    this.change(rows, -1);
    return found;
  }

  /** The sum of `value` over the rows of `part`; without `value`, their number. */
  sum(part: Part, value: (cell: Cell) => number | boolean = () => 1): number {
    let total = 0;
    this.forEachCell(part, (cell, rows) => (total += rows * Number(value(cell))));
    return total;
  }

  counts(part: Part = 'all'): PairSummary['counts'] {
    return {
      judgments: this.sum(part),
      experts: this.byExpert.groupsIn(part),
      items: this.byItem.groupsIn(part),
    };
  }

  /** The sums of squares for a statistic on which a row of `part` has the influence `influenceOf(cell)`. */
  influence(part: Part, influenceOf: (cell: Cell) => number): Influence {
    const cells: { number: number; influence: number }[] = [];
    const row = { groups: 0, squares: 0 };
    this.forEachCell(part, (cell, rows, number) => {
      const influence = influenceOf(cell);
      cells.push({ number, influence });
      row.groups += rows;
      row.squares += rows * influence ** 2;
    });
    // A group's squared sum is its rows' squares plus the product of each two of them.
    const grouped = (grouping: Grouping): Grouped => {
      let products = 0;
      for (const a of cells) {
        for (const b of cells) products += grouping.pairsOf(a.number, b.number) * a.influence * b.influence;
      }
      return { groups: grouping.groupsIn(part), squares: row.squares + products };
    };
    return { row, expert: grouped(this.byExpert), item: grouped(this.byItem) };
  }

  spread(part: Part, influenceOf: (cell: Cell) => number): Spread | null {
    return crossedVariance(this.influence(part, influenceOf), this.scope);
  }

  private forEachCell(part: Part, visit: (cell: Cell, rows: number, number: number) => void): void {
    const holds = PARTS[part];
    CELLS.forEach((cell, number) => {
      const rows = this.rowsByCell[number] ?? 0;
      if (rows > 0 && holds(cell)) visit(cell, rows, number);
    });
  }

  private change(rows: Int32Array, step: 1 | -1): void {
    const { cells, expert, item } = this.judgments;
    for (const row of rows) {
      const cell = cells[row] ?? 0;
      this.rowsByCell[cell] = (this.rowsByCell[cell] ?? 0) + step;
      this.byExpert.change(expert.codes[row] ?? 0, cell, step);
      this.byItem.change(item.codes[row] ?? 0, cell, step);
    }
  }
}
