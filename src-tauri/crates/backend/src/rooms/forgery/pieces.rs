//! The player's figures, designs and winning builds, for other rooms to show.

use caper_formats::design::THUMBNAIL_SIDE;
use rusqlite::OptionalExtension;

use super::{designs, gallery};
use crate::{
    App, Result, player,
    work::pieces::{Piece, PieceId, PieceKind, PieceSource},
};

pub(super) const PIECES: PieceSource = PieceSource { list, load };

// Each is of the player `?1`. A stored run is a win, so a level that has one has given up its figure.
const DESIGNS: &str =
    "designs WHERE profile = ?1 AND deleted_at IS NULL AND purpose ->> 'is' IS NOT 'sketch'";
const FIGURES: &str = "runs WHERE profile = ?1 AND game = 'shadow' AND variety != 'plain'";
const BUILDS: &str = "runs WHERE profile = ?1 AND game = 'shadow' AND variety = 'plain'";
const LEVEL: &str = "coalesce(base_level, level)";

/// Of a plain level, only the last win is listed.
fn list(app: &App, kind: PieceKind) -> Result<Vec<String>> {
    let sql = match kind {
        PieceKind::Design => format!("SELECT id FROM {DESIGNS} ORDER BY updated_at DESC, rowid DESC"),
        PieceKind::Figure => format!("SELECT {LEVEL} FROM {FIGURES} GROUP BY 1 ORDER BY max(rowid) DESC"),
        PieceKind::Build => format!("SELECT id, max(rowid) FROM {BUILDS} GROUP BY {LEVEL} ORDER BY 2 DESC"),
    };
    app.store.read(|db| {
        let mut select = db.prepare(&sql)?;
        Ok(select.query_map([player::current_id(db)?], |row| row.get(0))?.collect::<Result<_, _>>()?)
    })
}

fn load(app: &App, piece: &PieceId) -> Result<Option<Piece>> {
    let sql = match piece.kind {
        PieceKind::Design => format!("SELECT id FROM {DESIGNS} AND id = ?2"),
        PieceKind::Figure => format!("SELECT id FROM {FIGURES} AND {LEVEL} = ?2"),
        PieceKind::Build => format!("SELECT id FROM {BUILDS} AND id = ?2"),
    };
    let row: Option<String> = app.store.read(|db| {
        Ok(db.query_row(&sql, [&player::current_id(db)?, &piece.id], |row| row.get(0)).optional()?)
    })?;
    let Some(row) = row else { return Ok(None) };
    let (name, design) = if piece.kind == PieceKind::Design {
        designs::latest(app, &row).map(|file| (file.title, file.design))?
    } else {
        gallery::trophy_of(app, &row)?
    };
    Ok((design.count() > 0).then(|| Piece {
        id: piece.clone(),
        name,
        thumbnail: design.fitted(THUMBNAIL_SIDE),
    }))
}
