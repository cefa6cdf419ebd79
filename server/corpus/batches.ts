import { setTimeout as sleep } from 'node:timers/promises';
import { write, type Db } from '../../db/sql.ts';

export const BATCH_ROWS = 500;
const PAUSE_MS = 5;

export type WriteBatch = <Result>(work: () => Result) => Promise<Result>;

/**
 * Runs the transactions of a long job with a pause between them, in which a server can save judgments.
 * The time spent on preparing the next batch counts toward the pause.
 */
export function batchWriter(db: Db): WriteBatch {
  let freeSince = -Infinity;
  return async (work) => {
    await sleep(Math.max(0, freeSince + PAUSE_MS - performance.now()));
    const result = write(db, work);
    freeSince = performance.now();
    return result;
  };
}
