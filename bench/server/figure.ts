import type { Stores } from './stores.ts';

/** One line of the benchmark's table. */
export interface Figure {
  work: string;
  measured: string;
  floor: string;
  ratio: number;
  target: string;
  met: boolean;
}

export type Part = (stores: Stores) => AsyncIterable<Figure>;

type Measure<Value> = () => Value | Promise<Value>;

/** Measures the floor and the work by turns, so that a slow spell of the machine falls on both. */
export async function byTurns<Value>(
  runs: number,
  floor: Measure<Value>,
  work: Measure<Value>,
): Promise<[floors: Value[], works: Value[]]> {
  const measured: [Value[], Value[]] = [[], []];
  for (let run = 0; run < runs; run++) {
    measured[0].push(await floor());
    measured[1].push(await work());
  }
  return measured;
}

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
