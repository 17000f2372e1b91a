//! A run to race against: a level's best stored one, or another player's.

use caper_formats::RunFile;
use caper_rules::{
    game::Rules,
    heist::{Cell, Heist},
};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    App, Result,
    files::Ticket,
    play::{IS_NO_TRIAL, OFFERED_RUNS, held_run, load_run, sealed_runs},
};

#[derive(Serialize, TS)]
pub(super) struct HeistGhost {
    /// Empty for a run that is not stored.
    run: String,
    /// Who made the run.
    name: String,
    /// Where the ghost is at each tick.
    cells: Vec<Cell>,
    /// The same for its partner, if it has one.
    partner: Vec<Cell>,
}

/// The quickest of the runs with the most stars that still replays, on the level with this digest.
/// An assisted run is the ghost only while there is no other.
pub(super) fn best(app: &App, level: String) -> Result<Option<HeistGhost>> {
    app.store.read(|db| {
        let mut select = db.prepare(&format!(
            "SELECT runs.id FROM {OFFERED_RUNS} AND {IS_NO_TRIAL}
             ORDER BY assisted, (stars >> 1 & 1) + (stars >> 2) DESC, measure, finished_at"
        ))?;
        for run in select.query_map((level, sealed_runs(app, db)?), |row| row.get::<_, String>(0))? {
            let run = run?;
            let file = load_run(db, &run)?;
            if file.verify().is_ok() {
                return ghost_of(run, file).map(Some);
            }
        }
        Ok(None)
    })
}

pub(super) fn held(app: &App, ticket: Ticket) -> Result<HeistGhost> {
    ghost_of(String::new(), held_run(app, ticket)?)
}

fn ghost_of(run: String, file: RunFile) -> Result<HeistGhost> {
    let heist = Heist::start(&file.level.typed::<Heist>()?)?;
    let [cells, partner] = heist.trails(&serde_json::from_str(&file.run)?);
    Ok(HeistGhost { run, name: file.author, cells, partner })
}
