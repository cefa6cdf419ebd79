import { FILE_TYPES, type ExportOptions } from '../../core/results/export-options.ts';
import type { Viewer } from '../review/viewer.ts';
import { findStudy } from '../study/studies.ts';
import { downloadTask } from '../workers/download.ts';
import { exportStudy } from './export-study.ts';

export const exportTask = downloadTask(
  import.meta.url,
  'export',
  (db, { name, viewer, ...options }: { name: string; viewer: Viewer } & ExportOptions) => ({
    fileName: `${name}${options.table ? `-${options.table}` : ''}.${FILE_TYPES[options.format]}`,
    chunks: exportStudy(db, findStudy(db, name), options, viewer),
  }),
);
