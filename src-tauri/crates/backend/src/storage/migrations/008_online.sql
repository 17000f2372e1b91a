-- What this device and its server have told each other. A table whose name starts with `online_` is
-- the device's alone: it is in no exported backup and no merge. Joining another account empties it,
-- and so does a restore, which keeps only the account and its outbox. Reach these tables through
-- `Membership::read` and `Membership::write`.

-- The account that the other tables are about.
CREATE TABLE online_account (
  server TEXT NOT NULL,
  player TEXT NOT NULL,
  PRIMARY KEY (server, player)
) STRICT;

-- Sync. It has one row here, whose id tells a round that the tables were emptied under it.
CREATE TABLE online_sync (
  id TEXT PRIMARY KEY,
  cursor TEXT, -- how far the server's records have been read
  synced_at INTEGER
) STRICT;

-- The state in which the server has each row. A row that differs is sent.
CREATE TABLE online_synced (
  source TEXT NOT NULL, -- the row's table
  row_key TEXT NOT NULL, -- its primary key, as a JSON list
  stamp TEXT NOT NULL,
  oversize_bytes INTEGER, -- set if the server does not have it after all, since it is too large
  oversize_title TEXT,
  PRIMARY KEY (source, row_key)
) STRICT, WITHOUT ROWID;

-- These let sync compare stamps without reading through the bodies and the plans.
CREATE INDEX blueprint_stamps ON blueprints (id, version);
CREATE INDEX attempt_stamps ON job_attempts (id, round);

-- The server's records that are not merged yet.
CREATE TABLE online_arrivals (
  record TEXT PRIMARY KEY,
  fault TEXT CHECK (fault IN ('too-new', 'damaged')),
  body TEXT NOT NULL
) STRICT;

-- The server's snapshots of large work, to which its records are patches.
CREATE TABLE online_snapshots (
  record TEXT PRIMARY KEY,
  body TEXT NOT NULL
) STRICT;

-- The latest conflicts, until the player dismisses them.
CREATE TABLE online_kept_twice (
  number INTEGER PRIMARY KEY,
  note TEXT NOT NULL -- JSON
) STRICT;

-- The account's wins that need not go to the boards again. The others wait.
CREATE TABLE online_runs (
  run TEXT PRIMARY KEY,
  fate TEXT NOT NULL CHECK (fate IN ('sent', 'passed', 'invalid'))
) STRICT, WITHOUT ROWID;

-- Requests that wait for the server, in the order of their rows.
CREATE TABLE online_outbox (
  id TEXT PRIMARY KEY,
  subject TEXT NOT NULL UNIQUE,
  title TEXT NOT NULL,
  task TEXT NOT NULL, -- JSON
  outcome TEXT -- JSON, once there is one to tell the player of
) STRICT;

-- The gallery's items that work was made from. This is the player's data, so backups and sync carry it.
CREATE TABLE remixes (
  work TEXT PRIMARY KEY, -- a design's or a blueprint's id, a level's digest, or the kind of a file and a time
  item TEXT NOT NULL,
  title TEXT NOT NULL,
  author TEXT NOT NULL,
  made_at INTEGER NOT NULL
) STRICT;
