//! Nothing lost: backups, the way back from a damaged database, and the log.

mod backup;
mod log_file;
mod merge;
mod pack;
mod schema;
mod settings_file;
#[cfg(test)]
mod tests;
mod unpack;

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    App, Failure, FailureCode, Result,
    app::Registry,
    files::{self, ItemKind, Kept, PendingDocument, StreamedReader, Ticket},
    storage::{
        self, migrations,
        snapshots::{self, Snapshot, SnapshotReason},
    },
};
use backup::{Backup, BackupSummary};
pub use log_file::keep_log;
pub use settings_file::guard_settings;
pub(crate) use unpack::streamed_kind;

const ROUTINE_EVERY_MILLIS: u64 = 30 * 60 * 1000;

pub(crate) fn register(registry: &mut Registry) {
    registry.add(StreamedReader(|app| streamed_kind(app.registry, app.store.staging())));
    files::on_keep(registry, |app, backup: &Backup| {
        backup.merge(app).map(|_| Kept::Item { kind: ItemKind::Backup, id: String::new() })
    });
    registry.command("safety.status", status);
    registry.command("safety.tend", tend);
    registry.command("safety.backUp", pack::back_up);
    registry.command("safety.openSnapshot", open_snapshot);
    registry.command("safety.latestSnapshot", latest_snapshot);
    registry.command("safety.describe", describe);
    registry.command("safety.restore", restore);
    registry.command("safety.merge", |app, ticket| with_backup(app, ticket, |backup| backup.merge(app)));
    registry.command("safety.startAfresh", start_afresh);
    registry.command("safety.report", log_file::report);
    registry.command("safety.saveLog", log_file::save);
}

#[derive(Serialize, TS)]
struct SafetyStatus {
    /// Why some work is only in memory, even after another try.
    unsaved: Option<Failure>,
    /// Newest first.
    snapshots: Vec<Snapshot>,
}

fn status(app: &App, (): ()) -> Result<SafetyStatus> {
    Ok(SafetyStatus { unsaved: app.save_all().err(), snapshots: snapshots::list(app.store.folder()) })
}

/// Tries again to save what the disk refused, and takes an automatic backup if one is due.
fn tend(app: &App, (): ()) -> Result<()> {
    let (saved, now) = (app.save_all(), app.now());
    let latest = snapshots::list(app.store.folder()).into_iter().next();
    if latest.is_none_or(|latest| latest.made_at.abs_diff(now) >= ROUTINE_EVERY_MILLIS) {
        app.store.snapshot(SnapshotReason::Routine, now)?;
    }
    saved
}

fn open_snapshot(app: &App, number: u32) -> Result<PendingDocument> {
    let found = snapshots::list(app.store.folder()).into_iter().find(|snapshot| snapshot.number == number);
    let backup = Backup::from_snapshot(app, &found.ok_or_else(|| Failure::not_found("That backup"))?)?;
    Ok(files::hold(app, backup))
}

/// The newest automatic backup that is sound.
fn latest_snapshot(app: &App, (): ()) -> Result<Option<PendingDocument>> {
    for snapshot in snapshots::list(app.store.folder()) {
        match Backup::from_snapshot(app, &snapshot) {
            Ok(backup) => return Ok(Some(files::hold(app, backup))),
            Err(failure) if failure.code == FailureCode::Disk => return Err(failure),
            Err(failure) => log::error!("backup {} is passed over: {failure}", snapshot.number),
        }
    }
    Ok(None)
}

fn with_backup<T>(app: &App, ticket: Ticket, work: impl FnOnce(&Backup) -> Result<T>) -> Result<T> {
    work(files::held(app, ticket)?.downcast().ok_or_else(|| Failure::invalid("This is no backup."))?)
}

fn describe(app: &App, ticket: Ticket) -> Result<BackupSummary> {
    with_backup(app, ticket, |backup| Ok(backup.summary.clone()))
}

fn restore(app: &App, ticket: Ticket) -> Result<()> {
    with_backup(app, ticket, |backup| backup.restore(app))
}

fn start_afresh(app: &App, (): ()) -> Result<()> {
    if !app.store.is_damaged() {
        return Err(Failure::invalid("The saved data is sound, so it stays."));
    }
    let empty = storage::staged_file(&app.store.staging())?;
    migrations::apply(&mut Connection::open(&empty)?, migrations::LATEST)?;
    app.store.replace(&empty)?;
    app.forget();
    Ok(())
}
