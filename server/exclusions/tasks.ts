import type { ErasureRequest } from '../../core/review/erasure.ts';
import type { ItemExclusionRequest } from '../../core/review/exclusion.ts';
import { findCorpus } from '../corpus/corpora.ts';
import { eraseExpert } from '../experts/erase.ts';
import { zip } from '../export/zip.ts';
import type { Viewer } from '../review/viewer.ts';
import { downloadTask } from '../workers/download.ts';
import { writingTask } from '../workers/task.ts';
import { cleanItems, leftOutItems } from './clean-export.ts';
import { excludeFromCorpus } from './exclude.ts';

interface Asked<Request> {
  viewer: Viewer;
  name: string;
  request: Request;
}

export const excludeTask = writingTask(
  import.meta.url,
  'exclude',
  (db, { viewer, name, request }: Asked<ItemExclusionRequest>) =>
    excludeFromCorpus(db, viewer, name, request),
);

export const eraseTask = writingTask(
  import.meta.url,
  'erase',
  (db, { viewer, name, id, request }: Asked<ErasureRequest> & { id: string }) =>
    eraseExpert(db, viewer.actor, name, id, request),
);

export const cleanExportTask = downloadTask(import.meta.url, 'cleanExport', (db, name: string) => {
  const { id } = findCorpus(db, name);
  const chunks = zip([
    { path: 'items.jsonl', content: cleanItems(db, id) },
    { path: 'items.excluded.jsonl', content: leftOutItems(db, id) },
  ]);
  return { fileName: `${name}-clean.zip`, chunks };
});
