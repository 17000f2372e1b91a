//! The tools that takings buy.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use ts_rs::TS;

use super::story::words;
use crate::game::GameId;

/// How many tools go on one job.
pub const MOST_TOOLS: usize = 2;

words! {
    /// Something that eases every stage of one game. Its name is stored, so it never changes.
    Tool as "JobTool": Coins, Oil, Gloves, Ice
}

impl Tool {
    /// The game that it helps in.
    pub fn game(self) -> GameId {
        match self {
            Self::Coins => GameId::Heist,
            Self::Oil => GameId::Safe,
            Self::Gloves => GameId::Pickpocket,
            Self::Ice => GameId::Bomb,
        }
    }

    /// It is paid once. What a player has left is worked out from it, so it never changes.
    pub fn price(self) -> u32 {
        match self {
            Self::Coins | Self::Oil => 300,
            Self::Gloves => 500,
            Self::Ice => 700,
        }
    }
}
