//! The ways to name a level.

use caper_rules::game::Difficulty;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Where a level comes from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "from", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the variants name their source")]
pub enum LevelRef {
    Campaign {
        id: String,
    },
    Endless {
        seed: String,
        difficulty: Difficulty,
        /// One of the game's varieties. Without it, a seed gives what it gave before there were any.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        variety: Option<String>,
    },
    Stored {
        digest: String,
        /// A draft's name while it is tried out, whatever else the same level is called.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        title: Option<String>,
    },
}

impl LevelRef {
    /// The stored level with this digest.
    pub fn stored(digest: String) -> Self {
        Self::Stored { digest, title: None }
    }
}
