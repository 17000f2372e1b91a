-- What a player's devices share. Only the latest body of each key is kept.

CREATE TABLE sync_records (
  player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  key TEXT NOT NULL,
  number BIGINT NOT NULL, -- counts the player's writes
  bytes BIGINT NOT NULL, -- what it was charged
  body TEXT NOT NULL,
  PRIMARY KEY (player, key)
);

CREATE UNIQUE INDEX sync_records_in_order ON sync_records (player, number);

-- The latest pushes. A restored server uses the same numbers again, but never the same marks.
CREATE TABLE sync_pushes (
  player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  number BIGINT NOT NULL, -- of its last record
  mark TEXT NOT NULL,
  PRIMARY KEY (player, number)
);
