import { cellText } from '../cells.ts';
import { elementsOf, valuesAt, type Values } from './column-path.ts';

const ROWS_SEEN = 100;
const MOST = { values: 3, characters: 100 };

/** A few of a column's different values, by which a person can tell what it holds. */
export function columnSamples(rows: readonly Values[], column: string): string[] {
  const texts = rows
    .slice(0, ROWS_SEEN)
    .flatMap((values) => valuesAt(values, column).flatMap(elementsOf))
    .flatMap(({ value }) => cellText(value)?.slice(0, MOST.characters) ?? []);
  return [...new Set(texts)].slice(0, MOST.values);
}
