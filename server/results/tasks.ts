import { findStudy } from '../study/studies.ts';
import { readingTask } from '../workers/task.ts';
import { judgmentsBehind, type BehindOptions } from './behind.ts';
import { resultsView, type ViewOptions } from './view.ts';

export const resultsTask = readingTask(
  import.meta.url,
  'results',
  (db, input: { name: string } & ViewOptions) => resultsView(db, findStudy(db, input.name), input),
);

export const behindTask = readingTask(
  import.meta.url,
  'behind',
  (db, input: { name: string } & BehindOptions) => judgmentsBehind(db, findStudy(db, input.name), input),
);
