//! A level's stored solutions, to look at and to reopen.

use caper_formats::design::THUMBNAIL_SIDE;
use caper_rules::{
    game::Stars,
    shadow::{Design, Shadow},
};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    App, Result,
    play::{self, IS_NO_TRIAL, OFFERED_RUNS, build_of, sealed_runs},
};

/// How many of a level's latest runs are looked at, beside the best for each star.
const LATEST_RUNS: u32 = 48;

/// A winning build.
#[derive(Serialize, TS)]
pub(super) struct GalleryEntry {
    /// For `play.open` and `play.shareRun`.
    run: String,
    name: String,
    stars: Stars,
    blocks: u32,
    millis: i64,
    /// The build, shrunk if it is large.
    thumbnail: Design,
}

/// The different builds that have won the level with this digest, newest first. There are none while
/// they would give away its figure.
pub(super) fn solutions(app: &App, level: String) -> Result<Vec<GalleryEntry>> {
    let runs: Vec<(String, u8, i64)> = app.store.read(|db| {
        let mut select = db.prepare(&format!(
            "SELECT id, stars, millis FROM (
               SELECT runs.id, stars, millis,
                      row_number() OVER (ORDER BY finished_at DESC, runs.rowid DESC) AS age,
                      row_number() OVER (PARTITION BY stars ORDER BY assisted, measure, millis) AS rank
               FROM {OFFERED_RUNS} AND {IS_NO_TRIAL}
             ) WHERE age <= ? OR rank = 1 ORDER BY age"
        ))?;
        let values = (&level, sealed_runs(app, db)?, LATEST_RUNS);
        Ok(select.query_map(values, |row| row.try_into())?.collect::<Result<_, _>>()?)
    })?;
    let (mut entries, mut shown) = (Vec::new(), Vec::new());
    for (run, stars, millis) in runs {
        let file = app.store.read(|db| play::load_run(db, &run))?;
        if app.store.read(|db| play::veiled(db, &file.level))?.is_some() {
            break;
        }
        let figure = file.level.typed::<Shadow>()?.figure().map(|figure| figure.design.clone());
        let build = (file.author.clone(), figure.map_or_else(|| build_of(&file), Ok)?);
        if !shown.contains(&build) {
            let (name, design) = &build;
            entries.push(GalleryEntry {
                run,
                name: name.clone(),
                stars: Stars::from_bits(stars),
                blocks: design.count() as u32,
                millis,
                thumbnail: design.fitted(THUMBNAIL_SIDE),
            });
            shown.push(build);
        }
    }
    Ok(entries)
}

/// What one of the player's own wins has to show, and its name: the level's figure, or else the build.
pub(super) fn trophy_of(app: &App, run: &str) -> Result<(String, Design)> {
    let file = app.store.read(|db| play::load_run(db, run))?;
    Ok(match file.level.typed::<Shadow>()?.figure().filter(|figure| !figure.name.is_empty()) {
        Some(figure) => (figure.name.clone(), figure.design.clone()),
        None => (file.level.title.clone(), build_of(&file)?),
    })
}
