-- Crews: their members, their invitations and their shelves.

CREATE TABLE crews (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  is_shelf_open BOOLEAN NOT NULL DEFAULT TRUE, -- to every member's additions, and not only the leader's
  changes BIGINT NOT NULL DEFAULT 0, -- counting one locks the crew, and orders events without a clock
  created_at BIGINT NOT NULL
);

-- The member who was handed the lead has it. While there is none, the one who joined first does.
CREATE TABLE crew_members (
  crew TEXT NOT NULL REFERENCES crews ON DELETE CASCADE,
  player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  number BIGINT NOT NULL, -- the crew's changes when they joined
  was_handed_lead BOOLEAN NOT NULL DEFAULT FALSE,
  created_at BIGINT NOT NULL,
  PRIMARY KEY (crew, player)
);

CREATE INDEX crews_by_member ON crew_members (player, crew);

CREATE TABLE crew_invitations (
  crew TEXT NOT NULL REFERENCES crews ON DELETE CASCADE,
  id TEXT NOT NULL,
  code_hash BYTEA NOT NULL UNIQUE,
  seats BIGINT NOT NULL,
  seats_left BIGINT NOT NULL,
  expires_at BIGINT NOT NULL,
  PRIMARY KEY (crew, id)
);

-- Those whom an invitation no longer lets in: they have used it, or were removed while it was open.
CREATE TABLE crew_invitation_bars (
  crew TEXT NOT NULL,
  invitation TEXT NOT NULL,
  player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  was_removed BOOLEAN NOT NULL,
  PRIMARY KEY (crew, invitation, player),
  FOREIGN KEY (crew, invitation) REFERENCES crew_invitations ON DELETE CASCADE
);

CREATE INDEX crew_invitation_bars_by_player ON crew_invitation_bars (player);

CREATE TABLE crew_shelves (
  crew TEXT NOT NULL REFERENCES crews ON DELETE CASCADE,
  item TEXT NOT NULL REFERENCES items ON DELETE CASCADE,
  added_by TEXT REFERENCES players ON DELETE SET NULL,
  number BIGINT NOT NULL, -- the crew's changes when it was added
  PRIMARY KEY (crew, item)
);

CREATE INDEX shelves_by_item ON crew_shelves (item);
CREATE INDEX shelves_by_player ON crew_shelves (added_by);
