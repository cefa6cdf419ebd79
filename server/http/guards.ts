import type { Request } from 'express';
import { UserError } from '../../core/errors.ts';
import type { Db } from '../../db/sql.ts';
import { readCookie, refuseCrossSite } from '../accounts/cookie.ts';
import { accountWith, type SignedIn } from '../accounts/credentials.ts';
import { studyWithOpenLink } from '../crowd/open-link.ts';
import type { Expert } from '../experts/experts.ts';
import { expertWithToken } from '../experts/links.ts';
import type { Study } from '../study/studies.ts';

function bearerToken(request: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

function requireLink<Holder>(
  request: Request,
  db: Db,
  lookUp: (db: Db, token: string) => Holder | undefined,
): Holder {
  const token = bearerToken(request);
  const holder = token && lookUp(db, token);
  if (holder) return holder;
  throw new UserError(
    'This link is not valid: it is incomplete, or was revoked. Ask the coordinator for a new one.',
    {
      kind: 'unauthorized',
    },
  );
}

/** The account whose API token or, without one, whose cookie came with the request. */
export function accountOf(request: Request, db: Db): SignedIn | undefined {
  const token = bearerToken(request);
  if (token) return accountWith(db, 'token', token);
  const session = readCookie(request, db, 'session');
  if (!session) return undefined;
  refuseCrossSite(request);
  return accountWith(db, 'session', session);
}

function requireAccount(request: Request, db: Db): SignedIn {
  const account = accountOf(request, db);
  if (account) return account;
  throw new UserError('Sign in, or send a valid API token as "Authorization: Bearer TOKEN".', {
    kind: 'unauthorized',
  });
}

function requireCoordinator(request: Request, db: Db): SignedIn {
  const account = requireAccount(request, db);
  if (account.role === 'coordinator') return account;
  throw new UserError('Only a coordinator may do this. Ask one of them.', { kind: 'forbidden' });
}

/** Who may call a route. Each guard gives the caller or refuses, before the request is read any further. */
export const GUARDS = {
  public: (): null => null,
  expert: (request: Request, db: Db): Expert => requireLink(request, db, expertWithToken),
  /** Anyone who holds a study's open link. */
  newcomer: (request: Request, db: Db): Study => requireLink(request, db, studyWithOpenLink),
  /** Reviewers, and coordinators too. */
  reviewer: requireAccount,
  coordinator: requireCoordinator,
} satisfies Record<string, (request: Request, db: Db) => unknown>;

export type Access = keyof typeof GUARDS;
export type Caller<A extends Access> = ReturnType<(typeof GUARDS)[A]>;
