//! The pieces that the player can choose from, a page at a time.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    App, Result,
    work::pieces::{self, Piece, PieceKind},
};

const PAGE: usize = 12;

#[derive(Deserialize, TS)]
pub(super) struct StoreroomQuery {
    kind: PieceKind,
    /// 0, or the `next` of the page before.
    from: usize,
}

#[derive(Serialize, TS)]
pub(super) struct StoreroomPage {
    /// Newest first.
    pieces: Vec<Piece>,
    next: Option<usize>,
}

pub(super) fn page(app: &App, StoreroomQuery { kind, from }: StoreroomQuery) -> Result<StoreroomPage> {
    let mut page = Vec::new();
    for (at, id) in pieces::list(app, kind)?.iter().enumerate().skip(from) {
        if page.len() == PAGE {
            return Ok(StoreroomPage { pieces: page, next: Some(at) });
        }
        page.extend(pieces::load(app, id)?);
    }
    Ok(StoreroomPage { pieces: page, next: None })
}
