-- Approaches, tools, and what a job's stages hand to each other.

-- It never changes, so that devices cannot disagree. Another choice is another attempt.
ALTER TABLE job_attempts ADD COLUMN choice TEXT; -- JSON: the approach and the tools, once they are chosen

-- What a player has left to spend is what their jobs paid, less the prices of these.
CREATE TABLE tools (
  profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
  tool TEXT NOT NULL,
  bought_at INTEGER NOT NULL,
  PRIMARY KEY (profile, tool)
) STRICT, WITHOUT ROWID;

ALTER TABLE runs ADD COLUMN changes TEXT; -- JSON: what hand-overs and tools did to its stage's level
ALTER TABLE runs ADD COLUMN seconds_left INTEGER; -- on its clock, if it has one that counts down

DROP INDEX runs_by_stage;
CREATE INDEX runs_by_stage ON runs (stage, id, game, variety, stars, millis, assisted, edge, changes, seconds_left)
WHERE stage IS NOT NULL;
