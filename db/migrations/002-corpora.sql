CREATE TABLE corpora (
  id         INTEGER PRIMARY KEY,
  name       TEXT NOT NULL UNIQUE,
  -- A caveat about the data, shown wherever the corpus or a study of it is.
  notice     TEXT,
  created_at INTEGER NOT NULL
) STRICT;

-- An import writes its items in many short transactions, and setting `corpus_id` then shows them all at once.
-- Without it the import is under way, or its items wait to be swept: it was killed, or its corpus deleted.
CREATE TABLE imports (
  id          INTEGER PRIMARY KEY,
  corpus_id   INTEGER REFERENCES corpora ON DELETE SET NULL,
  corpus_name TEXT NOT NULL,
  ai_items    INTEGER NOT NULL DEFAULT 0,
  human_items INTEGER NOT NULL DEFAULT 0,
  started_at  INTEGER NOT NULL
) STRICT;

CREATE INDEX imports_by_corpus ON imports (corpus_id);

-- The long columns come last, so that reading the others skips their pages. Neither `public_id` nor
-- `fingerprint` has an index: their order is random, so each batch of an import would rewrite most of one.
CREATE TABLE stored_items (
  id          INTEGER PRIMARY KEY,
  import_id   INTEGER NOT NULL REFERENCES imports,
  public_id   TEXT NOT NULL, -- The `id` of an item row, unique in its corpus.
  fingerprint TEXT NOT NULL, -- Equal for duplicates.
  origin      TEXT NOT NULL CHECK (origin IN ('ai', 'human')),
  generator   TEXT,
  domain      TEXT,
  difficulty  TEXT,
  -- Where the item came from: the file's name, the line or row, and its id there.
  source_file TEXT,
  source_row  INTEGER,
  source_id   TEXT,
  question    TEXT NOT NULL,
  answer      TEXT NOT NULL,
  extra       TEXT NOT NULL -- JSON
) STRICT;

CREATE INDEX stored_items_by_import ON stored_items (import_id);

-- What everything but an import reads. `ORDER BY import_id, id` is import order, and needs no sorting.
CREATE VIEW items AS
SELECT stored_items.id, imports.id AS import_id, corpus_id, public_id, fingerprint, origin, generator, domain,
       difficulty, source_file, source_row, source_id, question, answer, extra
FROM imports JOIN stored_items ON stored_items.import_id = imports.id
WHERE corpus_id IS NOT NULL;
