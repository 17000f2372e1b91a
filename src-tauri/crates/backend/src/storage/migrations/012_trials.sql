-- An attempt may now be the trial of a job's draft. SQLite changes a constraint only with its column.

DROP INDEX attempts_by_player;
ALTER TABLE job_attempts RENAME COLUMN origin TO old_origin;
ALTER TABLE job_attempts ADD COLUMN origin TEXT NOT NULL DEFAULT 'shared'
  CHECK (origin IN ('campaign', 'daily', 'topic', 'shared', 'trial'));
UPDATE job_attempts SET origin = old_origin;
ALTER TABLE job_attempts DROP COLUMN old_origin;

CREATE INDEX attempts_by_player ON job_attempts (profile, origin, job, begun_at);
