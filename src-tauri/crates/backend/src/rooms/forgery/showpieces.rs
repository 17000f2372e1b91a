//! Making a showpiece of a win, and the builds on the hideout's shelf.

use caper_formats::design::{DesignFile, THUMBNAIL_SIDE};
use caper_messages::msg;
use caper_rules::shadow::{Design, Shadow, Variety, Wall};
use serde::Serialize;
use ts_rs::TS;

use super::{designs, gallery, purpose::Purpose};
use crate::{App, Result, play, player};

const MOST_SHOWN: usize = 8;

/// A winning build or a workshop design.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Showpiece {
    /// Whether `id` names a design, and not a run.
    is_design: bool,
    id: String,
    /// The design's name, the figure's or the level's.
    name: String,
    /// The build, shrunk if it is large.
    thumbnail: Design,
}

/// Copies the build that won the run with this id, and returns the new design's id. The run stays as
/// it is. Asking again gives the same design until that is changed.
pub(super) fn make(app: &App, run: String) -> Result<String> {
    let file = app.store.read(|db| play::load_run(db, &run))?;
    let level = file.level.typed::<Shadow>()?;
    if level.variety() != Variety::Plain {
        return Err(msg!("shadow-showpiece-not-plain").into());
    }
    let piece = DesignFile::new(&file.level.title, play::build_of(&file)?);
    let purpose =
        Purpose::Showpiece { level: file.level.digest, floor: level.walls().contains(&Wall::Floor) };
    app.store.write(|db| designs::find_or_insert(db, &piece, Some(&purpose), app.now()))
}

/// The showpieces, and then the other designs that hold a block and the last win of each level that
/// has no showpiece. Both are newest first.
pub(super) fn latest(app: &App, (): ()) -> Result<Vec<Showpiece>> {
    let candidates: Vec<(bool, String)> = app.store.read(|db| {
        let mut select = db.prepare(
            "WITH built AS (
               SELECT id, updated_at, rowid, purpose ->> 'level' AS shows FROM designs
               WHERE profile = ?1 AND deleted_at IS NULL AND purpose ->> 'is' IS NOT 'sketch'
             )
             SELECT is_design, id FROM (
               SELECT FALSE AS is_design, id, finished_at AS made_at, max(rowid), NULL AS shows
               FROM runs WHERE profile = ?1 AND game = 'shadow'
                 AND level NOT IN (SELECT shows FROM built WHERE shows NOT NULL)
               GROUP BY level
               UNION ALL
               SELECT TRUE, * FROM built
             ) ORDER BY shows IS NULL, made_at DESC",
        )?;
        Ok(select.query_map([player::current_id(db)?], |row| row.try_into())?.collect::<Result<_, _>>()?)
    })?;
    let load = |(is_design, id): (bool, String)| {
        let (name, design) = if is_design {
            let file = designs::latest(app, &id)?;
            (file.title, file.design)
        } else {
            gallery::trophy_of(app, &id)?
        };
        let thumbnail = design.fitted(THUMBNAIL_SIDE);
        Ok((design.count() > 0).then_some(Showpiece { is_design, id, name, thumbnail }))
    };
    candidates.into_iter().map(load).filter_map(Result::transpose).take(MOST_SHOWN).collect()
}
