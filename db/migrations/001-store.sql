CREATE TABLE settings (
  key   TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT;

-- Who did what. It holds ids, and no personal data.
CREATE TABLE log (
  id      INTEGER PRIMARY KEY,
  at      INTEGER NOT NULL, -- Every time in the store is in milliseconds since 1970, UTC.
  actor   TEXT NOT NULL,
  action  TEXT NOT NULL,
  details TEXT NOT NULL -- JSON
) STRICT;

CREATE TRIGGER log_keeps_rows BEFORE DELETE ON log
BEGIN SELECT RAISE(ABORT, 'The log is append-only'); END;

CREATE TRIGGER log_keeps_values BEFORE UPDATE ON log
BEGIN SELECT RAISE(ABORT, 'The log is append-only'); END;
