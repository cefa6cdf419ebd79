CREATE TABLE studies (
  id          INTEGER PRIMARY KEY,
  name        TEXT NOT NULL UNIQUE,
  corpus_id   INTEGER NOT NULL REFERENCES corpora,
  state       TEXT NOT NULL DEFAULT 'draft' CHECK (state IN ('draft', 'open', 'paused', 'closed')),
  design_file TEXT NOT NULL, -- JSON: the design as the coordinator gave it.
  design      TEXT NOT NULL, -- JSON: with every default filled in; provisional until the study is opened.
  hash        TEXT,          -- Of the design and the sample, from the opening on.
  notice      TEXT,          -- The corpus's, when the design was stored.
  created_at  INTEGER NOT NULL,
  opened_at   INTEGER,
  closed_at   INTEGER
) STRICT;

CREATE TABLE wordings (
  study_id   INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
  version    INTEGER NOT NULL,
  wording    TEXT NOT NULL, -- JSON
  created_at INTEGER NOT NULL,
  PRIMARY KEY (study_id, version)
) STRICT;

-- What a trial can show, cleaned. In pair mode the item is the AI's, and its partner the human one.
CREATE TABLE sampled (
  id             INTEGER PRIMARY KEY,
  study_id       INTEGER NOT NULL REFERENCES studies,
  role           TEXT NOT NULL CHECK (role IN ('sample', 'practice', 'check')),
  item_id        INTEGER REFERENCES stored_items,
  partner_id     INTEGER REFERENCES stored_items,
  poses_as       TEXT CHECK (poses_as IN ('ai', 'human')), -- A check has no item: its text asks for this origin.
  question_no    INTEGER NOT NULL, -- Equal for the answers to one question.
  stratum        TEXT NOT NULL,
  question       TEXT NOT NULL,
  answer         TEXT NOT NULL,
  partner_answer TEXT,
  CHECK ((role = 'check') = (item_id IS NULL))
) STRICT;

CREATE INDEX sampled_by_study ON sampled (study_id, role);
CREATE INDEX sampled_by_item ON sampled (item_id);
CREATE INDEX sampled_by_partner ON sampled (partner_id);

CREATE TABLE experts (
  id              INTEGER PRIMARY KEY,
  study_id        INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
  pseudonym       TEXT NOT NULL,
  invited_at      INTEGER NOT NULL,
  consented_at    INTEGER,
  consent_version INTEGER,
  active_at       INTEGER,
  revoked_at      INTEGER, -- Set while none of their links works.
  done            INTEGER NOT NULL DEFAULT 0,
  total           INTEGER NOT NULL DEFAULT 0,
  domains         TEXT, -- JSON: a specialist is dealt only these.
  left_as         TEXT CHECK (left_as IN ('declined', 'withdrawn', 'turned_away')),
  asks_erasure    INTEGER NOT NULL DEFAULT 0, -- On withdrawing, they asked for their judgments to be erased.
  secret_hash     TEXT, -- Only of those who came by the open link: what proves that they are back.
  code            TEXT, -- The code or URL that they were given at the end.
  -- Personal data, which can be erased.
  name            TEXT,
  contact         TEXT,
  crowd_id        TEXT,
  survey          TEXT, -- JSON
  UNIQUE (pseudonym, study_id)
) STRICT;

CREATE INDEX experts_by_study ON experts (study_id);
CREATE UNIQUE INDEX experts_by_crowd_id ON experts (study_id, crowd_id) WHERE crowd_id IS NOT NULL;
CREATE INDEX experts_by_secret ON experts (secret_hash) WHERE secret_hash IS NOT NULL;

-- One link by which many can join a study.
CREATE TABLE open_links (
  study_id   INTEGER PRIMARY KEY REFERENCES studies ON DELETE CASCADE,
  token_hash TEXT NOT NULL UNIQUE,
  settings   TEXT NOT NULL -- JSON
) STRICT;

-- The deck files that have been read in, so that an old one sent again undoes nothing.
CREATE TABLE returned_decks (
  expert_id INTEGER NOT NULL REFERENCES experts ON DELETE CASCADE,
  file_hash TEXT NOT NULL,
  PRIMARY KEY (expert_id, file_hash)
) STRICT;

CREATE TABLE links (
  id         INTEGER PRIMARY KEY,
  expert_id  INTEGER NOT NULL REFERENCES experts ON DELETE CASCADE,
  token_hash TEXT NOT NULL UNIQUE,
  created_at INTEGER NOT NULL,
  revoked_at INTEGER
) STRICT;

