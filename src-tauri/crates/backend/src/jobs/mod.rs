//! Jobs and the rap sheet.

use crate::{App, Result, play, registry::Registry};

pub(crate) fn register(_registry: &mut Registry) {}

/// The current player's rank, from 0 to 7.
pub(crate) fn rank(app: &App) -> Result<u8> {
    let stars: u32 = play::progress(app)?.iter().map(|game| game.stars).sum();
    Ok((stars / 30).min(7) as u8)
}
