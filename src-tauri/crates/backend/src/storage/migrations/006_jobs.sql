-- Jobs and the rap sheet. How far an attempt has got follows from the runs that name its stages.

CREATE TABLE job_attempts (
  id TEXT PRIMARY KEY,
  profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
  origin TEXT NOT NULL CHECK (origin IN ('campaign', 'daily', 'topic', 'shared')),
  job TEXT NOT NULL, -- by origin: the job's id, the date, the topic's id, or a digest of the file
  stages INTEGER NOT NULL,
  plan TEXT NOT NULL, -- JSON: the story, and each stage's level by digest
  rival TEXT, -- JSON: the sender of a challenge, and their results
  begun_at INTEGER NOT NULL
) STRICT;

CREATE INDEX attempts_by_player ON job_attempts (profile, origin, job, begun_at);

ALTER TABLE runs ADD COLUMN stage TEXT; -- an attempt's id, a slash, and the stage's number from 0

CREATE INDEX runs_by_stage ON runs (stage) WHERE stage IS NOT NULL;

-- The achievements and ranks that a player has been told of. These are kept whatever happens later.
CREATE TABLE honours (
  profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
  honour TEXT NOT NULL, -- JSON
  earned_at INTEGER NOT NULL,
  PRIMARY KEY (profile, honour)
) STRICT, WITHOUT ROWID;
