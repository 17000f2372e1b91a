//! The little that playing needs of a game beyond its files: a session with that game's own types.

use caper_formats::{AnyLevel, Playable, replay};
use caper_messages::msg;
use caper_rules::{game::GameId, run::Play, shadow::Design};

use super::{Started, autosave, drafts::Draft, open::Opening, queries::Ask};
use crate::{App, Failure, Result, app::Registry};

pub(super) struct GameEntry {
    id: GameId,
    pub start: fn(&App, &AnyLevel, Opening) -> Result<Started>,
    pub thumbnail: fn(&AnyLevel, &Draft) -> Result<Option<Design>>,
}

/// Adds a game, with its sessions and records.
pub(crate) fn register_game<G: Playable>(registry: &mut Registry) {
    registry.rules::<G, G::Preview>(G::ID.name());
    registry.search::<Ask<G>>();
    registry.add(GameEntry {
        id: G::ID,
        start: autosave::start::<G>,
        thumbnail: |level, draft| {
            let fresh = Play::<G>::new(&level.typed::<G>()?)?;
            Ok(replay::longest_start(&fresh, &draft.run::<G>()).position().thumbnail())
        },
    });
}

impl GameEntry {
    pub fn of(app: &App, level: &AnyLevel) -> Result<&'static Self> {
        let found = app.registry.all::<Self>().find(|game| game.id == level.game());
        found.ok_or_else(|| Failure::gone(msg!("gone-game")))
    }
}
