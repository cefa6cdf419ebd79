-- Items drawn for reviewers to mark, from a corpus or from a study's sample of it.
CREATE TABLE batches (
  id        INTEGER PRIMARY KEY AUTOINCREMENT, -- Never reused, since exported pages cite it.
  corpus_id INTEGER NOT NULL REFERENCES corpora ON DELETE CASCADE,
  study_id  INTEGER REFERENCES studies,
  tolerance REAL NOT NULL,
  seed      TEXT NOT NULL,
  fields    TEXT NOT NULL, -- JSON: the fields that make the strata.
  strata    TEXT NOT NULL, -- JSON: each one's label and number of items.
  contents  TEXT NOT NULL, -- JSON: the imports and the excluded items, at the draw.
  drawn_by  TEXT NOT NULL,
  drawn_at  INTEGER NOT NULL
) STRICT;

CREATE TABLE batch_items (
  id       INTEGER PRIMARY KEY,
  batch_id INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
  position INTEGER NOT NULL, -- From 1.
  stratum  INTEGER NOT NULL, -- An index into the batch's strata.
  item_id  INTEGER NOT NULL REFERENCES stored_items,
  UNIQUE (batch_id, position)
) STRICT;

CREATE INDEX batch_items_by_item ON batch_items (item_id);

-- A reviewer's finding on an item of a batch, or on an expert's judgments. A change appends a row, so each
-- reviewer's first row is the one made blind. Only `note` is ever overwritten, when its expert is erased.
CREATE TABLE spot_checks (
  id            INTEGER PRIMARY KEY,
  batch_item_id INTEGER REFERENCES batch_items ON DELETE CASCADE,
  expert_id     INTEGER REFERENCES experts ON DELETE CASCADE,
  reviewer      TEXT NOT NULL, -- An actor, as in the log.
  finding       TEXT NOT NULL CHECK (finding IN ('sound', 'flawed')),
  flaws         TEXT NOT NULL, -- JSON
  note          TEXT NOT NULL,
  saved_at      INTEGER NOT NULL,
  CHECK ((batch_item_id IS NULL) <> (expert_id IS NULL))
) STRICT;

CREATE INDEX spot_checks_by_item ON spot_checks (batch_item_id);
CREATE INDEX spot_checks_by_expert ON spot_checks (expert_id);

-- Those who gave up marking the rest of a batch in order to see its findings.
CREATE TABLE batch_readers (
  batch_id INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
  reviewer TEXT NOT NULL,
  PRIMARY KEY (batch_id, reviewer)
) STRICT;

CREATE TABLE sign_offs (
  id          INTEGER PRIMARY KEY,
  batch_id    INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
  reviewer    TEXT NOT NULL,
  signed_at   INTEGER NOT NULL,
  corpus_hash TEXT NOT NULL,
  contents    TEXT NOT NULL -- JSON: as in `batches`, at the signing.
) STRICT;

ALTER TABLE experts ADD COLUMN erased_at INTEGER;
