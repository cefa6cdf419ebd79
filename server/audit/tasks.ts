import { readingTask } from '../workers/task.ts';
import { auditCorpus, auditStudy } from './audit.ts';

export const corpusAuditTask = readingTask(import.meta.url, 'corpus', auditCorpus);

export const studyAuditTask = readingTask(import.meta.url, 'study', (db, name: string) =>
  auditStudy(db, name),
);
