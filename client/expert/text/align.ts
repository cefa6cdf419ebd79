import type { Run } from './passages.ts';

const ENTITY = /&(#\d+|#x[\da-f]+|[a-z][a-z\d]*);/iy;

function entityAt(source: string, index: number): string | undefined {
  ENTITY.lastIndex = index;
  return ENTITY.exec(source)?.[0];
}

/** Whether the source at `index` may have given `character`. Inside code, a line end gives a space. */
function gives(source: string, index: number, character: string): boolean {
  return (
    source.startsWith(character, index) ||
    (character === ' ' && source[index] === '\n') ||
    entityAt(source, index) !== undefined
  );
}

/**
 * Finds `shown` in `source` between `from` and `to`, stepping over what Markdown dropped: escapes, indents,
 * quote marks. Offsets are in UTF-16 units. Null if it is not there, as with a footnote's generated text.
 */
export function align(shown: string, source: string, from: number, to: number): Run[] | null {
  const runs: Run[] = [];
  /** The run that the next character may continue. An entity is a run by itself. */
  let open: Run | undefined;
  let done = 0;
  let end = from;
  for (const character of shown) {
    let start = end;
    while (start < to && !gives(source, start, character)) start++;
    if (start >= to) break;
    const entity = entityAt(source, start);
    const isDecoded = entity !== undefined && !shown.startsWith(entity, done);
    end = start + (isDecoded ? entity : character).length;
    done += character.length;
    if (open?.end === start && !isDecoded) {
      Object.assign(open, { text: open.text + character, end });
    } else {
      runs.push({ text: character, start, end });
      open = isDecoded ? undefined : runs.at(-1);
    }
  }
  // Spaces that Markdown added, such as the line end after a block of code, stand for nothing.
  const rest = shown.slice(done);
  if (rest.trim() !== '') return null;
  return rest ? [...runs, { text: rest, start: end, end }] : runs;
}
