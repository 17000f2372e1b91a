//! The games, each with its level cards, its text form and its facts.

mod bomb;
pub mod heist;
mod pickpocket;
mod safe;
mod shadow;

use caper_rules::{
    bomb::Bomb, game::GameId, heist::Heist, pickpocket::Pickpocket, safe::Safe, shadow::Shadow,
};

use crate::{AnyGame, level::erase};

/// In the order in which their text forms are tried.
pub(crate) const ALL: [&dyn AnyGame; GameId::ALL.len()] =
    [erase::<Heist>(), erase::<Shadow>(), erase::<Safe>(), erase::<Pickpocket>(), erase::<Bomb>()];

/// The game with this id.
pub fn find(id: GameId) -> &'static dyn AnyGame {
    ALL.into_iter().find(|game| game.id() == id).expect("every game is listed")
}
