-- Coordinators and reviewers. An account is disabled and never deleted, since the log refers to it.
CREATE TABLE accounts (
  id            INTEGER PRIMARY KEY,
  name          TEXT NOT NULL,
  name_key      TEXT NOT NULL UNIQUE, -- The name as it is compared when someone signs in.
  role          TEXT NOT NULL CHECK (role IN ('coordinator', 'reviewer')),
  password_hash TEXT, -- NULL until its owner has chosen a password.
  created_at    INTEGER NOT NULL,
  disabled_at   INTEGER
) STRICT;

-- What lets a caller act as an account: a browser's sign-in, or a script's API token. Ending one deletes it.
CREATE TABLE credentials (
  id         INTEGER PRIMARY KEY AUTOINCREMENT, -- Never reused, so that revoking twice cannot hit another.
  account_id INTEGER NOT NULL REFERENCES accounts,
  kind       TEXT NOT NULL CHECK (kind IN ('session', 'token')),
  token_hash TEXT NOT NULL UNIQUE,
  label      TEXT NOT NULL, -- The browser, or what the token is for.
  created_at INTEGER NOT NULL,
  expires_at INTEGER
) STRICT;

-- One-time links. With an account, its holder chooses that account's password; without, they make the first.
CREATE TABLE account_links (
  token_hash TEXT PRIMARY KEY,
  account_id INTEGER REFERENCES accounts,
  made_by    TEXT NOT NULL, -- An actor, as in the log.
  expires_at INTEGER NOT NULL
) STRICT;

-- Tells this store's cookie from that of another on the same host.
INSERT INTO settings (key, value) VALUES ('storeId', hex(randomblob(8)));
