//! Levels and runs of any game, and what each game says about its own.

mod any_game;
mod any_level;
mod budget;
mod judge;
mod playable;
mod reference;
pub mod replay;
mod run_file;

pub(crate) use any_game::erase;
pub use any_game::{AnyGame, Cover, Shipped, Solution, Verdict};
pub use any_level::AnyLevel;
pub(crate) use any_level::read_fields;
pub use budget::WorkBudget;
pub use judge::{Claim, Judge, Verified};
pub use playable::{Playable, WinDigests};
pub use reference::LevelRef;
pub use run_file::RunFile;
