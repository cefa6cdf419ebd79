import type { StudyResults } from '../results/study-results.ts';
import type { Chart } from './charts/chart.ts';
import type { ReportedStudy } from './reported-study.ts';
import type { KeyFigure } from './sentences.ts';
import type { TextOf } from './tables/items.ts';
import type { ReportTable } from './tables/table.ts';

/** All that a report is written from. */
export interface Report {
  /** The study's name, or the file's. */
  name: string;
  /** The version of blindread. */
  version: string;
  results: StudyResults;
  textOf: TextOf;
  /** Absent for a file of judgments. */
  study?: ReportedStudy;
}

/** Someone's words, kept exactly, and what they are. */
export interface Quote {
  label: string;
  text: string;
}

/** A piece of a section. All text in it is plain; a bare string is a paragraph. */
export type Block =
  | string
  | { heading: string }
  | { keyFigures: readonly KeyFigure[] }
  | { chart: Chart }
  | { table: ReportTable; folded?: boolean }
  | { quotes: readonly Quote[]; foldedUnder?: string }
  | { facts: readonly (readonly [name: string, value: string])[] }
  | { toPaste: string };

export interface Section {
  id: string;
  title: string;
  blocks: Block[];
}

/** Gives `null` where the report has nothing to say on its subject. */
export type SectionWriter = (report: Report) => Section | null;

/** A part that may not apply, so that it can be written as `condition && part`. */
export type Optional<Part> = Part | false | null | undefined;

export function present<Part>(parts: readonly Optional<Part>[]): Part[] {
  return parts.filter((part): part is Part => Boolean(part));
}

/** A section of the blocks that apply; none if no block does. */
export function section(id: string, title: string, parts: readonly Optional<Block>[]): Section | null {
  const blocks = present(parts);
  return blocks.length > 0 ? { id, title, blocks } : null;
}
