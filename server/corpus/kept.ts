import { one, type Db } from '../../db/sql.ts';
import type { Services } from '../http/services.ts';
import type { Task } from '../workers/task.ts';
import { findCorpus } from './corpora.ts';

interface Kept<Result> {
  version: string;
  result: Promise<Result>;
}

/** Differs after any import, whichever process made it, and for a new corpus under an old name. */
function versionOf(db: Db, name: string): string {
  const corpus = findCorpus(db, name);
  const imports = one(db, 'SELECT count(*), max(started_at) FROM imports WHERE corpus_id = ?', corpus.id);
  return JSON.stringify([corpus, imports]);
}

/** Runs a task that reads a whole corpus only once, for as long as the corpus's items stay the same. */
export function keptForCorpus<Result>(
  task: Task<string, Result>,
): (services: Services, name: string) => Promise<Result> {
  const stores = new WeakMap<Db, Map<string, Kept<Result>>>();
  return ({ db, workers }, name) => {
    const kept = stores.get(db) ?? new Map<string, Kept<Result>>();
    stores.set(db, kept);
    const version = versionOf(db, name);
    const earlier = kept.get(name);
    if (earlier?.version === version) return earlier.result;
    const result = workers.run(task, name);
    kept.set(name, { version, result });
    result.catch(() => kept.delete(name));
    return result;
  };
}
