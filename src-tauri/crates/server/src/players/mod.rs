//! Accounts and their devices.

mod account;
mod devices;
mod export;
mod faces;
mod holdings;
mod invitations;
mod joining;
mod recovery;

use caper_api::players::PlayerCard;
use caper_messages::{FailureCode, msg};

use crate::{
    Refusal, Result,
    config::Limits,
    database::{Columns, Connection, FromRow},
    routes::Routes,
};
pub use devices::note_seen;

/// The columns that a query selects for a [`PlayerCard`].
pub const CARD: &str = "players.id, players.name, players.face";

impl FromRow for PlayerCard {
    fn from_row(row: &mut Columns) -> Result<Self> {
        let (id, name, face) = FromRow::from_row(row)?;
        Ok(Self { id, name, face })
    }
}

pub fn routes() -> Routes {
    let parts = [account::routes, devices::routes, export::routes, faces::routes, recovery::routes];
    parts.iter().fold(joining::routes(), |all, part| all.merge(part()))
}

/// Makes a player's other transactions wait for this one, on every copy of the server.
pub fn lock(db: &mut Connection, player: &str) -> Result<()> {
    add_bytes(db, player, 0).map(drop)
}

/// Counts `bytes` towards what a player stores, or with fewer than none, takes them off. It also [`lock`]s.
pub fn charge(db: &mut Connection, player: &str, bytes: i64, limits: &Limits) -> Result<()> {
    let megabytes = limits.storage_mb;
    if add_bytes(db, player, bytes)? > i64::from(megabytes) << 20 && bytes > 0 {
        return Err(Refusal::new(FailureCode::TooLarge, msg!("online-storage-full", megabytes)));
    }
    Ok(())
}

fn add_bytes(db: &mut Connection, player: &str, bytes: i64) -> Result<i64> {
    let sql = "UPDATE players SET stored_bytes = stored_bytes + $2 WHERE id = $1 RETURNING stored_bytes";
    db.optional(sql, &[&player, &bytes])?.ok_or_else(Refusal::signed_out)
}
