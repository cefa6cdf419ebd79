import { z } from 'zod';
import { Behind, ItemOrder } from '../../core/results/behind.ts';
import { Condition } from '../../core/results/selection.ts';
import { ResultsView } from '../../core/results/view.ts';
import { repeatable } from '../http/query.ts';
import { route } from '../http/route.ts';
import { whileWanted } from '../http/while-wanted.ts';
import { behindTask, resultsTask } from './tasks.ts';

const where = repeatable(Condition).describe(
  'FIELD=VALUE: only the judgments that have one of the values given for each field',
);

const withExcluded = z.stringbool().default(false).describe('Count the excluded judgments too');

export const resultsRoutes = [
  route('get', '/studies/:name/results', {
    summary: 'What the judgments so far say, with and without exclusions',
    access: 'reviewer',
    query: z.strictObject({
      where,
      withExcluded,
      by: repeatable(z.string()).describe('Further fields to break the results down by'),
    }),
    response: ResultsView,
    handle: ({ services, caller: viewer, params: { name }, query, response }) =>
      services.workers.run(resultsTask, { name, viewer, ...query }, { signal: whileWanted(response) }),
  }),

  route('get', '/studies/:name/results/items', {
    summary: 'The items, choices and reasons behind a number',
    access: 'reviewer',
    query: z.strictObject({
      where,
      withExcluded,
      order: ItemOrder.default('fooled'),
      page: z.coerce.number().int().min(1).default(1),
    }),
    response: Behind,
    handle: ({ services, params: { name }, query, response }) =>
      services.workers.run(behindTask, { name, ...query }, { signal: whileWanted(response) }),
  }),
];
