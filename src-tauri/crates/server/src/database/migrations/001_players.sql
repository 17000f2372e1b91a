-- Accounts. Times are milliseconds since 1970. Of a secret, only its hash is stored.

CREATE TABLE players (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  face TEXT, -- a digest
  alias TEXT, -- the app's id for the alias that the account appears as
  stored_bytes BIGINT NOT NULL DEFAULT 0,
  is_banned BOOLEAN NOT NULL DEFAULT FALSE,
  created_at BIGINT NOT NULL
);

CREATE TABLE devices (
  id TEXT PRIMARY KEY,
  player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  token_hash BYTEA NOT NULL UNIQUE,
  created_at BIGINT NOT NULL
);

CREATE INDEX devices_by_player ON devices (player);
