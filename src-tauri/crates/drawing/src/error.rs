//! Why a drawing is refused, and what is left out of one that is not.

use caper_messages::{Message, msg};

/// Why a drawing was refused.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each has its sentence")]
#[error("{}", self.text())]
pub enum SvgError {
    TooLarge(usize),
    TooManyNodes(usize),
    TooDeep(usize),
    Expands(usize),
    TooManyPixels,
    TooManyLinks(usize),
    TooManySegments(usize),
    TooMuchStyle(usize),
    TooMuchWork(u32),
    TooMuchMemory(u32),
    Damaged(Message),
    Blank,
}

impl SvgError {
    /// The sentence for the player.
    pub fn text(&self) -> Message {
        match self {
            Self::TooLarge(most) => msg!("svg-too-large", most = *most),
            Self::TooManyNodes(most) => msg!("svg-too-many-nodes", most = *most),
            Self::TooDeep(most) => msg!("svg-too-deep", most = *most),
            Self::Expands(most) => msg!("svg-expands", most = *most),
            Self::TooManyPixels => msg!("svg-too-many-pixels"),
            Self::TooManyLinks(most) => msg!("svg-too-many-links", most = *most),
            Self::TooManySegments(most) => msg!("svg-too-many-segments", most = *most),
            Self::TooMuchStyle(most) => msg!("svg-too-much-style", most = *most),
            Self::TooMuchWork(most) => msg!("svg-too-much-work", most = *most),
            Self::TooMuchMemory(most) => msg!("svg-too-much-memory", most = *most),
            Self::Damaged(cause) => msg!("svg-damaged", cause = cause.clone()),
            Self::Blank => msg!("svg-blank"),
        }
    }

    /// `cause` is a library's error.
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string().into())
    }
}

/// Something in the source that the rebuilt drawing lacks, or shows differently.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
