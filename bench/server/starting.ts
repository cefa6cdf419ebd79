import { MSCORE_ITEMS } from '../large-corpus.ts';
import { median } from '../measure.ts';
import { byTurns, type Figure } from './figure.ts';
import { serve } from './programs.ts';
import { withDb, type Stores } from './stores.ts';

const RUNS = 7;

async function startOnce(data: string): Promise<{ ms: number; megabytes: number }> {
  const start = performance.now();
  const server = await serve(data);
  const ms = performance.now() - start;
  await fetch(`${server.url}/healthz`);
  return { ms, megabytes: (await server.stop()).megabytes };
}

export async function* starting(stores: Stores): AsyncIterable<Figure> {
  const [empty, full] = [stores.scratch('empty'), await stores.withCorpus(MSCORE_ITEMS)];
  // The empty store is made first, so that its start includes no migration.
  withDb(empty, () => undefined);
  const [floors, starts] = await byTurns(
    RUNS,
    () => startOnce(empty),
    () => startOnce(full),
  );
  const [floor, ms] = [median(floors.map((each) => each.ms)), median(starts.map((each) => each.ms))];
  const megabytes = Math.max(...starts.map((each) => each.megabytes));
  yield {
    work: 'Starting with 126,696 items stored',
    measured: `${ms.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`,
    floor: `${floor.toFixed(0)} ms`,
    ratio: ms / floor,
    target: 'Ratio ≤ 1.5, < 200 MB',
    met: ms / floor <= 1.5 && megabytes < 200,
  };
}
