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
    if let Connection::Postgres(_) = db {
        // Copies that start together take turns.
        db.script("SELECT pg_advisory_xact_lock(hashtext('caper ' || current_schema()))")?;
    }
    db.script("CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)")?;
    let done: u32 = db.one("SELECT count(*) FROM migrations", &[])?;
    if done as usize > MIGRATIONS.len() {
        return Err(Refusal::fault("this database is from a later version of caper-server"));
    }
    for (number, migration) in (1_u32..).zip(MIGRATIONS).skip(done as usize) {
        db.script(migration)?;
        db.execute("INSERT INTO migrations (number) VALUES ($1)", &[&number])?;
    }
    Ok(())
}
