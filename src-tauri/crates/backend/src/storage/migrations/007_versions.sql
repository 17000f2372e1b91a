-- Versions, so that a merge needs no clock, and places for work that was removed or replaced.
-- storage/version.rs describes the `version` columns. A row that had none gets one made of its
-- content, so two such rows are the same version only if they are alike.

-- The portrait moves to the end: SQLite reads through a large value to reach the columns after it.
ALTER TABLE profiles RENAME COLUMN portrait TO old_portrait;
ALTER TABLE profiles ADD COLUMN version TEXT NOT NULL DEFAULT '';
ALTER TABLE profiles ADD COLUMN portrait TEXT;
UPDATE profiles SET portrait = old_portrait, version = version_of(
  name, old_portrait, (SELECT layers || ink FROM aliases WHERE profile = id));
ALTER TABLE profiles DROP COLUMN old_portrait;

-- An alias's names and faces that were replaced.
CREATE TABLE former_faces (
  id TEXT PRIMARY KEY, -- a digest of the other columns but the time
  profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
  deleted_at INTEGER NOT NULL,
  name TEXT NOT NULL,
  portrait TEXT,
  layers TEXT,
  ink TEXT
) STRICT;

ALTER TABLE designs ADD COLUMN version TEXT NOT NULL DEFAULT '';
UPDATE designs SET version = version_of(name, base, edits);
ALTER TABLE designs ADD COLUMN purpose TEXT; -- JSON: what makes it a showpiece or a sketch

ALTER TABLE blueprints ADD COLUMN version TEXT NOT NULL DEFAULT '';
UPDATE blueprints SET version = version_of(name, body);

-- Each alias's own levels. All aliases used to share one list, so each starts with all of it.
CREATE TABLE own_levels (
  id TEXT PRIMARY KEY, -- a digest of the profile and the level
  profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
  level TEXT NOT NULL REFERENCES levels,
  name TEXT NOT NULL,
  made_from TEXT, -- the design or blueprint that put it on the list
  made_as TEXT, -- the title that it was last added under
  updated_at INTEGER NOT NULL,
  deleted_at INTEGER,
  version TEXT NOT NULL
) STRICT;

CREATE INDEX own_levels_by_player ON own_levels (profile, updated_at);

INSERT INTO own_levels (id, profile, level, name, made_as, made_from, updated_at, version)
SELECT digest_of(profiles.id, digest), profiles.id, digest, title, title,
       (SELECT min(id) FROM blueprints WHERE published = digest AND profile = profiles.id),
       shelved_at, version_of(title)
FROM profiles, levels WHERE shelved_at IS NOT NULL;

DROP INDEX shelved_levels;
ALTER TABLE levels DROP COLUMN shelved_at;
ALTER TABLE blueprints DROP COLUMN published;

-- A draft now stays, with no inputs, when its game ends. A deleted one is a game that was set aside.
ALTER TABLE drafts ADD COLUMN endless TEXT; -- JSON: the seed and the difficulty of an endless level
ALTER TABLE drafts ADD COLUMN loan TEXT; -- JSON: someone else's run that it began from
ALTER TABLE drafts ADD COLUMN conduct TEXT NOT NULL DEFAULT '{}'; -- JSON: hints taken, wrong moves made
ALTER TABLE drafts ADD COLUMN deleted_at INTEGER;
ALTER TABLE drafts ADD COLUMN version TEXT NOT NULL DEFAULT '';
ALTER TABLE drafts DROP COLUMN campaign_id;
UPDATE drafts SET version = version_of(
  (SELECT group_concat(body, '' ORDER BY number) FROM draft_inputs WHERE draft = id));

CREATE INDEX drafts_by_player ON drafts (profile, updated_at);
CREATE INDEX drafts_by_stage ON drafts (stage) WHERE stage IS NOT NULL;

ALTER TABLE runs ADD COLUMN outcome TEXT; -- a digest of what the run achieved
ALTER TABLE runs ADD COLUMN edge TEXT; -- JSON: what its stage was handed
ALTER TABLE runs ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0; -- as its body says
ALTER TABLE runs ADD COLUMN variety TEXT NOT NULL DEFAULT 'plain'; -- its level's

-- Every launch reads these for the player's rank, and should not read through the runs' bodies.
DROP INDEX runs_by_stage;
CREATE INDEX runs_by_stage ON runs (stage, id, game, variety, stars, millis, assisted, edge)
WHERE stage IS NOT NULL;

ALTER TABLE job_attempts ADD COLUMN edition INTEGER NOT NULL DEFAULT 1;
ALTER TABLE job_attempts ADD COLUMN round INTEGER NOT NULL DEFAULT 0; -- how often the job was begun again
UPDATE job_attempts AS this SET round = (
  SELECT count(*) FROM job_attempts earlier
  WHERE (profile, origin, job) = (this.profile, this.origin, this.job) AND begun_at < this.begun_at
    AND EXISTS (SELECT 1 FROM runs WHERE stage = earlier.id || '/' || (earlier.stages - 1)));

-- Every launch reads the rivals' results too, so their portraits move to the end.
ALTER TABLE job_attempts ADD COLUMN rival_portrait TEXT;
UPDATE job_attempts SET rival_portrait = rival ->> 'portrait', rival = json_remove(rival, '$.portrait')
WHERE json_valid(rival);

-- A stage's win counts for its level as it was before the last stage eased or tightened it.
ALTER TABLE runs ADD COLUMN base_level TEXT; -- that level's digest, if it is not `level`
UPDATE runs SET base_level = nullif(
  (SELECT plan -> 'stages' -> CAST(substr(runs.stage, instr(runs.stage, '/') + 1) AS INTEGER) ->> 'level'
   FROM job_attempts attempt
   WHERE attempt.id = substr(runs.stage, 1, instr(runs.stage, '/') - 1) AND json_valid(plan)),
  level)
WHERE stage IS NOT NULL;

DROP INDEX runs_by_player;
CREATE INDEX runs_by_player ON runs (profile, game, campaign_id, base_level, level, stars);
CREATE INDEX runs_by_base ON runs (base_level) WHERE base_level IS NOT NULL;

-- A mark that is taken off keeps its list, and is deleted.
ALTER TABLE street_marks ADD COLUMN deleted_at INTEGER;
ALTER TABLE street_marks ADD COLUMN version TEXT NOT NULL DEFAULT '';
UPDATE street_marks SET version = version_of(list), deleted_at = iif(list IS NULL, marked_at, NULL);

-- An archive's snapshots, apart from what the app heard itself. From here on, the id of a row of
-- street_topics is a digest of its detail too.
CREATE TABLE street_archived (
  at INTEGER NOT NULL,
  source TEXT NOT NULL,
  channel TEXT NOT NULL, -- the source with its language, country, server or feed
  ranking INTEGER NOT NULL,
  PRIMARY KEY (at, source)
) STRICT, WITHOUT ROWID;
