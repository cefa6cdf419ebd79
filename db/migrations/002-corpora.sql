CREATE TABLE corpora (
  id         INTEGER PRIMARY KEY,
  name       TEXT NOT NULL UNIQUE,
  -- A caveat about the data, shown wherever the corpus or a study of it is.
  notice     TEXT,
  created_at INTEGER NOT NULL
) STRICT;

-- An import writes its items in many short transactions; `done` then shows them all at once.
CREATE TABLE imports (
  id         INTEGER PRIMARY KEY,
  corpus_id  INTEGER NOT NULL REFERENCES corpora,
  done       INTEGER NOT NULL DEFAULT 0,
  started_at INTEGER NOT NULL
) STRICT;

-- The long columns come last, so that reading the others skips their pages.
CREATE TABLE stored_items (
  id         INTEGER PRIMARY KEY,
  import_id  INTEGER NOT NULL REFERENCES imports,
  public_id  TEXT NOT NULL, -- The `id` of an item row, unique in its corpus.
  origin     TEXT NOT NULL CHECK (origin IN ('ai', 'human')),
  generator  TEXT,
  domain     TEXT,
  difficulty TEXT,
  question   TEXT NOT NULL,
  answer     TEXT NOT NULL,
  extra      TEXT NOT NULL -- JSON
) STRICT;

CREATE INDEX stored_items_by_import ON stored_items (import_id);

-- What everything but an import reads.
CREATE VIEW items AS
SELECT stored_items.*, imports.corpus_id
FROM stored_items JOIN imports ON imports.id = stored_items.import_id
WHERE imports.done;
