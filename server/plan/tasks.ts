import { plan } from '../../core/plan/plan.ts';
import type { PlanRequest } from '../../core/plan/schema.ts';
import { readingTask } from '../workers/task.ts';

export const planTask = readingTask(import.meta.url, 'plan', (_, request: PlanRequest) => plan(request));
