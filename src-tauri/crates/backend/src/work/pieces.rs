//! The sculptures that a player can put on show, which one room makes and another displays.

use caper_rules::shadow::Design;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{App, Result};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PieceKind {
    /// What a won level with one answer turned out to be. Its id is the level's digest.
    Figure,
    /// A design in the workshop.
    Design,
    /// The blocks that won a plain level. Its id is the run's.
    Build,
}

/// Names a sculpture, whatever it is called or looks like by now.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub(crate) struct PieceId {
    pub kind: PieceKind,
    pub id: String,
}

/// A sculpture as it is today.
#[derive(Serialize, TS)]
#[ts(rename = "MuseumPiece")]
pub(crate) struct Piece {
    pub id: PieceId,
    pub name: String,
    /// Its blocks, shrunk if it is large.
    pub thumbnail: Design,
}

/// Registered by the room that makes sculptures. It speaks for the current player.
pub(crate) struct PieceSource {
    /// The ids of one kind, newest first.
    pub list: fn(&App, PieceKind) -> Result<Vec<String>>,
    /// `None` if it is deleted, empty, someone else's or not yet revealed.
    pub load: fn(&App, &PieceId) -> Result<Option<Piece>>,
}

pub(crate) fn list(app: &App, kind: PieceKind) -> Result<Vec<PieceId>> {
    let ids = app.registry.all::<PieceSource>().next().map(|source| (source.list)(app, kind)).transpose()?;
    Ok(ids.into_iter().flatten().map(|id| PieceId { kind, id }).collect())
}

pub(crate) fn load(app: &App, id: &PieceId) -> Result<Option<Piece>> {
    app.registry.all::<PieceSource>().next().map_or(Ok(None), |source| (source.load)(app, id))
}
