import type { StudyResults } from '../results/study-results.ts';
import type { Batch } from '../review/batch.ts';
import type { ExpertFinding } from '../review/spot-check.ts';
import type { StudyOverview } from '../study/overview.ts';
import type { ExpertProgress } from '../study/panel.ts';
import type { Chart } from './charts/chart.ts';
import type { KeyFigure } from './sentences.ts';
import type { TextOf } from './tables/items.ts';
import type { ReportTable } from './tables/table.ts';

/** An expert or an item that is left out of the results. */
export interface AppliedExclusion {
  expert: string | null;
  item: string | null;
  reason: string;
  decidedAt: string | null;
}

/** What a study knows beyond its results. */
export interface ReportedStudy extends StudyOverview {
  panel: readonly ExpertProgress[];
  exclusions: readonly AppliedExclusion[];
  /** How many experts returned judgments in a deck file. */
  offlineExperts: number;
  /** Its own, and its corpus's. */
  batches: readonly Batch[];
  expertFindings: readonly ExpertFinding[];
}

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
