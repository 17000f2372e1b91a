//! The way to the `online_` tables, which are about one account at a time.

use caper_messages::msg;
use rusqlite::Connection;

use super::membership::Membership;
use crate::{App, Failure, FailureCode, Result, storage};

impl Membership {
    /// As [`storage::Store::read`], on tables that hold nothing meant for another account.
    pub fn read<T>(&self, app: &App, read: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        if !app.store.read(|db| self.owns_tables(db))? {
            return self.write(app, read);
        }
        app.store.read(|db| if self.owns_tables(db)? { read(db) } else { Err(has_left()) })
    }

    /// As [`storage::Store::write`]. It fails if the device has since joined another account.
    pub fn write<T>(&self, app: &App, write: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        app.store.write(|db| {
            if !self.owns_tables(db)? {
                Self::find(app).filter(|joined| joined.account() == self.account()).ok_or_else(has_left)?;
                storage::empty_device_tables(db)?;
                db.execute("INSERT INTO online_account (server, player) VALUES (?, ?)", self.account())?;
            }
            write(db)
        })
    }

    fn owns_tables(&self, db: &Connection) -> Result<bool> {
        let sql = "SELECT 1 FROM online_account WHERE server = ? AND player = ?";
        Ok(db.prepare_cached(sql)?.exists(self.account())?)
    }

    fn account(&self) -> [&str; 2] {
        [&self.server, &self.player.id]
    }
}

fn has_left() -> Failure {
    Failure::new(FailureCode::SignedOut, msg!("online-not-joined"))
}
