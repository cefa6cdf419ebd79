import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { backupFile, backupFolder, writeBackup } from '../../db/backup.ts';
import type { Services } from '../http/services.ts';
import { writingTask } from '../workers/task.ts';

export interface BackupSchedule {
  /** 0 for no scheduled backups. */
  backupHours: number;
  backupsKept: number;
}

const CHECK_MS = 60_000;

/** The folder's scheduled backups, the newest last. No other file there is ever removed. */
function scheduledFiles(folder: string, ending: RegExp): string[] {
  const names = existsSync(backupFolder(folder)) ? readdirSync(backupFolder(folder)).sort() : [];
  return names
    .filter((name) => /^scheduled-\d{4}-/.test(name) && ending.test(name))
    .map((name) => join(backupFolder(folder), name));
}

const backupTask = writingTask(import.meta.url, 'backup', (db, kept: number, { folder }) => {
  for (const leftover of scheduledFiles(folder, /\.partial$/)) rmSync(leftover);
  writeBackup(db, backupFile(folder, 'scheduled'));
  for (const old of scheduledFiles(folder, /\.db$/).slice(0, -kept)) rmSync(old);
});

/** Backs up whenever the newest backup is older than the schedule allows, so restarts skip none. Gives its stop. */
export function scheduleBackups(
  { folder, workers, logger }: Pick<Services, 'folder' | 'workers' | 'logger'>,
  { backupHours, backupsKept }: BackupSchedule,
): () => void {
  if (backupHours === 0) return () => undefined;
  const period = backupHours * 3_600_000;
  let busy = false;
  let failedAt = 0;

  async function backUpIfDue(): Promise<void> {
    const newest = scheduledFiles(folder, /\.db$/).at(-1);
    // An attempt on a full disk takes the last free space from the experts, so it is repeated only hourly.
    const isResting = Date.now() - failedAt < Math.min(period, 3_600_000);
    if (isResting || (newest && Date.now() - statSync(newest).mtimeMs < period)) return;
    await workers.run(backupTask, backupsKept);
  }

  const timer = setInterval(
    () => {
      if (busy) return;
      busy = true;
      void backUpIfDue()
        .catch((error: unknown) => {
          failedAt = Date.now();
          logger.error({ err: error }, 'The scheduled backup failed');
        })
        .finally(() => (busy = false));
    },
    Math.min(period, CHECK_MS),
  );
  return () => clearInterval(timer);
}
