import { columnKey } from '../../core/cells.ts';
import type { Origin } from '../../core/corpus/item.ts';

/** How R, pandas and spreadsheets write a missing value. */
const MISSING = /^(na|n\/a|#n\/a|<na>|nan|null|none|-)$/i;

const ORIGINS = new Map<string, Origin>([
  ['ai', 'ai'],
  ['machine', 'ai'],
  ['human', 'human'],
  ['person', 'human'],
]);

const TRUTHS = new Map([
  ...['true', 't', 'yes', 'y', '1', '1.0'].map((word) => [word, true] as const),
  ...['false', 'f', 'no', 'n', '0', '0.0'].map((word) => [word, false] as const),
]);

/** Each of these reads a cell's text, and gives `undefined` for text that it does not understand. */
export function toOrigin(text: string): Origin | undefined {
  return ORIGINS.get(text) ?? ORIGINS.get(columnKey(text));
}

export function toConfidence(text: string): number | null | undefined {
  const level = /^\s*([1-5])([.,]0+)?\s*$/.exec(text)?.[1];
  if (level) return Number(level);
  return MISSING.test(text.trim()) ? null : undefined;
}

export function toTruth(text: string): boolean | undefined {
  return MISSING.test(text.trim()) ? false : TRUTHS.get(text.trim().toLowerCase());
}
