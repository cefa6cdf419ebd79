import { write, type Db } from './sql.ts';

/** Runs `work` in a write transaction, and settles only once that is on disk. */
export type Commit = <Result>(work: () => Result) => Promise<Result>;

interface Job {
  /** Does the work, and gives what to do once it is committed. */
  run(): () => void;
  reject(error: unknown): void;
}

/** The writes of one turn of the event loop share a commit. One that throws is undone alone. */
export function groupCommit(db: Db): Commit {
  const inSavepoint = db.transaction((job: Job) => job.run());
  let waiting: Job[] = [];

  function attempt(job: Job): () => void {
    try {
      return inSavepoint(job);
    } catch (error) {
      // Some faults, such as a full disk, undo the whole transaction and with it the jobs before this one.
      if (!db.inTransaction) throw error;
      return () => job.reject(error);
    }
  }

  function flush(): void {
    const jobs = waiting;
    waiting = [];
    try {
      for (const settle of write(db, () => jobs.map(attempt))) settle();
    } catch (error) {
      for (const job of jobs) job.reject(error);
    }
  }

  return (work) =>
    new Promise((resolve, reject) => {
      const run = (): (() => void) => {
        const result = work();
        return () => resolve(result);
      };
      if (waiting.push({ run, reject }) === 1) setImmediate(flush);
    });
}
