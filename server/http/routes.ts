import { z } from 'zod';
import { accountRoutes } from '../accounts/routes.ts';
import { auditRoutes } from '../audit/routes.ts';
import { corpusRoutes } from '../corpus/routes.ts';
import { crowdRoutes } from '../crowd/routes.ts';
import { exclusionRoutes } from '../exclusions/routes.ts';
import { expertRoutes } from '../experts/routes.ts';
import { exportRoutes } from '../export/routes.ts';
import { jobRoutes } from '../jobs/routes.ts';
import { judgingRoutes } from '../judging/routes.ts';
import { logRoutes } from '../log/routes.ts';
import { offlineRoutes } from '../offline/routes.ts';
import { planRoutes } from '../plan/routes.ts';
import { resultsRoutes } from '../results/routes.ts';
import { reviewRoutes } from '../review/routes.ts';
import { studyRoutes } from '../study/routes.ts';
import { uploadRoutes } from '../uploads/routes.ts';
import { scoreRoutes } from '../score/routes.ts';
import { openApiDocument } from './openapi.ts';
import { route, type Route } from './route.ts';

let document: Record<string, unknown> | undefined;

/** The whole API. Experts' routes come first, since they are matched most often. */
export const ROUTES: readonly Route[] = [
  ...judgingRoutes,
  ...crowdRoutes,
  ...accountRoutes,
  ...uploadRoutes,
  ...corpusRoutes,
  ...auditRoutes,
  ...logRoutes,
  ...studyRoutes,
  ...planRoutes,
  ...expertRoutes,
  ...offlineRoutes,
  ...resultsRoutes,
  ...exportRoutes,
  ...reviewRoutes,
  ...exclusionRoutes,
  ...jobRoutes,
  ...scoreRoutes,

  route('get', '/openapi.json', {
    summary: 'This document',
    access: 'public',
    response: z.record(z.string(), z.unknown()),
    handle: () => (document ??= openApiDocument(ROUTES)),
  }),
];
