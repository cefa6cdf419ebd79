import { isBlank } from '../../core/cells.ts';
import { at } from '../../core/collections.ts';
import { UserError } from '../../core/errors.ts';
import { formatCount } from '../../core/format.ts';
import { CsvSplitter, type CsvLine, type Dialect } from './csv-lines.ts';
import { LIMITS } from './limits.ts';
import type { ReadSettings, Row, Source } from './row.ts';
import { cellNamer, filledCount, findHeader, HEADER_REACH } from './table.ts';
import { readText } from './text.ts';

const DELIMITERS = [',', '\t', ';', '|', ', ', '; ', ' | ', '，'];

interface Reading {
  dialect: Dialect;
  header: CsvLine;
  /** What makes one reading better than another, the weightiest first. */
  merits: number[];
}

function readingOf(head: string, dialect: Dialect, settings: ReadSettings): Reading[] {
  const lines = new CsvSplitter(dialect)
    .split(head, true)
    .filter(({ cells }) => filledCount(cells) > 0 && !/^sep=/i.test(cells[0] ?? ''))
    .slice(0, HEADER_REACH);
  const found = findHeader(
    lines.map(({ cells }) => cells),
    settings,
  );
  if (!found) return [];
  const header = at(lines, found.index);
  const body = lines.slice(found.index + 1);
  const fitting = body.filter(({ cells, fault }) => !fault && cells.length === header.cells.length);
  const merits = [
    Number(header.cells.length > 1),
    found.known,
    fitting.length / Math.max(1, body.length),
    header.cells.length,
    dialect.delimiter.length,
  ];
  return [{ dialect, header, merits }];
}

/** The separator and line end under which the start of a file looks most like a table. */
function bestReading(head: string, settings: ReadSettings): Reading | undefined {
  const newlines = /\r[^\n]/.test(head) ? (['\n', '\r'] as const) : (['\n'] as const);
  return DELIMITERS.filter((delimiter, index) => index === 0 || head.includes(delimiter))
    .flatMap((delimiter) => newlines.flatMap((newline) => readingOf(head, { delimiter, newline }, settings)))
    .sort((a, b) => b.merits.map((merit, index) => merit - at(a.merits, index)).find(Boolean) ?? 0)[0];
}

async function* csvLines(
  source: Source,
  dialect: Dialect,
  settings: ReadSettings,
): AsyncGenerator<CsvLine[]> {
  const splitter = new CsvSplitter(dialect);
  for await (const chunk of readText(source, settings)) {
    yield splitter.split(chunk, false);
    if (splitter.pending.length > LIMITS.rowLength) {
      throw new UserError(
        `${source.file}, line ${splitter.line}: the row is longer than the limit of ` +
          `${formatCount(LIMITS.rowLength)} characters. Look there for a quote (") that never closes.`,
        { kind: 'too_large' },
      );
    }
  }
  yield splitter.split('', true);
}

const QUOTE_FAULTS = {
  'unclosed quote':
    'a quote (") opens a cell and never closes. Close it, or fetch the file again if it is cut short.',
  'stray quote':
    'a quoted cell goes on after its closing quote ("), or lacks one. Put the whole cell in quotes, and double each quote inside it.',
};

/** The rows of a CSV, TSV or similar file whose text starts with `head`. */
export async function* csvRows(source: Source, head: string, settings: ReadSettings): AsyncGenerator<Row> {
  const reading = bestReading(head, settings);
  if (!reading) return;
  const { dialect, header } = reading;
  source.format = dialect.delimiter === '\t' ? 'TSV' : 'CSV';
  const named = cellNamer(header.cells, `${source.file}, line ${header.line}`, settings);
  const width = header.cells.length;
  let someRowIsShort = false;

  for await (const lines of csvLines(source, dialect, settings)) {
    for (const { cells, line, fault, ended } of lines) {
      const place = `${source.file}, line ${line}`;
      if (fault) throw new UserError(`${place}: ${QUOTE_FAULTS[fault]}`);
      const values = line > header.line && named(cells);
      if (!values) continue;
      if (cells.length > width && !cells.slice(width).every(isBlank)) {
        throw new UserError(
          `${place}: the row has ${cells.length} cells, but the header on line ${header.line} has ${width}. ` +
            `Put quotes around a cell that holds the separator ${JSON.stringify(dialect.delimiter)}.`,
        );
      }
      if (cells.length < width && !ended && !someRowIsShort) {
        throw new UserError(
          `${place}: the file ends after ${cells.length} of the row's ${width} cells, as if cut short. ` +
            'Fetch it again, or complete that row.',
        );
      }
      someRowIsShort ||= cells.length < width;
      yield { values, place, number: line, source };
    }
  }
}
