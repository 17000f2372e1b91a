-- The workshop's designs. A design is its base with its edits applied, so that saving one block
-- does not rewrite all the others.

CREATE TABLE designs (
  id TEXT PRIMARY KEY,
  profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
  name TEXT NOT NULL,
  base TEXT NOT NULL, -- an id in design_bases
  edits TEXT NOT NULL, -- a short list of inputs
  updated_at INTEGER NOT NULL,
  deleted_at INTEGER
) STRICT;

CREATE INDEX designs_by_player ON designs (profile, updated_at);

-- A base is replaced and never changed, so a merged backup cannot pair edits with the wrong one.
CREATE TABLE design_bases (
  id TEXT PRIMARY KEY,
  design TEXT NOT NULL REFERENCES designs ON DELETE CASCADE,
  body TEXT NOT NULL
) STRICT;

CREATE INDEX bases_by_design ON design_bases (design);
