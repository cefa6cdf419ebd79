import { toCsv } from '../export/text-formats.ts';
import { findStudy } from '../study/studies.ts';
import { downloadTask } from '../workers/download.ts';
import { payList, payTable } from './pay-list.ts';

export const payListTask = downloadTask(import.meta.url, 'pay list', (db, name: string) => ({
  fileName: `${name}-pay.csv`,
  chunks: toCsv(payTable(payList(db, findStudy(db, name)))),
}));