CREATE INDEX links_by_expert ON links (expert_id);

CREATE TABLE trials (
  id            INTEGER PRIMARY KEY,
  public_id     TEXT NOT NULL UNIQUE, -- Random.
  expert_id     INTEGER NOT NULL REFERENCES experts,
  practice      INTEGER NOT NULL,
  position      INTEGER NOT NULL, -- From 1.
  sampled_id    INTEGER NOT NULL REFERENCES sampled,
  partner_first INTEGER NOT NULL,
  revision      INTEGER NOT NULL DEFAULT 0, -- Of its latest judgment.
  UNIQUE (expert_id, practice, position)
) STRICT;

CREATE INDEX trials_by_sampled ON trials (sampled_id);

-- All that the code which serves trials and saves judgments may know of a trial.
CREATE VIEW blind_trials AS
SELECT trials.id, public_id, expert_id, practice, position, revision, question,
       iif(partner_first, partner_answer, answer) AS first_answer,
       iif(partner_first, answer, partner_answer) AS second_answer
FROM trials JOIN sampled ON sampled.id = trials.sampled_id;

-- A change appends a revision. Only `reason` is ever overwritten, when its expert is erased.
CREATE TABLE judgments (
  trial_id   INTEGER NOT NULL REFERENCES trials,
  revision   INTEGER NOT NULL,
  choice     TEXT NOT NULL,
  confidence INTEGER,
  ms         REAL,
  saved_at   INTEGER NOT NULL,
  offline    INTEGER NOT NULL, -- Read in from a deck file.
  details    TEXT, -- JSON: the answers to the design's further questions.
  reason     TEXT,
  PRIMARY KEY (trial_id, revision)
) STRICT, WITHOUT ROWID;

CREATE INDEX skips ON judgments (trial_id) WHERE choice = 'skip';

CREATE TRIGGER judgments_keep_values
BEFORE UPDATE OF trial_id, revision, choice, confidence, ms, saved_at, offline, details ON judgments
BEGIN SELECT RAISE(ABORT, 'A judgment is changed by a new revision'); END;

CREATE TRIGGER judgment_counts AFTER INSERT ON judgments
BEGIN
  UPDATE trials SET revision = new.revision WHERE id = new.trial_id;
  UPDATE experts SET active_at = new.saved_at, done = done + (new.revision = 1 AND NOT trial.practice)
  FROM (SELECT expert_id, practice FROM trials WHERE id = new.trial_id) AS trial
  WHERE experts.id = trial.expert_id;
END;

-- What arrived after the study closed: kept, but outside the results.
CREATE TABLE late_judgments (
  trial_id   INTEGER NOT NULL REFERENCES trials,
  revision   INTEGER NOT NULL,
  choice     TEXT NOT NULL,
  confidence INTEGER,
  ms         REAL,
  saved_at   INTEGER NOT NULL,
  offline    INTEGER NOT NULL,
  details    TEXT,
  reason     TEXT
) STRICT;

CREATE INDEX late_judgments_by_trial ON late_judgments (trial_id);

-- An expert or item left out of a study's results or, with no study, an item left out of its corpus.
CREATE TABLE exclusions (
  id          INTEGER PRIMARY KEY,
  study_id    INTEGER REFERENCES studies ON DELETE CASCADE,
  expert_id   INTEGER REFERENCES experts ON DELETE CASCADE,
  item_id     INTEGER REFERENCES stored_items ON DELETE CASCADE,
  state       TEXT NOT NULL CHECK (state IN ('proposed', 'applied', 'rejected', 'undone')),
  reason      TEXT NOT NULL,
  proposed_by TEXT NOT NULL,
  proposed_at INTEGER NOT NULL,
  decided_by  TEXT,
  decided_at  INTEGER,
  CHECK ((expert_id IS NULL) <> (item_id IS NULL)),
  CHECK (expert_id IS NULL OR study_id IS NOT NULL)
) STRICT;

CREATE INDEX exclusions_by_item ON exclusions (item_id);

CREATE VIEW excluded_experts AS
SELECT expert_id AS id FROM exclusions WHERE state = 'applied' AND expert_id IS NOT NULL;

CREATE VIEW excluded_items AS
SELECT item_id AS id FROM exclusions WHERE state = 'applied' AND study_id IS NULL;

-- A pair is left out with either of its answers.
CREATE VIEW excluded_sampled AS
SELECT sampled.id FROM exclusions JOIN sampled
  ON sampled.study_id = exclusions.study_id AND exclusions.item_id IN (sampled.item_id, sampled.partner_id)
WHERE state = 'applied';
