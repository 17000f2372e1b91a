-- Players, and what every game stores. Times are milliseconds since 1970.

CREATE TABLE profiles (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  portrait TEXT, -- finished SVG; NULL until an alias is made
  created_at INTEGER NOT NULL,
  used_at INTEGER NOT NULL, -- the highest is the current player
  deleted_at INTEGER
) STRICT;

INSERT INTO profiles (id, name, created_at, used_at)
VALUES (lower(hex(randomblob(16))), 'The Stranger', unixepoch() * 1000, 0);

-- Every level that was played or imported, so that a run outlives changes to levels and generators.
CREATE TABLE levels (
  digest TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  title TEXT NOT NULL,
  body TEXT NOT NULL,
  shelved_at INTEGER -- set while it is listed among the player's own levels
) STRICT;

CREATE INDEX shelved_levels ON levels (game, shelved_at) WHERE shelved_at IS NOT NULL;

-- Winning runs. The score is a cache of what the rules made of the inputs.
CREATE TABLE runs (
  id TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  level TEXT NOT NULL REFERENCES levels,
  campaign_id TEXT,
  profile TEXT REFERENCES profiles ON DELETE CASCADE, -- NULL for an imported run
  author TEXT, -- the name on an imported run
  stars INTEGER NOT NULL, -- one bit a goal
  measure INTEGER NOT NULL,
  millis INTEGER NOT NULL,
  finished_at INTEGER NOT NULL,
  rules_version INTEGER NOT NULL,
  body TEXT NOT NULL
) STRICT;

CREATE INDEX runs_by_level ON runs (level, measure, millis);
CREATE INDEX runs_by_player ON runs (profile, game, campaign_id, stars);

-- Runs in progress. Inputs are rows, so that saving a move does not rewrite the ones before it.
CREATE TABLE drafts (
  id TEXT PRIMARY KEY,
  profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
  level TEXT NOT NULL REFERENCES levels,
  campaign_id TEXT,
  stage TEXT, -- set when the level is played as a stage of a job
  rules_version INTEGER NOT NULL,
  ticks INTEGER NOT NULL,
  won INTEGER NOT NULL,
  updated_at INTEGER NOT NULL
) STRICT;

CREATE TABLE draft_inputs (
  draft TEXT NOT NULL REFERENCES drafts ON DELETE CASCADE,
  number INTEGER NOT NULL,
  body TEXT NOT NULL,
  PRIMARY KEY (draft, number)
) STRICT, WITHOUT ROWID;
