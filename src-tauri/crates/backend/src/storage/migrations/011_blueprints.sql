-- The table of the heist editor's drafts now holds those of the other editors too.

ALTER TABLE blueprints ADD COLUMN subject TEXT NOT NULL DEFAULT 'heist'; -- a game, or 'job'
