-- A model's latest scores on a corpus under one condition. They are kept by item, so that conditions can be paired.
CREATE TABLE scores (
  corpus_id INTEGER NOT NULL REFERENCES corpora ON DELETE CASCADE,
  model     TEXT NOT NULL,
  condition TEXT NOT NULL,
  scored_at INTEGER NOT NULL,
  by_item   TEXT NOT NULL, -- JSON: [[the item's key in stored_items, its ROUGE-L], …]
  PRIMARY KEY (corpus_id, model, condition)
) STRICT;
