//! The numbered steps from an empty database to today's. A released step is never edited.

use super::Connection;
use crate::{Refusal, Result};

const MIGRATIONS: &[&str] = &[
    include_str!("migrations/001_players.sql"),
    include_str!("migrations/002_levels.sql"),
    include_str!("migrations/003_gallery.sql"),
    include_str!("migrations/004_crews.sql"),
    include_str!("migrations/005_sync.sql"),
];

/// Call it in a transaction.
pub fn apply(db: &mut Connection) -> Result<()> {
    apply_first(db, MIGRATIONS.len())
}

/// Stops at the schema that an earlier version had.
pub fn apply_first(db: &mut Connection, steps: usize) -> Result<()> {
    if let Connection::Postgres(_) = db {
        // Copies that start together take turns.
        db.script("SELECT pg_advisory_xact_lock(hashtext('caper ' || current_schema()))")?;
    }
    db.script("CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)")?;
    for (number, migration) in (1_u32..).zip(MIGRATIONS).take(steps).skip(done(db)?) {
        db.script(migration)?;
        db.execute("INSERT INTO migrations (number) VALUES ($1)", &[&number])?;
    }
    Ok(())
}

/// How many steps have been applied.
pub fn done(db: &mut Connection) -> Result<usize> {
    let done = db.one::<u32>("SELECT count(*) FROM migrations", &[])? as usize;
    if done > MIGRATIONS.len() {
        return Err(Refusal::fault("this database is from a later version of caper-server"));
    }
    Ok(done)
}

pub fn have_begun(db: &mut Connection) -> Result<bool> {
    let sql = match db {
        Connection::Sqlite(_) => "SELECT 1 FROM sqlite_schema WHERE name = 'migrations'",
        Connection::Postgres(_) => "SELECT 1 WHERE to_regclass('migrations') IS NOT NULL",
    };
    db.exists(sql, &[])
}
