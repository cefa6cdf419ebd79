import { quoted } from '../../core/cells.ts';
import type { Origin } from '../../core/corpus/item.ts';
import { UserError } from '../../core/errors.ts';
import { counted } from '../../core/format.ts';
import type { JudgmentRow } from '../../core/stats/judgment-row.ts';
import { readRows } from '../files/read-rows.ts';
import type { ReadSettings } from '../files/row.ts';
import { toConfidence, toOrigin, toTruth } from './cell-values.ts';
import { RowFields } from './row-fields.ts';

const COLUMNS = ['expert', 'item', 'origin', 'choice', 'picked', 'confidence', 'generator', 'excluded'];

export interface ReadJudgments {
  rows: JudgmentRow[];
  /** Where each row stands in its file. */
  places: string[];
}

function toJudgment(fields: RowFields, extra: JudgmentRow['extra']): JudgmentRow {
  const origin = (name: string): Origin =>
    fields.parsed(name, fields.required(name), toOrigin, '"ai" or "human"');
  const optional = <Value>(
    name: string,
    parse: (text: string) => Value | undefined,
    expected: string,
  ): Value | null => {
    const text = fields.text(name);
    return text === null ? null : fields.parsed(name, text, parse, `${expected}, or leave it empty`);
  };
  const common = {
    expert: fields.required('expert'),
    item: fields.required('item'),
    confidence: optional('confidence', toConfidence, 'a whole number from 1 (guessing) to 5 (certain)'),
    generator: fields.text('generator'),
    domain: fields.text('domain'),
    difficulty: fields.text('difficulty')?.toLowerCase(),
    excluded: optional('excluded', toTruth, 'true or false'),
    extra,
  };
  return fields.has('picked') && (fields.text('picked') !== null || !fields.has('choice'))
    ? Object.assign(common, { picked: origin('picked') })
    : Object.assign(common, { origin: origin('origin'), choice: origin('choice') });
}

function isSkip(fields: RowFields): boolean {
  const choice = fields.text('choice') ?? fields.text('picked') ?? '';
  return /^\s*skip(ped)?\s*$/i.test(choice);
}

/** Names that differ only in case or in spaces at their ends are probably a slip, which splits a group in two. */
function warnOfLookalikes({ rows, places }: ReadJudgments, warn: (message: string) => void): void {
  for (const field of ['expert', 'item', 'generator', 'domain', 'difficulty'] as const) {
    const spellings = new Map<string, string>();
    for (const [index, { [field]: name }] of rows.entries()) {
      if (!name) continue;
      // Ids are often random letters of both cases.
      const folded = field === 'item' ? name.trim() : name.trim().toLowerCase();
      const first = spellings.get(folded) ?? name;
      spellings.set(folded, first);
      if (first === name) continue;
      warn(
        `${places[index]}: ${field} ${quoted(name)} is counted apart from ${quoted(first)}. If they are one, spell them alike.`,
      );
      break;
    }
  }
}

/** Reads judgment rows from a file of any format, with the fields in `extraFields` as their `extra`. */
export async function readJudgments(
  file: string,
  extraFields: readonly string[],
  settings: ReadSettings,
): Promise<ReadJudgments> {
  const read: ReadJudgments = { rows: [], places: [] };
  const unseen = new Set(extraFields);
  let skips = 0;
  let latest: RowFields | undefined;
  for await (const row of readRows(file, { ...settings, columns: COLUMNS })) {
    const fields = (latest = new RowFields(row));
    if (isSkip(fields)) {
      skips++;
      continue;
    }
    const extra = extraFields.map((field) => [field, fields.extraText(field)] as const);
    for (const [field, value] of extra) if (value !== undefined) unseen.delete(field);
    read.rows.push(toJudgment(fields, extra.length > 0 ? Object.fromEntries(extra) : null));
    read.places.push(row.place);
  }

  if (!latest || read.rows.length === 0) {
    throw new UserError(
      `${file} holds no judgments. It needs a row for each, with expert, item, and either origin and choice, or picked.`,
    );
  }
  const [unknown] = unseen;
  if (unknown !== undefined) {
    throw new UserError(
      `${file} has no field ${quoted(unknown)} to break the results down by. It has ${latest.columnList()}.`,
    );
  }
  if (skips > 0) settings.warn?.(`${file}: left out ${counted(skips, 'skipped trial')}.`);
  if (settings.warn) warnOfLookalikes(read, settings.warn);
  return read;
}
