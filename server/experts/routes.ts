import { z } from 'zod';
import { Invitation } from '../../core/study/panel.ts';
import { InvitationRequest, Invited, Panel, ReinvitationRequest } from '../../core/study/requests.ts';
import { route } from '../http/route.ts';
import { lastPublicUrl } from '../serve/public-url.ts';
import { findStudy } from '../study/studies.ts';
import { furtherToken, linkFor, revokeLinks } from './links.ts';
import { inviteTask, panelTask, reinviteTask } from './tasks.ts';

export const expertRoutes = [
  route('get', '/studies/:name/experts', {
    summary:
      'How each expert is getting on, without accuracy; only a coordinator is given names, contacts, crowd ids and codes',
    access: 'reviewer',
    response: Panel,
    handle: async ({ services, caller, params: { name } }) => ({
      experts: await services.workers.run(panelTask, { name, withNames: caller.role === 'coordinator' }),
    }),
  }),

  route('post', '/studies/:name/experts', {
    summary: 'Invite experts, by count or by name; their links are shown only now',
    access: 'coordinator',
    body: InvitationRequest,
    response: Invited,
    async handle({ services, caller: { actor }, params: { name }, body }) {
      const people = body.invitees ?? Array.from({ length: body.count ?? 0 }, () => ({}));
      const invitees = people.map((person) => ({ domains: body.domains, ...person }));
      return { experts: await services.workers.run(inviteTask, { actor, name, invitees }) };
    },
  }),

  route('post', '/studies/:name/reinvite', {
    summary: "Invite an earlier round's experts, under the same pseudonyms",
    access: 'coordinator',
    body: ReinvitationRequest,
    response: Invited,
    handle: async ({ services, caller: { actor }, params: { name }, body }) => ({
      experts: await services.workers.run(reinviteTask, { actor, name, ...body }),
    }),
  }),

  route('post', '/studies/:name/experts/:id/links', {
    summary: 'Make a further link for an expert, which also lets a revoked one back in',
    access: 'coordinator',
    response: Invitation,
    handle: ({ db, caller, params: { name, id } }) => ({
      id,
      link: linkFor(lastPublicUrl(db), furtherToken(db, caller.actor, findStudy(db, name), id)),
    }),
  }),

  route('delete', '/studies/:name/experts/:id/links', {
    summary: "End an expert's links; their judgments stay",
    access: 'coordinator',
    query: z.strictObject({
      link: z.coerce.number().int().min(1).optional().describe('Only their nth link'),
    }),
    response: z.object({ id: z.string() }),
    handle({ db, caller, params: { name, id }, query }) {
      revokeLinks(db, caller.actor, findStudy(db, name), id, query.link);
      return { id };
    },
  }),
];
