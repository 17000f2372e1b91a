//! The best stored run of a level, to race against.

use caper_rules::{
    game::Rules,
    heist::{Cell, Heist},
};
use rusqlite::OptionalExtension;
use serde::Serialize;
use ts_rs::TS;

use crate::{App, Result, play::load_run};

#[derive(Serialize, TS)]
pub(super) struct HeistGhost {
    run: String,
    /// Who made the run.
    name: String,
    /// Where the ghost is at each tick.
    cells: Vec<Cell>,
}

/// The quickest of the runs with the most stars, on the level with this digest.
pub(super) fn best(app: &App, level: String) -> Result<Option<HeistGhost>> {
    app.store.read(|db| {
        let best = db.query_row(
            "SELECT runs.id FROM runs LEFT JOIN profiles ON profiles.id = profile
             WHERE level = ? AND deleted_at IS NULL
             ORDER BY (stars >> 1 & 1) + (stars >> 2) DESC, measure, finished_at LIMIT 1",
            [level],
            |row| row.get::<_, String>(0),
        );
        let Some(run) = best.optional()? else { return Ok(None) };
        let file = load_run(db, &run)?;
        let cells = Heist::start(&file.puzzle.level::<Heist>()?)?.trail(&serde_json::from_str(&file.run)?);
        Ok(Some(HeistGhost { run, name: file.author, cells }))
    })
}
