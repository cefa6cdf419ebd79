/** Part of an answer as it was sent, in code points, from `start` up to but not including `end`. */
export interface Passage {
  start: number;
  end: number;
}

/** Text on the screen, with the passage that it stands for. */
export interface Run extends Passage {
  text: string;
}

export function countCodePoints(text: string): number {
  return Array.from(text).length;
}

export function quote(text: string, { start, end }: Passage): string {
  return Array.from(text).slice(start, end).join('');
}

export function overlap(a: Passage, b: Passage): boolean {
  return a.start < b.end && b.start < a.end;
}

/** `passages` and one more, in order. Those that overlap, or have only spaces between them, become one. */
export function withPassage(passages: readonly Passage[], added: Passage, text: string): Passage[] {
  const merged: Passage[] = [];
  for (const { start, end } of [...passages, added].sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && /^[ \t]*$/.test(quote(text, { start: last.end, end: start })))
      last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

let segmenter: Intl.Segmenter | undefined;

/** A run's words, marks and spaces, also in scripts without spaces. An emoji sequence stays whole. */
export function wordsOf(run: Run): Run[] {
  const isLiteral = countCodePoints(run.text) === run.end - run.start;
  if (!isLiteral) return [run];
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  let end = run.start;
  return Array.from(segmenter.segment(run.text), ({ segment }) => {
    const start = end;
    end += countCodePoints(segment);
    return { text: segment, start, end };
  });
}
