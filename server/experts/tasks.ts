import type { Invitee } from '../../core/study/panel.ts';
import type { ReinvitationRequest } from '../../core/study/requests.ts';
import type { Actor } from '../log/log.ts';
import { lastPublicUrl } from '../serve/public-url.ts';
import { findStudy } from '../study/studies.ts';
import { readingTask, writingTask } from '../workers/task.ts';
import { inviteExperts } from './invite.ts';
import { namedPanel } from './panel.ts';
import { panelProgress } from './progress.ts';
import { reinviteExperts } from './returning.ts';

export const panelTask = readingTask(
  import.meta.url,
  'panel',
  (db, { name, withNames }: { name: string; withNames: boolean }) =>
    (withNames ? namedPanel : panelProgress)(db, findStudy(db, name)),
);

export const inviteTask = writingTask(
  import.meta.url,
  'invite',
  (db, { actor, name, invitees }: { actor: Actor; name: string; invitees: Invitee[] }) =>
    inviteExperts(db, actor, name, invitees, lastPublicUrl(db)),
);

export const reinviteTask = writingTask(
  import.meta.url,
  'reinvite',
  (db, { actor, name, ...request }: { actor: Actor; name: string } & ReinvitationRequest) =>
    reinviteExperts(db, actor, name, request, lastPublicUrl(db)),
);
