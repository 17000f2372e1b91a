-- Levels, the winning runs on them, and their boards.

CREATE TABLE levels (
  digest TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  variety TEXT NOT NULL DEFAULT 'plain',
  title TEXT NOT NULL,
  has_secret BOOLEAN NOT NULL DEFAULT FALSE,
  body TEXT NOT NULL
);

-- The levels of each daily job. A stage has one for each edge that the stage before can hand it.
CREATE TABLE daily_levels (
  day TEXT NOT NULL, -- as 2026-12-25
  stage BIGINT NOT NULL, -- from 0
  level TEXT NOT NULL REFERENCES levels,
  PRIMARY KEY (day, stage, level)
);

CREATE INDEX days_by_level ON daily_levels (level);

-- The run that stands for each player on a level's board. Rows rank as standings_in_order has them.
CREATE TABLE standings (
  player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  level TEXT NOT NULL REFERENCES levels ON DELETE CASCADE,
  is_ranked BOOLEAN NOT NULL DEFAULT TRUE, -- false while its player is banned
  is_assisted BOOLEAN NOT NULL,
  cost BIGINT NOT NULL, -- the run's measure, negated where higher is better
  millis BIGINT NOT NULL,
  stars BIGINT NOT NULL, -- one bit a goal
  created_at BIGINT NOT NULL,
  bytes BIGINT NOT NULL, -- what its player was charged
  run TEXT NOT NULL, -- JSON
  PRIMARY KEY (player, level)
);

CREATE INDEX standings_in_order ON standings (level, is_ranked, is_assisted, cost, millis, created_at, player);

-- How many ranked standings fall in each bucket, so that no board has to count them.
CREATE TABLE histograms (
  level TEXT NOT NULL REFERENCES levels ON DELETE CASCADE,
  axis BIGINT NOT NULL, -- 0 for the measure of unassisted runs, 1 for that of assisted ones, 2 for time
  bucket BIGINT NOT NULL, -- the lowest figure in it
  players BIGINT NOT NULL,
  PRIMARY KEY (level, axis, bucket)
);

-- Each player's latest win on a plain Forgery level.
CREATE TABLE sculptures (
  player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  level TEXT NOT NULL REFERENCES levels ON DELETE CASCADE,
  blocks BIGINT NOT NULL,
  created_at BIGINT NOT NULL,
  bytes BIGINT NOT NULL,
  digest TEXT NOT NULL, -- of the run
  thumbnail TEXT NOT NULL, -- JSON
  run TEXT NOT NULL,
  PRIMARY KEY (player, level)
);

CREATE INDEX sculptures_by_age ON sculptures (level, created_at, player);
