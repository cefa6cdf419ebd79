import { rmSync } from 'node:fs';
import type { Figure } from './figure.ts';
import { succeed, type Ended } from './programs.ts';
import type { Stores } from './stores.ts';

/** Ten times the rows may take this many times the memory, and still count as flat. */
const FLAT = 1.5;

export async function* exports(stores: Stores): AsyncIterable<Figure> {
  async function exported(judgments: number, format: string): Promise<Ended> {
    const [data, file] = [await stores.withJudgments(judgments), stores.scratch('export')];
    const ended = await succeed(
      'study',
      'export',
      'large',
      '--format',
      format,
      '--out',
      file,
      '--data',
      data,
    );
    rmSync(file);
    return ended;
  }

  for (const format of ['jsonl', 'csv', 'xlsx', 'bundle']) {
    const [floor, large] = [await exported(100_000, format), await exported(1_000_000, format)];
    const ratio = large.megabytes / floor.megabytes;
    yield {
      work: `Exporting a million judgments as ${format}`,
      measured: `${large.megabytes.toFixed(0)} MB, ${large.seconds.toFixed(0)} s`,
      floor: `${floor.megabytes.toFixed(0)} MB`,
      ratio,
      target: `Flat memory (ratio ≤ ${FLAT})`,
      met: ratio <= FLAT,
    };
  }
}
