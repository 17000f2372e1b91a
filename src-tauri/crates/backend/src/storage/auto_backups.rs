//! Automatic backups: checked copies of the database, named `backups/<number>-<reason>-<time>.sqlite`.
//!
//! They are ordered by number, because the clock may jump.

use std::cmp::Reverse;

use rusqlite::Connection;
use serde::Serialize;
use strum::{Display, EnumString};
use ts_rs::TS;

use super::{Folder, TempDatabase, file};
use crate::{Access, Result};

const FOLDER: &str = "backups";
const KEPT_FOR_EACH_REASON: usize = 5;
const DAY_MILLIS: i64 = 24 * 60 * 60 * 1000;

/// Why an automatic backup was taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, Display, EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum BackupReason {
    /// The last of a day's play.
    Routine,
    /// The schema was about to change.
    Update,
    /// Another backup was about to be merged.
    Import,
    /// Another backup was about to be restored.
    Restore,
}

impl BackupReason {
    /// How many such backups are kept. What a restore replaced may be nowhere else, so it always stays.
    fn kept(self) -> usize {
        if self == Self::Restore { usize::MAX } else { KEPT_FOR_EACH_REASON }
    }
}

/// An automatic backup.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct AutoBackup {
    pub number: u32,
    pub reason: BackupReason,
    pub made_at: i64,
}

impl AutoBackup {
    pub fn open(&self, folder: &Folder) -> Result<Connection> {
        folder.child(FOLDER).open(&self.name(), Access::ReadOnly)
    }

    fn name(&self) -> String {
        format!("{}-{}-{}.sqlite", self.number, self.reason, self.made_at)
    }

    fn from_name(name: &str) -> Option<Self> {
        let (number, rest) = name.strip_suffix(".sqlite")?.split_once('-')?;
        let (reason, made_at) = rest.split_once('-')?;
        Some(Self {
            number: number.parse().ok()?,
            reason: reason.parse().ok()?,
            made_at: made_at.parse().ok()?,
        })
    }

    fn supersedes(&self, older: &Self) -> bool {
        self.reason == BackupReason::Routine && self.made_at / DAY_MILLIS == older.made_at / DAY_MILLIS
    }
}

/// Newest first.
pub(crate) fn list(folder: &Folder) -> Vec<AutoBackup> {
    let mut all =
        Vec::from_iter(folder.child(FOLDER).list().iter().filter_map(|name| AutoBackup::from_name(name)));
    all.sort_by_key(|backup| Reverse(backup.number));
    all
}

/// Older ones are deleted only once this one is whole and sound, so damage never pushes out a good one.
pub(super) fn take(db: &Connection, folder: &Folder, reason: BackupReason, now: i64) -> Result<()> {
    let staged = TempDatabase::new(folder.staging());
    file::copy(db, &mut staged.open(Access::CreatePrivate)?)?;

    let earlier = list(folder);
    let number = earlier.first().map_or(1, |latest| latest.number.saturating_add(1));
    let (newest, backups) = (AutoBackup { number, reason, made_at: now }, folder.child(FOLDER));
    staged.move_to(&backups, &newest.name())?;

    let alike = earlier.into_iter().filter(|older| older.reason == reason);
    let (superseded, others): (Vec<_>, Vec<_>) = alike.partition(|older| newest.supersedes(older));
    for surplus in superseded.iter().chain(others.iter().skip(reason.kept() - 1)) {
        if let Err(error) = backups.remove(&surplus.name()) {
            log::warn!("an old backup was not deleted: {error}");
        }
    }
    Ok(())
}
