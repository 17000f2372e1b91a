-- What this device and its server have told each other. A table whose name starts with `online_` is
-- the device's alone: it is in no exported backup and no merge, and a restore empties it. So does
-- joining another account. Reach these tables through `Membership::read` and `Membership::write`.

-- The account that the other tables are about.
CREATE TABLE online_account (
  server TEXT NOT NULL,
  player TEXT NOT NULL,
  PRIMARY KEY (server, player)
) STRICT;
