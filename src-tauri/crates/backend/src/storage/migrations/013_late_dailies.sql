-- A daily job that is begun after its day is no part of a streak. The player's date decides that, and no
-- timestamp tells it.
ALTER TABLE job_attempts ADD COLUMN is_late INTEGER NOT NULL DEFAULT 0;
