import type { Invitee } from '../../core/study/panel.ts';
import type { Actor } from '../log/log.ts';
import { lastPublicUrl } from '../serve/public-url.ts';
import { findStudy } from '../study/studies.ts';
import { readingTask, writingTask } from '../workers/task.ts';
import { inviteExperts } from './invite.ts';
import { namedPanel } from './panel.ts';
import { panelProgress } from './progress.ts';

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
