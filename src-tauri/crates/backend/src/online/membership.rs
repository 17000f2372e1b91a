//! The server that this device has joined.
//!
//! It has a file of its own, so a backup never holds the token, and restoring one signs nobody out.

use caper_api::players::PlayerCard;
use caper_messages::msg;
use parking_lot::ReentrantMutex;
use serde::{Deserialize, Serialize};

use crate::{App, Failure, FailureCode, Result, storage::SideFile};

const FILE: SideFile = SideFile { name: "online.sqlite", table: "membership" };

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

static FILE_IN_USE: ReentrantMutex<()> = ReentrantMutex::new(());

impl Membership {
    /// A file that cannot be read counts as none, so that the player can join again.
    pub fn find(app: &App) -> Option<Self> {
        let _alone = FILE_IN_USE.lock();
        FILE.read(app.store.folder())
    }

    /// Under the lock for a child, the device acts as if it had joined nothing.
    pub fn in_use(app: &App) -> Option<Self> {
        Self::find(app).filter(|_| !app.gate.is_shut())
    }

    pub fn required(app: &App) -> Result<Self> {
        app.gate.check()?;
        Self::find(app).ok_or_else(|| Failure::new(FailureCode::SignedOut, msg!("online-not-joined")))
    }

    pub fn save(&self, app: &App) -> Result<()> {
        let _alone = FILE_IN_USE.lock();
        FILE.write(app.store.folder(), self)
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
            Some(stored) if stored.token == self.token => FILE.remove(app.store.folder()),
            _ => Ok(()),
        }
    }
}
