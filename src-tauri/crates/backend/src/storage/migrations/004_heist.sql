-- The heist editor's drafts. A draft is a level that need not be playable yet.

CREATE TABLE blueprints (
  id TEXT PRIMARY KEY,
  profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
  name TEXT NOT NULL,
  body TEXT NOT NULL,
  published TEXT, -- the digest of the level last made of it, which the next one replaces
  updated_at INTEGER NOT NULL,
  deleted_at INTEGER
) STRICT;

CREATE INDEX blueprints_by_player ON blueprints (profile, updated_at);
