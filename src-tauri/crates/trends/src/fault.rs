//! Why a source or an archive gave nothing.

use std::fmt;

use caper_messages::{Failure, FailureCode, Message, msg};
use serde::{Deserialize, Serialize};

use crate::http::LARGEST_ANSWER_MB;

/// What kind of failure a request met. It displays as an English sentence.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum TrendFault {
    /// A setting cannot be used, so nothing was asked.
    Setting(String),
    /// No connection was made, or it broke.
    Unreachable(String),
    /// The server did not prove who it is, for this reason.
    Certificate(String),
    /// The answer did not arrive in time.
    TimedOut,
    /// The server asked for a pause, of this many milliseconds if it said.
    Throttled {
        /// 429, or any other failure that came with `Retry-After`.
        status: u16,
        /// How long to stay away.
        pause: Option<i64>,
    },
    /// The server wants an account.
    Login(u16),
    /// Any other status that is not a success.
    Status(u16),
    /// HTML came where data should have.
    WebPage,
    /// A feed's address gave HTML that links to no feed.
    NoFeed,
    /// The answer is past the size limit.
    TooLarge,
    /// The answer is not in the expected format.
    Unreadable(String),
    /// The answer was well formed, and held no topic.
    Empty,
}

/// A [`TrendFault`] that can be said in any language, and is stored without its English.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{fault}")]
#[serde(from = "Stored", into = "Stored")]
pub struct TrendError {
    /// What kind of failure it was.
    pub fault: TrendFault,
    /// What the fault's own text was written from. A library's error has none.
    reason: Option<Message>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Keyed { fault: TrendFault, reason: Message },
    Bare(TrendFault),
}

impl TrendError {
    /// One of the faults that give a reason, such as [`TrendFault::Setting`].
    pub fn new(kind: fn(String) -> TrendFault, reason: Message) -> Self {
        Self { fault: kind(reason.to_string()), reason: Some(reason) }
    }

    /// The sentence for the player.
    pub fn text(&self) -> Message {
        let reason = |english: &String| self.reason.clone().unwrap_or_else(|| english.into());
        match &self.fault {
            TrendFault::Setting(english) => reason(english),
            TrendFault::Unreachable(english) => msg!("trends-unreachable", reason = reason(english)),
            TrendFault::Certificate(english) => msg!("trends-certificate", reason = reason(english)),
            TrendFault::TimedOut => msg!("trends-timed-out"),
            &TrendFault::Throttled { status, .. } => msg!("trends-throttled", status),
            &TrendFault::Login(status) => msg!("trends-login", status),
            &TrendFault::Status(status) => msg!("trends-status", status),
            TrendFault::WebPage => msg!("trends-web-page"),
            TrendFault::NoFeed => msg!("trends-no-feed"),
            TrendFault::TooLarge => msg!("trends-too-large", megabytes = LARGEST_ANSWER_MB),
            TrendFault::Unreadable(english) => msg!("trends-unreadable", reason = reason(english)),
            TrendFault::Empty => msg!("trends-empty"),
        }
    }

    /// Whether the server has no such thing, which a source can often do without.
    pub fn is_not_found(&self) -> bool {
        matches!(self.fault, TrendFault::Status(404 | 410))
    }

    /// Whether the server asked us to slow down.
    pub fn is_throttled(&self) -> bool {
        matches!(self.fault, TrendFault::Throttled { .. })
    }

    /// The pause that the server asked for.
    pub(crate) fn pause(&self) -> Option<i64> {
        match self.fault {
            TrendFault::Throttled { pause, .. } => pause,
            _ => None,
        }
    }

    pub(crate) fn setting(sentence: Message) -> Self {
        Self::new(TrendFault::Setting, sentence)
    }

    pub(crate) fn unreadable(reason: Message) -> Self {
        Self::new(TrendFault::Unreadable, reason)
    }
}

impl TrendFault {
    fn with_reason(mut self, english: String) -> Self {
        if let Self::Setting(reason)
        | Self::Unreachable(reason)
        | Self::Certificate(reason)
        | Self::Unreadable(reason) = &mut self
        {
            *reason = english;
        }
        self
    }
}

impl fmt::Display for TrendFault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", TrendError::from(self.clone()).text())
    }
}

impl std::error::Error for TrendFault {}

impl From<TrendFault> for TrendError {
    fn from(fault: TrendFault) -> Self {
        Self { fault, reason: None }
    }
}

impl From<Stored> for TrendError {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Keyed { fault, reason } => {
                Self { fault: fault.with_reason(reason.to_string()), reason: Some(reason) }
            }
            Stored::Bare(fault) => fault.into(),
        }
    }
}

impl From<TrendError> for Stored {
    fn from(TrendError { fault, reason }: TrendError) -> Self {
        match reason {
            Some(reason) => Self::Keyed { fault: fault.with_reason(String::new()), reason },
            None => Self::Bare(fault),
        }
    }
}

impl From<TrendError> for Failure {
    fn from(error: TrendError) -> Self {
        let code = match error.fault {
            TrendFault::Setting(_) => FailureCode::Invalid,
            TrendFault::TooLarge => FailureCode::TooLarge,
            _ => FailureCode::Network,
        };
        Self::new(code, error.text())
    }
}

impl From<TrendFault> for Failure {
    fn from(fault: TrendFault) -> Self {
        TrendError::from(fault).into()
    }
}
