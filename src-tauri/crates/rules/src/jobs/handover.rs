//! What one stage gives to a later one, and what that does to the later one's level.

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use ts_rs::TS;

use super::{Goods, Tool, story::words};
use crate::game::{Fault, GameId};

/// The seconds that a getaway can be given. They are few, so that a server can list every level of a job.
pub const GETAWAYS: [u16; 10] = [0, 15, 30, 45, 60, 90, 120, 150, 180, 240];
/// What a bomb leaves if its clock was stopped.
const UNTIMED_SECONDS: u32 = 60;

words! {
    /// What can be handed over.
    Thing as "JobThing": Key, Note, Decoy, Time
}

/// A thing on its way from the stage that gives it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handover {
    /// What it is.
    pub thing: Thing,
    /// The stage that uses it, from 0.
    pub to: usize,
}

impl Thing {
    /// The games that can give it.
    pub fn givers(self) -> &'static [GameId] {
        match self {
            Self::Key => &[GameId::Pickpocket, GameId::Safe],
            Self::Note => &[GameId::Pickpocket, GameId::Heist],
            Self::Decoy => &[GameId::Shadow],
            Self::Time => &[GameId::Bomb],
        }
    }

    /// The game that uses it.
    pub fn user(self) -> GameId {
        match self {
            Self::Key | Self::Decoy | Self::Time => GameId::Heist,
            Self::Note => GameId::Safe,
        }
    }

    /// What its giver holds, if it is stolen and not made.
    pub fn goods(self) -> Option<Goods> {
        match self {
            Self::Key => Some(Goods::Key),
            Self::Note => Some(Goods::Note),
            Self::Decoy | Self::Time => None,
        }
    }

    /// What it does to the level that uses it, once its giver was won with `seconds_left` on a clock.
    pub fn change(self, seconds_left: Option<u32>) -> Option<Change> {
        match self {
            Self::Key => Some(Change::Door),
            Self::Note => Some(Change::Number),
            Self::Decoy => None,
            Self::Time => {
                let left = seconds_left.unwrap_or(UNTIMED_SECONDS);
                GETAWAYS.into_iter().rfind(|&seconds| u32::from(seconds) <= left).map(Change::Getaway)
            }
        }
    }
}

/// What a job does to a stage's level, beside its edge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "StageChange")]
#[non_exhaustive]
pub enum Change {
    /// A heist gains a locked door, and the thief carries its key.
    Door,
    /// A safe's first number is on a note.
    Number,
    /// Taking a heist's prize starts a racing clock with these seconds on it, or the least that is fair.
    Getaway(u16),
    /// The player has brought this.
    Tool(Tool),
}

impl Change {
    /// Whether it alters the puzzle itself, and so comes before the edge, which must leave that winnable.
    pub fn precedes_edge(self) -> bool {
        matches!(self, Self::Door | Self::Number)
    }

    /// The refusal of a game that has no use for it.
    pub(crate) fn misfit(self) -> Fault {
        Fault::new(msg!("jobs-change-misfit"))
    }
}
