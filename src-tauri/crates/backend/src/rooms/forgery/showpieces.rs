//! The player's latest builds, for the hideout's shelf.

use caper_formats::design::THUMBNAIL_SIDE;
use caper_rules::shadow::Design;
use serde::Serialize;
use ts_rs::TS;

use super::{designs, gallery};
use crate::{App, Result, play, player};

const MOST_SHOWN: usize = 8;

/// A winning build or a workshop design.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Showpiece {
    /// Whether `id` names a design, and not a run.
    is_design: bool,
    id: String,
    /// The design's name, or the level's.
    name: String,
    /// The build, shrunk if it is large.
    thumbnail: Design,
}

/// The last win of each level and the designs that hold a block, newest first.
pub(super) fn latest(app: &App, (): ()) -> Result<Vec<Showpiece>> {
    let candidates: Vec<(bool, String)> = app.store.read(|db| {
        let mut select = db.prepare(
            "SELECT is_design, id FROM (
               SELECT FALSE AS is_design, id, finished_at AS made_at, max(rowid)
               FROM runs WHERE profile = ?1 AND game = 'shadow' GROUP BY level
               UNION ALL
               SELECT TRUE, id, updated_at, rowid FROM designs WHERE profile = ?1 AND deleted_at IS NULL
             ) ORDER BY made_at DESC",
        )?;
        Ok(select.query_map([player::current_id(db)?], |row| row.try_into())?.collect::<Result<_, _>>()?)
    })?;
    let load = |(is_design, id): (bool, String)| {
        let (name, design) = if is_design {
            let file = designs::latest(app, &id)?;
            (file.title, file.design)
        } else {
            let file = app.store.read(|db| play::load_run(db, &id))?;
            (file.level.title.clone(), gallery::build_of(&file)?)
        };
        let thumbnail = design.fitted(THUMBNAIL_SIDE);
        Ok((design.count() > 0).then_some(Showpiece { is_design, id, name, thumbnail }))
    };
    candidates.into_iter().map(load).filter_map(Result::transpose).take(MOST_SHOWN).collect()
}
