-- The gallery: items, the lists that they are in, likes, reports and blocks.

CREATE TABLE items (
  id TEXT PRIMARY KEY,
  author TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  digest TEXT NOT NULL, -- of the file
  work TEXT NOT NULL, -- a digest in which titles have no part
  kind TEXT NOT NULL,
  game TEXT,
  grade BIGINT,
  title TEXT NOT NULL,
  cover TEXT NOT NULL, -- JSON
  origin TEXT NOT NULL,
  original TEXT, -- an item, which may have gone
  bytes BIGINT NOT NULL, -- what its author was charged
  likes BIGINT NOT NULL DEFAULT 0,
  is_unlisted BOOLEAN NOT NULL, -- by its author's choice
  is_hidden BOOLEAN NOT NULL DEFAULT FALSE, -- by the host
  created_at BIGINT NOT NULL,
  listed_at BIGINT,
  UNIQUE (author, digest)
);

CREATE INDEX items_by_work ON items (work, created_at, id);

CREATE TABLE item_files (
  item TEXT PRIMARY KEY REFERENCES items ON DELETE CASCADE,
  body TEXT NOT NULL
);

-- A job's stage has a level for each edge that it can be handed. An item that is a level has one stage.
CREATE TABLE item_levels (
  item TEXT NOT NULL REFERENCES items ON DELETE CASCADE,
  stage BIGINT NOT NULL,
  level TEXT NOT NULL REFERENCES levels,
  author TEXT NOT NULL,
  is_shipped BOOLEAN NOT NULL, -- the stage's level, before any edge
  PRIMARY KEY (item, stage, level)
);

CREATE INDEX items_by_level ON item_levels (level, author);

-- A listed item has a row for each mix of kind, game and grade that finds it, so any list is one range of an index.
CREATE TABLE item_lists (
  item TEXT NOT NULL REFERENCES items ON DELETE CASCADE,
  list TEXT NOT NULL,
  listed_at BIGINT NOT NULL,
  likes BIGINT NOT NULL,
  PRIMARY KEY (item, list)
);

CREATE INDEX lists_by_date ON item_lists (list, listed_at, item);
CREATE INDEX lists_by_likes ON item_lists (list, likes, item);

-- Each start of each word in a listed item's title.
CREATE TABLE title_words (
  item TEXT NOT NULL REFERENCES items ON DELETE CASCADE,
  word TEXT NOT NULL,
  listed_at BIGINT NOT NULL,
  PRIMARY KEY (item, word)
);

CREATE INDEX titles_by_word ON title_words (word, listed_at, item);

-- The same for the name of anyone who has had an item listed.
CREATE TABLE author_words (
  player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  word TEXT NOT NULL,
  PRIMARY KEY (player, word)
);

CREATE INDEX authors_by_word ON author_words (word, player);

CREATE TABLE likes (
  player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  item TEXT NOT NULL REFERENCES items ON DELETE CASCADE,
  PRIMARY KEY (player, item)
);

CREATE INDEX likes_by_item ON likes (item);

CREATE TABLE reports (
  player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  item TEXT NOT NULL REFERENCES items ON DELETE CASCADE,
  reason TEXT NOT NULL,
  note TEXT NOT NULL,
  is_open BOOLEAN NOT NULL DEFAULT TRUE, -- until the host hides the item, or lets it stand
  created_at BIGINT NOT NULL,
  PRIMARY KEY (player, item)
);

CREATE INDEX reports_by_item ON reports (item);
CREATE INDEX open_reports ON reports (created_at) WHERE is_open;

CREATE TABLE blocks (
  player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  blocked TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  PRIMARY KEY (player, blocked)
);

CREATE INDEX blocks_by_blocked ON blocks (blocked);
