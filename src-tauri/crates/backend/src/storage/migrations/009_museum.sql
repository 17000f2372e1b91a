-- The Little Museum. Which treasures are back follows from the finished attempts.

-- Each plinth is a row of its own, so that two devices can arrange different ones.
CREATE TABLE museum_plinths (
  id TEXT PRIMARY KEY, -- a digest of the profile and the number
  profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
  number INTEGER NOT NULL,
  placing TEXT, -- JSON: the piece, and how it is turned
  deleted_at INTEGER, -- never set: to clear a plinth is an edit, which an older backup does not undo
  version TEXT NOT NULL
) STRICT;

CREATE INDEX plinths_by_player ON museum_plinths (profile);

-- The campaign's jobs whose treasure a player has seen on its hook.
CREATE TABLE museum_seen (
  profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
  job TEXT NOT NULL,
  PRIMARY KEY (profile, job)
) STRICT, WITHOUT ROWID;
