import { z } from 'zod';
import { Invitation } from '../../core/study/panel.ts';
import { InvitationRequest, PanelMember } from '../../core/study/requests.ts';
import { route } from '../http/route.ts';
import { lastPublicUrl } from '../serve/public-url.ts';
import { findStudy } from '../study/studies.ts';
import { furtherToken, linkFor, revokeLinks } from './links.ts';
import { inviteTask, panelTask } from './tasks.ts';

export const expertRoutes = [
  route('get', '/studies/:name/experts', {
    summary:
      'How each expert is getting on, without accuracy; only a coordinator is given names and contacts',
    access: 'reviewer',
    response: z.object({ experts: z.array(PanelMember) }),
    handle: async ({ services, caller, params: { name } }) => ({
      experts: await services.workers.run(panelTask, { name, withNames: caller.role === 'coordinator' }),
    }),
  }),

  route('post', '/studies/:name/experts', {
    summary: 'Invite experts, by count or by name; their links are shown only now',
    access: 'coordinator',
    body: InvitationRequest,
    response: z.object({ experts: z.array(Invitation) }),
    async handle({ services, caller: { actor }, params: { name }, body }) {
      const invitees = body.invitees ?? Array.from({ length: body.count ?? 0 }, () => ({}));
      return { experts: await services.workers.run(inviteTask, { actor, name, invitees }) };
    },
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
