//! Backups: saving, merging and restoring them, and recovery from a damaged database.

pub(crate) mod merge;
mod pack;
mod pull_reader;
pub(crate) mod schema;
mod settings_file;
mod staged;
#[cfg(test)]
mod tests;
mod unpack;

use caper_messages::msg;
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    App, Failure, FailureCode, Result,
    app::Registry,
    files::{self, ItemKind, Kept, PendingDocument, StreamedReader, Ticket},
    storage::{
        auto_backups::{self, AutoBackup, BackupReason},
        migrations,
    },
};
pub(crate) use pack::LARGEST_ROW;
pub use settings_file::guard_settings;
pub(crate) use staged::score_again;
use staged::{Backup, BackupSummary};
pub(crate) use unpack::streamed_kind;

const ROUTINE_EVERY_MILLIS: u64 = 30 * 60 * 1000;

pub(crate) fn register(registry: &mut Registry) {
    registry.add(StreamedReader(|app| streamed_kind(app.registry, app.store.folder().staging())));
    files::on_keep(registry, |app, backup: &Backup| {
        backup.merge(app).map(|_| Kept::Item { kind: ItemKind::Backup, id: String::new() })
    });
    registry.command("backup.status", status);
    registry.command("backup.maintain", maintain);
    registry.command("backup.save", pack::back_up);
    registry.command("backup.openAutomatic", open_automatic);
    registry.command("backup.latestAutomatic", latest_automatic);
    registry.command("backup.describe", describe);
    registry.command("backup.restore", restore);
    registry.command("backup.merge", |app, ticket| with_backup(app, ticket, |backup| backup.merge(app)));
    registry.command("backup.startAfresh", start_afresh);
}

#[derive(Serialize, TS)]
struct BackupStatus {
    /// Why some work is only in memory, even after another try.
    unsaved: Option<Failure>,
    /// Newest first.
    snapshots: Vec<AutoBackup>,
}

fn status(app: &App, (): ()) -> Result<BackupStatus> {
    Ok(BackupStatus { unsaved: app.save_all().err(), snapshots: auto_backups::list(app.store.folder()) })
}

/// Tries again to save what the disk refused, and takes an automatic backup if one is due.
fn maintain(app: &App, (): ()) -> Result<()> {
    let (saved, now) = (app.save_all(), app.now());
    let latest = auto_backups::list(app.store.folder()).into_iter().next();
    if latest.is_none_or(|latest| latest.made_at.abs_diff(now) >= ROUTINE_EVERY_MILLIS) {
        app.store.take_auto_backup(BackupReason::Routine)?;
    }
    saved
}

fn open_automatic(app: &App, number: u32) -> Result<PendingDocument> {
    let found =
        auto_backups::list(app.store.folder()).into_iter().find(|automatic| automatic.number == number);
    let found = found.ok_or_else(|| Failure::gone(msg!("backup-not-found")))?;
    let backup = Backup::from_automatic(app, &found)?;
    Ok(files::hold(app, backup))
}

/// The newest automatic backup that is sound.
fn latest_automatic(app: &App, (): ()) -> Result<Option<PendingDocument>> {
    for automatic in auto_backups::list(app.store.folder()) {
        match Backup::from_automatic(app, &automatic) {
            Ok(backup) => return Ok(Some(files::hold(app, backup))),
            Err(failure) if failure.code == FailureCode::Disk => return Err(failure),
            Err(failure) => log::error!("backup {} is passed over: {failure}", automatic.number),
        }
    }
    Ok(None)
}

fn with_backup<T>(app: &App, ticket: Ticket, work: impl FnOnce(&Backup) -> Result<T>) -> Result<T> {
    work(files::held(app, ticket)?.downcast().ok_or_else(|| Failure::invalid(msg!("backup-other-kind")))?)
}

fn describe(app: &App, ticket: Ticket) -> Result<BackupSummary> {
    with_backup(app, ticket, |backup| Ok(backup.summary.clone()))
}

fn restore(app: &App, ticket: Ticket) -> Result<()> {
    with_backup(app, ticket, |backup| backup.restore(app))
}

fn start_afresh(app: &App, (): ()) -> Result<()> {
    if !app.store.is_damaged() {
        return Err(Failure::invalid(msg!("backup-data-is-sound")));
    }
    let mut empty = Connection::open_in_memory()?;
    migrations::apply(&mut empty, migrations::LATEST)?;
    app.store.replace(&empty)?;
    app.forget();
    Ok(())
}
