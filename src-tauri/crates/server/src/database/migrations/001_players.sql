-- Accounts. Times are milliseconds since 1970. Of a secret, only its hash is stored.

CREATE TABLE players (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  face TEXT, -- a digest
  alias TEXT, -- the app's id for the alias that the account appears as
  phrase_hash BYTEA UNIQUE,
  stored_bytes BIGINT NOT NULL DEFAULT 0,
  is_banned BOOLEAN NOT NULL DEFAULT FALSE,
  created_at BIGINT NOT NULL
);

CREATE TABLE faces (
  player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
  digest TEXT NOT NULL UNIQUE,
  png BYTEA NOT NULL
);

CREATE TABLE devices (
  id TEXT PRIMARY KEY,
  player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  name TEXT NOT NULL DEFAULT '',
  token_hash BYTEA NOT NULL UNIQUE,
  attempt_hash BYTEA, -- of the request that added it, by which a repeat is known
  created_at BIGINT NOT NULL,
  seen_at BIGINT NOT NULL DEFAULT 0
);

CREATE INDEX devices_by_player ON devices (player);
CREATE INDEX devices_by_attempt ON devices (attempt_hash);

-- A code goes with the device that made it, so a revoked one has no way back in.
CREATE TABLE device_codes (
  device TEXT PRIMARY KEY REFERENCES devices ON DELETE CASCADE,
  code_hash BYTEA NOT NULL UNIQUE,
  expires_at BIGINT NOT NULL
);

CREATE TABLE invitations (
  code_hash BYTEA PRIMARY KEY,
  expires_at BIGINT NOT NULL
);
