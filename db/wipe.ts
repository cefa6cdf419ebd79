import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../core/errors.ts';
import type { Db } from './sql.ts';

const TRIES = 30;
const PAUSE_MS = 100;

/** Folds the write-ahead log into the file and empties it. It never waits for a reader while it holds up writers. */
async function emptyLog(db: Db): Promise<boolean> {
  const timeout = db.pragma('busy_timeout', { simple: true }) as number;
  for (let tries = 0; tries < TRIES; tries++) {
    db.pragma('busy_timeout = 0');
    try {
      if (db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0) return true;
    } finally {
      db.pragma(`busy_timeout = ${timeout}`);
    }
    await sleep(PAUSE_MS);
  }
  return false;
}

/**
 * Clears the store's files of everything that was deleted or overwritten, and says whether it could.
 * `secure_delete` alone misses the copies that a row leaves behind when pages are split, so the file is rebuilt.
 * Writers wait meanwhile.
 */
export async function wipe(db: Db): Promise<boolean> {
  try {
    db.exec('VACUUM');
    return await emptyLog(db);
  } catch (error) {
    if (/^SQLITE_(FULL|BUSY)/.test(errorCode(error) ?? '')) return false;
    throw error;
  }
}
