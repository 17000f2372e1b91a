//! A hook for each of the campaign's jobs, and whether its prize is back.

use caper_rules::jobs::{self, Prize};
use serde::Serialize;
use ts_rs::TS;

use crate::{App, Result, player};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MuseumTreasure")]
pub(super) struct Treasure {
    /// The id of the job that brings it back.
    job: &'static str,
    /// That job's.
    title: String,
    prize: Prize,
    is_back: bool,
    /// Whether it is back, and the player has not seen it yet.
    is_new: bool,
}

/// In the campaign's order.
pub(super) fn list(app: &App, (): ()) -> Result<Vec<Treasure>> {
    app.store.read(|db| {
        let profile = player::current_id(db)?;
        let finished = player::finished_jobs(app, db, &profile)?;
        let mut seen = db.prepare_cached("SELECT 1 FROM museum_seen WHERE profile = ? AND job = ?")?;
        let treasures = jobs::campaign().iter().map(|&(job, jobs::Job { ref story, .. })| {
            let is_back = finished.contains(job);
            let is_new = is_back && !seen.exists([&profile, job])?;
            Ok(Treasure { job, title: story.title.clone(), prize: story.prize, is_back, is_new })
        });
        treasures.collect()
    })
}

/// Notes that the treasures of these jobs were shown. One that is not back stays news.
pub(super) fn see(app: &App, jobs: Vec<String>) -> Result<()> {
    app.store.write(|db| {
        let profile = player::current_id(db)?;
        for job in player::finished_jobs(app, db, &profile)?.iter().filter(|job| jobs.contains(job)) {
            db.execute("INSERT OR IGNORE INTO museum_seen (profile, job) VALUES (?, ?)", [&profile, job])?;
        }
        Ok(())
    })
}
