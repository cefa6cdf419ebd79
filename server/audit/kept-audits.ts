import type { Audit } from '../../core/audit/audit.ts';
import { one, type Db } from '../../db/sql.ts';
import { findCorpus } from '../corpus/corpora.ts';
import type { Services } from '../http/services.ts';
import { corpusAuditTask } from './tasks.ts';

const kept = new WeakMap<Db, Map<string, { version: string; audit: Promise<Audit> }>>();

/** Differs after any import, whichever process made it, and for a new corpus under an old name. */
function versionOf(db: Db, name: string): string {
  const corpus = findCorpus(db, name);
  const imports = one(db, 'SELECT count(*), max(started_at) FROM imports WHERE corpus_id = ?', corpus.id);
  return JSON.stringify([corpus, imports]);
}

/** A corpus's audit, which takes seconds, so it is made once for as long as the corpus stays the same. */
export function keptAudit({ db, workers }: Services, name: string): Promise<Audit> {
  let audits = kept.get(db);
  if (!audits) kept.set(db, (audits = new Map()));
  const version = versionOf(db, name);
  const earlier = audits.get(name);
  if (earlier?.version === version) return earlier.audit;
  const audit = workers.run(corpusAuditTask, name);
  audits.set(name, { version, audit });
  audit.catch(() => audits.delete(name));
  return audit;
}
