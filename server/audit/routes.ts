import { Audit } from '../../core/audit/audit.ts';
import { keptForCorpus } from '../corpus/kept.ts';
import { route, type Route } from '../http/route.ts';
import { whileWanted } from '../http/while-wanted.ts';
import { corpusAuditTask, studyAuditTask } from './tasks.ts';

const keptAudit = keptForCorpus(corpusAuditTask);

export const auditRoutes: Route[] = [
  route('get', '/corpora/:name/audit', {
    summary: "Find what gives origin away on the surface of a corpus's texts",
    access: 'reviewer',
    response: Audit,
    handle: ({ services, params }) => keptAudit(services, params.name),
  }),

  route('get', '/studies/:name/audit', {
    summary: "Find what gives origin away in a study's sample, as experts see it",
    access: 'reviewer',
    response: Audit,
    handle: ({ services, params, response }) =>
      services.workers.run(studyAuditTask, params.name, { signal: whileWanted(response) }),
  }),
];
