import { UserError } from '../../core/errors.ts';
import { one, sql, type Db } from '../../db/sql.ts';
import type { Study } from '../study/studies.ts';

export type Departure = 'declined' | 'withdrawn' | 'turned_away';

/** An expert in one study, without their personal data. */
export interface Expert {
  id: number;
  studyId: number;
  pseudonym: string;
  consentedAt: number | null;
  surveyed: 0 | 1;
  done: number;
  total: number;
  leftAs: Departure | null;
  byOpenLink: 0 | 1;
  /** JSON. */
  domains: string | null;
}

const SELECT = `
  SELECT id, study_id AS studyId, pseudonym, consented_at AS consentedAt, survey IS NOT NULL AS surveyed, done, total,
         left_as AS leftAs, secret_hash IS NOT NULL AS byOpenLink, domains
  FROM experts`;

export function expertById(db: Db, id: number): Expert {
  return one<Expert>(db, `${SELECT} WHERE id = ?`, id);
}

export function findExpert(db: Db, study: Study, pseudonym: string): Expert {
  const expert = sql<Expert>(db, `${SELECT} WHERE study_id = ? AND pseudonym = ?`).get(study.id, pseudonym);
  if (expert) return expert;
  throw new UserError(
    `Study "${study.name}" has no expert "${pseudonym}". "study experts" lists their ids.`,
    {
      kind: 'not_found',
    },
  );
}

/** An expert who has done nothing since this time is idle. */
export function idleBefore({ design }: Study): number {
  return Date.now() - design.idleHours * 3_600_000;
}

/** The domains that a specialist is dealt, from their stored form; `null` for an expert in all of them. */
export function domainsOf({ domains }: Pick<Expert, 'domains'>): string[] | null {
  return domains === null ? null : (JSON.parse(domains) as string[]);
}
