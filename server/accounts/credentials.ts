import type { Account } from '../../core/accounts/account.ts';
import { one, sql, type Db } from '../../db/sql.ts';
import type { Actor } from '../log/log.ts';
import { newToken, sha256 } from '../tokens.ts';
import { accountById, actorOf } from './accounts.ts';

export type CredentialKind = 'session' | 'token';

export const SESSION_MS = 14 * 24 * 3_600_000;

/** The account behind a request. */
export interface SignedIn extends Account {
  actor: Actor;
  /** The sign-in or API token that the request came with. */
  credential: number;
}

/** A new sign-in or API token. Its secret is given once: only the hash is kept. */
export function issueCredential(
  db: Db,
  account: Account,
  kind: CredentialKind,
  label: string,
): { id: number; token: string } {
  const token = newToken();
  const now = Date.now();
  const { id } = one<{ id: number }>(
    db,
    `INSERT INTO credentials (account_id, kind, token_hash, label, created_at, expires_at)
     VALUES (?, ?, ?, ?, ?, ?) RETURNING id`,
    account.id,
    kind,
    sha256(token),
    label,
    now,
    kind === 'session' ? now + SESSION_MS : null,
  );
  return { id, token };
}

export function accountWith(db: Db, kind: CredentialKind, token: string): SignedIn | undefined {
  const found = sql<{ id: number; accountId: number }>(
    db,
    `SELECT id, account_id AS accountId FROM credentials
     WHERE token_hash = ? AND kind = ? AND (expires_at IS NULL OR expires_at > ?)`,
  ).get(sha256(token), kind, Date.now());
  if (!found) return undefined;
  const account = accountById(db, found.accountId);
  if (account.state === 'disabled') return undefined;
  return { ...account, actor: actorOf(account), credential: found.id };
}
