//! Why a drawing is refused, and what is left out of one that is not.

use caper_messages::{Failure, Message, msg};
use serde::{Deserialize, Serialize};

pub(crate) fn damaged(cause: Message) -> Failure {
    Failure::invalid(msg!("svg-damaged", cause))
}

/// As [`damaged`], in a library's own words.
pub(crate) fn malformed(cause: impl ToString) -> Failure {
    damaged(cause.to_string().into())
}

/// Something in the source that the rebuilt drawing lacks, or shows differently.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each has its sentence")]
pub enum Loss {
    Scripts,
    Links,
    Picture,
    Animation,
    Foreign,
    Style,
    Text,
}

impl Loss {
    /// The sentence for the player.
    pub fn text(&self) -> Message {
        match self {
            Self::Scripts => msg!("svg-lost-scripts"),
            Self::Links => msg!("svg-lost-links"),
            Self::Picture => msg!("svg-lost-picture"),
            Self::Animation => msg!("svg-lost-animation"),
            Self::Foreign => msg!("svg-lost-foreign"),
            Self::Style => msg!("svg-lost-style"),
            Self::Text => msg!("svg-lost-text"),
        }
    }
}
