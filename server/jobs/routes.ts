import { Job, JobList } from '../../core/jobs/job.ts';
import { route, type Route } from '../http/route.ts';
import { findJob, listJobs } from './jobs.ts';

/** No route starts a job, since its key lives in the environment of its command. */
export const jobRoutes: Route[] = [
  route('get', '/jobs', {
    summary: 'List the jobs that answer, generate and screen, the newest first',
    access: 'reviewer',
    response: JobList,
    handle: ({ db }) => ({ jobs: listJobs(db) }),
  }),

  route('get', '/jobs/:id', {
    summary: "Give a job's progress, tokens and funnel",
    access: 'reviewer',
    response: Job,
    handle: ({ db, params }) => findJob(db, params.id),
  }),
];
