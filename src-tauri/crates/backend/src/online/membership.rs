//! The server that this device has joined.
//!
//! It has a file of its own, so a backup never holds the token, and restoring one signs nobody out.

use caper_api::players::PlayerCard;
use caper_messages::msg;
use parking_lot::ReentrantMutex;
use serde::{Deserialize, Serialize};

use crate::{Access, App, Failure, FailureCode, Result, storage::TempDatabase};

/// A database, since that is the kind of file that every [`crate::Disk`] can write.
const FILE: &str = "online.sqlite";

/// It is not `Debug`, so that its token cannot reach a log.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Membership {
    /// Its address, which ends in a slash.
    pub server: String,
    /// What its host calls it.
    pub server_name: Option<String>,
    pub token: String,
    pub device: String,
    pub player: PlayerCard,
    /// The profile that the account appears as. Only its wins go to the boards.
    pub alias: String,
}

/// A browser allows one connection to a file.
static FILE_IN_USE: ReentrantMutex<()> = ReentrantMutex::new(());

impl Membership {
    /// A file that cannot be read counts as none, so that the player can join again.
    pub fn find(app: &App) -> Option<Self> {
        let (_alone, folder) = (FILE_IN_USE.lock(), app.store.folder());
        if folder.is_missing_or_empty(FILE) {
            return None;
        }
        let read = || -> Result<Self> {
            let db = folder.open(FILE, Access::ReadOnly)?;
            Ok(serde_json::from_value(db.query_row("SELECT body FROM membership", [], |row| row.get(0))?)?)
        };
        read().inspect_err(|failure| log::warn!("{FILE} is passed over: {failure}")).ok()
    }

    pub fn required(app: &App) -> Result<Self> {
        Self::find(app).ok_or_else(|| Failure::new(FailureCode::SignedOut, msg!("online-not-joined")))
    }

    pub fn save(&self, app: &App) -> Result<()> {
        let (_alone, folder) = (FILE_IN_USE.lock(), app.store.folder());
        let staged = TempDatabase::new(folder.staging());
        staged
            .open(Access::CreatePrivate)?
            .execute("CREATE TABLE membership AS SELECT ? AS body", [serde_json::to_string(self)?])?;
        Ok(staged.move_to(folder, FILE)?)
    }

    /// Saves a change, unless the device has left since this was read.
    pub fn update(&self, app: &App) -> Result<()> {
        let _alone = FILE_IN_USE.lock();
        match Self::find(app) {
            Some(stored) if stored.token == self.token && stored != *self => self.save(app),
            _ => Ok(()),
        }
    }

    pub fn end(&self, app: &App) -> Result<()> {
        let _alone = FILE_IN_USE.lock();
        match Self::find(app) {
            Some(stored) if stored.token == self.token => Ok(app.store.folder().remove(FILE)?),
            _ => Ok(()),
        }
    }
}
