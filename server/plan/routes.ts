import { Plan, PlanRequest } from '../../core/plan/schema.ts';
import { route } from '../http/route.ts';
import { whileWanted } from '../http/while-wanted.ts';
import { planTask } from './tasks.ts';

export const planRoutes = [
  route('post', '/plan', {
    summary: 'Simulate what a study can show, and the panel that it needs',
    access: 'reviewer',
    body: PlanRequest,
    response: Plan,
    handle: ({ services, body, response }) =>
      services.workers.run(planTask, body, { signal: whileWanted(response) }),
  }),
];
