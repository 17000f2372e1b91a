//! The numbered steps from an empty database to today's. A released step is never edited.

use caper_messages::msg;
use rusqlite::Connection;

use crate::{Failure, FailureCode, Result};

const MIGRATIONS: &[&str] = &[
    include_str!("migrations/001_play.sql"),
    include_str!("migrations/002_forgery.sql"),
    include_str!("migrations/003_aliases.sql"),
    include_str!("migrations/004_heist.sql"),
    include_str!("migrations/005_street.sql"),
    include_str!("migrations/006_jobs.sql"),
    include_str!("migrations/007_versions.sql"),
    include_str!("migrations/008_online.sql"),
    include_str!("migrations/009_museum.sql"),
    include_str!("migrations/010_plans.sql"),
    include_str!("migrations/011_blueprints.sql"),
    include_str!("migrations/012_trials.sql"),
    include_str!("migrations/013_late_dailies.sql"),
];

/// The version of today's schema.
pub(crate) const LATEST: u32 = MIGRATIONS.len() as u32;

/// How many steps `db` has taken. It is refused if it has taken more than this Caper knows.
pub(crate) fn version(db: &Connection) -> Result<u32> {
    let version: i32 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let version = u32::try_from(version).map_err(|_| Failure::damaged())?;
    if version > LATEST {
        return Err(Failure::new(FailureCode::TooNew, msg!("storage-too-new")));
    }
    Ok(version)
}

/// Brings `db` up to the version `target`: all the way, or not at all.
pub(crate) fn apply(db: &mut Connection, target: u32) -> Result<()> {
    let pending = MIGRATIONS.get(version(db)? as usize..target as usize).unwrap_or_default();
    if pending.is_empty() {
        return Ok(());
    }
    super::version::add_digests(db)?;
    super::transact(db, |db| {
        pending.iter().try_for_each(|migration| db.execute_batch(migration))?;
        Ok(db.pragma_update(None, "user_version", target)?)
    })
}
