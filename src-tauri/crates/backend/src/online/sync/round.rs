//! One round of sync, and its way to the database.

use caper_messages::msg;
use rusqlite::{Connection, params};

use crate::{
    App, Failure, FailureCode, Result,
    online::{client::Client, membership::Membership},
    storage,
};

pub(super) struct Round<'a> {
    pub app: &'a App,
    pub membership: &'a Membership,
    /// How far this device has read.
    pub cursor: Option<String>,
    /// That of the row in `online_sync`.
    id: String,
}

impl<'a> Round<'a> {
    pub fn begin(app: &'a App, membership: &'a Membership) -> Result<Self> {
        let (id, cursor) = membership.write(app, |db| {
            let sql = "INSERT INTO online_sync (id) SELECT ? WHERE NOT EXISTS (SELECT 1 FROM online_sync)";
            db.execute(sql, [storage::new_id()])?;
            Ok(db.query_row("SELECT id, cursor FROM online_sync", [], |row| row.try_into())?)
        })?;
        Ok(Self { app, membership, cursor, id })
    }

    /// Leaving ends a round, even with a server that would go on answering.
    pub fn client(&self) -> Result<Client<'a>> {
        Membership::required(self.app)?;
        Client::of(self.app, self.membership)
    }

    pub fn read<T>(&self, read: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.app.store.read(|db| self.check(db).and_then(|()| read(db)))
    }

    pub fn write<T>(&self, write: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.app.store.write(|db| self.check(db).and_then(|()| write(db)))
    }

    /// Moves the cursor, in one transaction with what follows from the move.
    pub fn advance(
        &mut self,
        cursor: Option<String>,
        write: impl FnOnce(&Connection) -> Result<()>,
    ) -> Result<()> {
        self.write(|db| {
            db.execute("UPDATE online_sync SET cursor = ?1 WHERE cursor IS NOT ?1", [&cursor])?;
            write(db)
        })?;
        self.cursor = cursor;
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        self.write(|db| {
            Ok(db.execute("UPDATE online_sync SET synced_at = ?", params![self.app.now()]).map(drop)?)
        })
    }

    /// A backup may be restored, or another account joined, while a request is under way. Its answer
    /// then says nothing of the data that is here now.
    fn check(&self, db: &Connection) -> Result<()> {
        let is_same = db.prepare_cached("SELECT 1 FROM online_sync WHERE id = ?")?.exists([&self.id])?;
        if is_same { Ok(()) } else { Err(Failure::new(FailureCode::Busy, msg!("storage-in-use"))) }
    }
}
