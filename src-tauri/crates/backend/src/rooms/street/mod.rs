//! The Street: trending topics in a physics tank, with a timeline of the last day.

mod catch_up;
mod lineup;
mod marks;
mod past;
mod radio;
mod story;
mod tank;
mod timeline;

use serde::Serialize;
use ts_rs::TS;

use crate::{
    App, Result,
    app::{OnOpen, Registry},
    work::AppendOnlyTable,
};

pub(crate) fn register(registry: &mut Registry) {
    registry.add(OnOpen(radio::start));
    // The sources are not merged: a merge must not turn one on.
    for name in ["street_topics", "street_rankings", "street_snapshots", "street_archived"] {
        registry.add(AppendOnlyTable::named(name));
    }
    registry.add(marks::MARKS);
    registry.add(marks::TRASH);
    registry.command("street.status", status);
    registry.command("street.tune", radio::tune);
    registry.command("street.retry", radio::retry);
    registry.command("street.setArchive", catch_up::set_archive);
    registry.command("street.enter", tank::enter);
    registry.command("street.show", tank::show);
    registry.command("street.labels", tank::labels);
    registry.command("street.tick", tank::tick);
    registry.command("street.story", story::tell);
    registry.command("street.voices", story::voices);
    registry.command("street.openLink", story::open_link);
    registry.command("street.mark", marks::mark);
    registry.command("street.list", marks::list);
}

/// The state of the sources and of the timeline.
#[derive(Serialize, TS)]
struct StreetStatus {
    now: i64,
    sources: Vec<radio::StreetSource>,
    archive: catch_up::StreetArchive,
    /// The first and last time of each unbroken run of snapshots, oldest first.
    spans: Vec<(i64, i64)>,
    /// The parts of `spans` that are an archive's.
    archived: Vec<(i64, i64)>,
    /// The time between two snapshots.
    step: i64,
}

fn status(app: &App, (): ()) -> Result<StreetStatus> {
    radio::beat(app);
    let spans = past::read(app, |_, past| past.spans())?;
    Ok(StreetStatus {
        now: app.now(),
        sources: radio::sources(app)?,
        archive: catch_up::status(app)?,
        spans: spans.all,
        archived: spans.archived,
        step: crate::trends::SNAPSHOT_EVERY,
    })
}
