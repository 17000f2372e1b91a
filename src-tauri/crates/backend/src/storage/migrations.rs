//! The numbered steps from an empty database to today's. A released step is never edited.

use rusqlite::Connection;

use crate::{Failure, FailureCode, Result};

const MIGRATIONS: &[&str] = &[
    include_str!("migrations/001_play.sql"),
    include_str!("migrations/002_forgery.sql"),
    include_str!("migrations/003_aliases.sql"),
    include_str!("migrations/004_heist.sql"),
    include_str!("migrations/005_street.sql"),
    include_str!("migrations/006_jobs.sql"),
];

pub(super) fn apply(connection: &mut Connection) -> Result<()> {
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let Some(pending) = MIGRATIONS.get(version as usize..) else {
        let message = "Your saved data is from a later version. Update Caper to open this.";
        return Err(Failure::new(FailureCode::TooNew, message));
    };
    if !pending.is_empty() {
        let transaction = connection.transaction()?;
        for migration in pending {
            transaction.execute_batch(migration)?;
        }
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        transaction.commit()?;
    }
    Ok(())
}
