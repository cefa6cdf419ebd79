import type { Request } from 'express';
import { UserError } from '../../core/errors.ts';
import type { Db } from '../../db/sql.ts';
import type { Expert } from '../experts/experts.ts';
import { expertWithToken } from '../experts/links.ts';

function bearerToken(request: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

function requireExpert(request: Request, db: Db): Expert {
  const token = bearerToken(request);
  const expert = token && expertWithToken(db, token);
  if (expert) return expert;
  throw new UserError(
    'This link is not valid: it is incomplete, or was revoked. Ask the coordinator for a new one.',
    {
      kind: 'unauthorized',
    },
  );
}

/** Who may call a route. Each guard gives the caller or refuses, before the request is read any further. */
export const GUARDS = {
  public: (): null => null,
  expert: requireExpert,
} satisfies Record<string, (request: Request, db: Db) => unknown>;

export type Access = keyof typeof GUARDS;
export type Caller<A extends Access> = ReturnType<(typeof GUARDS)[A]>;
