//! The Street: trending topics in a physics tank, with a timeline of the last day, or else the town's talk.

mod backfill;
mod details;
mod marks;
mod past;
mod platform;
mod scheduler;
mod selection;
mod tank;
mod timeline;
mod town;

use serde::Serialize;
use ts_rs::TS;

use crate::{
    App, Result,
    app::{OnOpen, Registry},
    lock::OnLockChange,
    work::AppendOnlyTable,
};

pub(crate) fn register(registry: &mut Registry) {
    registry.add(OnOpen(scheduler::start));
    registry.add(OnLockChange(scheduler::drop_requests));
    // The sources are not merged: a merge must not turn one on.
    for name in ["street_topics", "street_rankings", "street_snapshots", "street_archived"] {
        registry.add(AppendOnlyTable { is_synced: false, ..AppendOnlyTable::named(name) });
    }
    registry.add(marks::MARKS);
    registry.add(marks::TRASH);
    registry.command("street.status", status);
    registry.command("street.setSource", scheduler::set_source);
    registry.command("street.retry", scheduler::retry);
    registry.command("street.setArchive", backfill::set_archive);
    registry.command("street.enter", tank::enter);
    registry.command("street.show", tank::show);
    registry.command("street.labels", tank::labels);
    registry.command("street.tick", tank::tick);
    registry.command("street.details", details::get);
    registry.waiting_command("street.comments", details::comments);
    registry.command("street.openLink", details::open_link);
    registry.command("street.mark", marks::mark);
    registry.command("street.list", marks::list);
}

/// The state of the sources and of the timeline.
#[derive(Serialize, TS)]
struct StreetStatus {
    now: i64,
    sources: Vec<scheduler::StreetSource>,
    archive: backfill::StreetArchive,
    /// The first and last time of each unbroken run of snapshots, oldest first.
    spans: Vec<(i64, i64)>,
    /// The parts of `spans` that are an archive's.
    archived: Vec<(i64, i64)>,
    /// The time between two snapshots.
    step: i64,
}

fn status(app: &App, (): ()) -> Result<StreetStatus> {
    scheduler::run_due(app);
    let spans = past::read(app, |_, past| past.spans())?;
    Ok(StreetStatus {
        now: app.now(),
        sources: scheduler::sources(app)?,
        archive: backfill::status(app)?,
        spans: spans.all,
        archived: spans.archived,
        step: caper_trends::SNAPSHOT_EVERY,
    })
}
