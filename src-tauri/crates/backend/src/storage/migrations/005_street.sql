-- The Street. A topic's key is its source and its id there, as in "hackernews:8863".

CREATE TABLE street_sources (
  source TEXT PRIMARY KEY,
  is_on INTEGER NOT NULL,
  station TEXT NOT NULL -- JSON: its settings, its back-off and its last good topics
) STRICT;

-- The follow and ignore lists.
CREATE TABLE street_marks (
  topic TEXT PRIMARY KEY,
  list TEXT CHECK (list IN ('follow', 'ignore')), -- NULL while its removal can be undone
  title TEXT NOT NULL,
  detail TEXT NOT NULL,
  marked_at INTEGER NOT NULL
) STRICT;

-- The timeline. Ids are digests of the content, so whatever repeats is stored once.
CREATE TABLE street_topics (
  id INTEGER PRIMARY KEY, -- of the key and the title: a retitled topic has a row for each title
  topic TEXT NOT NULL,
  title TEXT NOT NULL,
  detail TEXT NOT NULL
) STRICT;

CREATE INDEX street_topics_by_key ON street_topics (topic);

CREATE TABLE street_rankings (
  id INTEGER PRIMARY KEY,
  entries BLOB NOT NULL -- best first; little-endian street_topics id (8 bytes), score (4) and heat (1)
) STRICT;

CREATE TABLE street_snapshots (
  at INTEGER NOT NULL, -- a multiple of 30 seconds
  source TEXT NOT NULL,
  ranking INTEGER NOT NULL,
  PRIMARY KEY (at, source)
) STRICT, WITHOUT ROWID;

CREATE TABLE street_archive (
  only INTEGER PRIMARY KEY CHECK (only = 1),
  url TEXT NOT NULL,
  loaded TEXT NOT NULL -- JSON: the starts of the hours that are already in the timeline
) STRICT;
