import { UserError } from '../../core/errors.ts';
import type { Entrance, Joined, JoinRequest } from '../../core/judging/api.ts';
import { sql, type Db } from '../../db/sql.ts';
import { addExpert } from '../experts/invite.ts';
import { issueToken } from '../experts/links.ts';
import { leave } from '../judging/consent.ts';
import { notOpen, studyPage } from '../judging/status.ts';
import { studyById, type Study } from '../study/studies.ts';
import { sha256 } from '../tokens.ts';
import { hasRoom, openLinkSettings } from './open-link.ts';

interface Known {
  id: number;
  secretHash: string | null;
  started: 0 | 1;
  revoked: 0 | 1;
}

/** Each return makes a token, and a script that loops must not fill the store. */
const MOST_LINKS = 200;

export function entrance(db: Db, study: Study): Entrance {
  const { idParameter = null, sessionParameter = '' } = openLinkSettings(db, study.id) ?? {};
  const states = {
    draft: 'waiting',
    open: hasRoom(db, study) ? 'open' : 'full',
    paused: 'paused',
    closed: 'closed',
  } as const;
  return { state: states[study.state], idParameter, sessionParameter, study: studyPage(db, study) };
}

function knownExpert(db: Db, study: Study, crowdId: string | null, secretHash: string): Known | undefined {
  return sql<Known>(
    db,
    `SELECT id, secret_hash AS secretHash, consented_at IS NOT NULL OR left_as IS 'withdrawn' AS started,
            revoked_at IS NOT NULL OR (SELECT count(*) FROM links WHERE expert_id = experts.id) >= ${MOST_LINKS} AS revoked
     FROM experts WHERE study_id = ? AND ${crowdId === null ? 'crowd_id IS NULL AND secret_hash' : 'crowd_id'} = ?`,
  ).get(study.id, crowdId ?? secretHash);
}

function crowdIdOf(db: Db, study: Study, { participant, secret }: JoinRequest): string | null {
  const parameter = openLinkSettings(db, study.id)?.idParameter;
  if (!parameter) return null;
  if (participant !== undefined && participant !== secret) return participant;
  throw new UserError(
    `This link lacks your participant id (${parameter}). Open the study from the platform that sent you.`,
    {
      code: 'no_participant',
    },
  );
}

/** A participant id alone opens no deck that has been started: that takes the secret which it was started with. */
function refuseStranger(known: Known, secretHash: string): void {
  if (known.revoked)
    throw new UserError('Your access to this study has ended. Ask the coordinator.', {
      kind: 'forbidden',
      code: 'revoked',
    });
  if (known.started && known.secretHash !== secretHash) {
    throw new UserError(
      'This participant id has already started the study. Go on in the browser where you began, or ask the coordinator for a link.',
      { kind: 'conflict', code: 'already_joined' },
    );
  }
}

/**
 * Gives a newcomer an expert of their own, or leads them back to theirs, inside the caller's write transaction.
 * A place is taken only by consenting.
 */
export function join(db: Db, studyId: number, request: JoinRequest): Joined {
  const study = studyById(db, studyId);
  const [crowdId, secretHash] = [crowdIdOf(db, study, request), sha256(request.secret)];
  const known = knownExpert(db, study, crowdId, secretHash);
  if (known) refuseStranger(known, secretHash);
  if (known?.started) return { token: issueToken(db, known.id) };
  if (study.state === 'draft' || study.state === 'paused') throw notOpen(study);

  const { id } = known ?? addExpert(db, study, {});
  if (known && known.secretHash !== secretHash) {
    // Whoever gave this id earlier must not be able to read what is judged under it from now on.
    sql(db, 'UPDATE links SET revoked_at = coalesce(revoked_at, ?) WHERE expert_id = ?').run(Date.now(), id);
  }
  sql(db, 'UPDATE experts SET crowd_id = ?, secret_hash = ?, left_as = NULL, code = NULL WHERE id = ?').run(
    crowdId,
    secretHash,
    id,
  );
  if (study.state === 'closed' || !hasRoom(db, study)) leave(db, id, 'turned_away');
  return { token: issueToken(db, id) };
}
