-- One `answer`, `generate` or `screen`. Running the same command again takes up the same row.
CREATE TABLE jobs (
  id            INTEGER PRIMARY KEY AUTOINCREMENT, -- Items name their job, so an id is never given twice.
  identity      TEXT NOT NULL UNIQUE, -- A hash of everything that decides what the job writes.
  kind          TEXT NOT NULL CHECK (kind IN ('answer', 'generate', 'screen')),
  -- A killed job stays 'running' here. Its lock tells that it is not.
  state         TEXT NOT NULL CHECK (state IN ('running', 'stopped', 'done')),
  message       TEXT,
  source        TEXT NOT NULL,
  corpus        TEXT,
  rejected      TEXT,
  file          TEXT,
  owns_corpora  INTEGER NOT NULL DEFAULT 0, -- Whether `corpus` and `rejected` were made by this job.
  model         TEXT,
  done          INTEGER NOT NULL DEFAULT 0,
  total         INTEGER NOT NULL DEFAULT 0,
  requests      INTEGER NOT NULL DEFAULT 0,
  input_tokens  INTEGER NOT NULL DEFAULT 0,
  output_tokens INTEGER NOT NULL DEFAULT 0,
  funnel        TEXT, -- JSON
  started_at    INTEGER NOT NULL,
  updated_at    INTEGER NOT NULL
) STRICT;

CREATE TABLE replies (
  job_id   INTEGER NOT NULL REFERENCES jobs,
  request  TEXT NOT NULL, -- A hash of the request, and of its place in the job.
  endpoint TEXT NOT NULL, -- A hash of the URL.
  text     TEXT,
  fault    TEXT,
  CHECK ((text IS NULL) <> (fault IS NULL)),
  UNIQUE (request, job_id)
) STRICT;

CREATE INDEX replies_by_job ON replies (job_id);
