-- Levels, the winning runs on them, and their boards.

CREATE TABLE levels (
  digest TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  title TEXT NOT NULL,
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

CREATE TABLE runs (
  id TEXT PRIMARY KEY, -- a digest of the player, the level and the run
  player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  level TEXT NOT NULL REFERENCES levels ON DELETE CASCADE,
  created_at BIGINT NOT NULL,
  rules BIGINT NOT NULL,
  body TEXT NOT NULL
);

CREATE INDEX runs_by_player ON runs (player, level);
CREATE INDEX runs_by_level ON runs (level);

-- The run that stands for each player on a level's board. Rows rank by is_assisted, cost and millis.
CREATE TABLE standings (
  player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  level TEXT NOT NULL REFERENCES levels ON DELETE CASCADE,
  run TEXT NOT NULL,
  is_assisted BOOLEAN NOT NULL,
  cost BIGINT NOT NULL, -- the run's measure, negated where higher is better
  millis BIGINT NOT NULL,
  stars BIGINT NOT NULL, -- one bit a goal
  created_at BIGINT NOT NULL,
  PRIMARY KEY (player, level)
);

CREATE INDEX standings_in_order ON standings (level, is_assisted, cost, millis, created_at);
