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
ALTER TABLE drafts ADD COLUMN deleted_at INTEGER;
ALTER TABLE drafts ADD COLUMN version TEXT NOT NULL DEFAULT '';
ALTER TABLE drafts DROP COLUMN campaign_id;
UPDATE drafts SET version = version_of(
  (SELECT group_concat(body, '' ORDER BY number) FROM draft_inputs WHERE draft = id));

CREATE INDEX drafts_by_player ON drafts (profile, updated_at);
CREATE INDEX drafts_by_stage ON drafts (stage) WHERE stage IS NOT NULL;

ALTER TABLE runs ADD COLUMN outcome TEXT; -- a digest of what the run achieved
ALTER TABLE runs ADD COLUMN edge TEXT; -- JSON: what its stage was handed

-- Every launch reads these for the player's rank, and should not read through the runs' bodies.
DROP INDEX runs_by_stage;
CREATE INDEX runs_by_stage ON runs (stage, id, game, stars, millis, edge) WHERE stage IS NOT NULL;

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

-- A win on the editor's unchanged copy of a campaign heist was not credited to that level.
WITH shipped (digest, id) AS (VALUES
  ('fe4fa0c0b609dcdf94ec8b3c1f566b96', 'about-face'),
  ('56242de2989c247c7d928898a9b04975', 'blind-spot'),
  ('46a2676a1d98f0caa0a029a6febc9241', 'changing-the-guard'),
  ('7c967b06757315b5e21961b01e4048f7', 'closed-circuit'),
  ('475cd72ac8dad63ea38a985b0b3c2ae0', 'deaf-as-a-post'),
  ('595d6f0a2cea1b2c2a26f5637248597a', 'earshot'),
  ('a1803bdc0b55e3013584a995d0b5c630', 'first-steps'),
  ('3f1d7ccd40f1c6c19890acaf1ecca68f', 'follow-the-leader'),
  ('85e690c01d676190e77e7cfc643095de', 'glass-houses'),
  ('717988b170cf2d5a0f0cf38f82c0e219', 'island-hopping'),
  ('eeaeed6650d5be8e4ec0f420bad3d0fb', 'key-ring'),
  ('2ea1015972010d9b354f1e08591fa504', 'loose-change'),
  ('33b4cc7df6d18553297acd54551b873c', 'noughts-and-crosses'),
  ('1ea45a1ce9e5fbc11f059c026655337d', 'one-key-two-doors'),
  ('d054815c5634101026826b5734912cef', 'out-of-step'),
  ('87f520546addbc7c5b1f66f9b365d00e', 'over-the-glass'),
  ('bd005729199353185c553c6135ea3581', 'red-light'),
  ('ea274030927da4df43d31bff64ce534b', 'round-the-block'),
  ('66ebdf6229978d8922de6719f1043a50', 'say-cheese'),
  ('90faaaea9a9609f8450fd79866ef21c0', 'staff-only'),
  ('dd85b6685cf847fbb724508433b0c10d', 'the-colonnade'),
  ('253b2fa9232149a1f18449d0b3b5a533', 'the-crown-jewels'),
  ('6b0d4a3b212675571f8aa815c2eb534c', 'the-green-wave'),
  ('20876b953fdd2084b118eb8f3ecc58f9', 'the-hedge-maze'),
  ('eb40b58063a568e9944538110745d85e', 'the-keeper'),
  ('d0d7555a4a4f7509e18f8ec3bdbe05c1', 'the-light-show'),
  ('c1928a5db13d27aa2a229a42e23b8118', 'the-lighthouse'),
  ('74ba8791d6e983eb2ffb0c3d47c8a5ad', 'the-long-gallery'),
  ('e28272dcc6bfd8a174e848018f9b7c42', 'the-short-cut'),
  ('e5cb890a5d31d888d4926e3795ae6336', 'the-strongroom'),
  ('936003340cfd6f0e572c5ad84f6fe6a9', 'the-turnstile'),
  ('4f3b65bab8c3e2755fe5582370a80216', 'there-and-back'),
  ('e868c3da132621e842c8e955548b3b3d', 'two-doormen'),
  ('b39e3187b9a8c2038d6eee9e2b26ee26', 'under-his-nose'),
  ('0c126cc2fe64098fc64f11a54709a889', 'under-the-mat'),
  ('5d6205031432ba66b3f8c73e33cb851f', 'wallflower'))
UPDATE runs SET campaign_id = shipped.id FROM shipped
WHERE level = digest AND campaign_id IS NULL AND profile IS NOT NULL;

-- A mark that is taken off keeps its list, and is deleted.
ALTER TABLE street_marks ADD COLUMN deleted_at INTEGER;
ALTER TABLE street_marks ADD COLUMN version TEXT NOT NULL DEFAULT '';
UPDATE street_marks SET version = version_of(list), deleted_at = iif(list IS NULL, marked_at, NULL);
