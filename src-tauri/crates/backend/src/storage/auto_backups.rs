//! Automatic backups: checked copies of the database, named `backups/<number>-<reason>-<time>.sqlite`.
//!
//! They are ordered by number, because the clock may jump.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::file;
use crate::Result;

const KEPT_FOR_EACH_REASON: usize = 5;
const DAY_MILLIS: i64 = 24 * 60 * 60 * 1000;

/// Why an automatic backup was taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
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
    fn name(self) -> &'static str {
        match self {
            Self::Routine => "routine",
            Self::Update => "update",
            Self::Import => "import",
            Self::Restore => "restore",
        }
    }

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
    pub fn path(&self, folder: &Path) -> PathBuf {
        backups_folder(folder).join(format!("{}-{}-{}.sqlite", self.number, self.reason.name(), self.made_at))
    }

    fn from_name(name: &str) -> Option<Self> {
        use BackupReason::{Import, Restore, Routine, Update};
        let (number, rest) = name.strip_suffix(".sqlite")?.split_once('-')?;
        let (reason, made_at) = rest.split_once('-')?;
        Some(Self {
            number: number.parse().ok()?,
            reason: [Routine, Update, Import, Restore].into_iter().find(|known| known.name() == reason)?,
            made_at: made_at.parse().ok()?,
        })
    }

    fn supersedes(&self, older: &Self) -> bool {
        self.reason == BackupReason::Routine && self.made_at / DAY_MILLIS == older.made_at / DAY_MILLIS
    }
}

fn backups_folder(folder: &Path) -> PathBuf {
    folder.join("backups")
}

/// Newest first.
pub(crate) fn list(folder: &Path) -> Vec<AutoBackup> {
    let entries = fs::read_dir(backups_folder(folder)).into_iter().flatten().flatten();
    let mut all =
        Vec::from_iter(entries.filter_map(|entry| AutoBackup::from_name(entry.file_name().to_str()?)));
    all.sort_by_key(|automatic| Reverse(automatic.number));
    all
}

/// Older ones are deleted only once this one is whole and sound, so damage never pushes out a good one.
pub(super) fn take(db: &Connection, folder: &Path, reason: BackupReason, now: i64) -> Result<()> {
    let staged = file::staged_file(&file::staging(folder))?;
    file::copy(db, &mut Connection::open(&staged)?)?;

    let earlier = list(folder);
    let number = earlier.first().map_or(1, |latest| latest.number.saturating_add(1));
    let automatic = AutoBackup { number, reason, made_at: now };
    fs::create_dir_all(backups_folder(folder))?;
    staged.persist(automatic.path(folder)).map_err(|failed| failed.error)?;

    let alike = earlier.into_iter().filter(|older| older.reason == reason);
    let (superseded, others): (Vec<_>, Vec<_>) = alike.partition(|older| automatic.supersedes(older));
    for surplus in superseded.iter().chain(others.iter().skip(reason.kept() - 1)) {
        if let Err(error) = fs::remove_file(surplus.path(folder)) {
            log::warn!("an old backup was not deleted: {error}");
        }
    }
    Ok(())
}
