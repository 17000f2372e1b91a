-- The editable side of a profile's alias. Its name and its finished portrait are in `profiles`.

CREATE TABLE aliases (
  profile TEXT PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
  layers TEXT NOT NULL, -- JSON, as in an alias file
  ink TEXT NOT NULL -- likewise
) STRICT;
