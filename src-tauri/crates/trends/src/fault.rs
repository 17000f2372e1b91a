//! Why a source or an archive gave nothing.

use caper_messages::{Failure, FailureCode};
use serde::{Deserialize, Serialize};

use crate::http::LARGEST_ANSWER_MB;

/// A failed request, as a sentence for the player.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum TrendFault {
    /// A setting cannot be used, so nothing was asked.
    #[error("{0}")]
    Setting(String),
    /// No connection was made, or it broke.
    #[error("The server could not be reached ({0}).")]
    Unreachable(String),
    /// The server did not prove who it is, for this reason.
    #[error("The server's certificate was refused: {0}.")]
    Certificate(String),
    /// The answer did not arrive in time.
    #[error("The request timed out.")]
    TimedOut,
    /// The server asked for a pause, of this many milliseconds if it said.
    #[error("The server asked us to slow down (HTTP {status}).")]
    Throttled {
        /// 429, or any other failure that came with `Retry-After`.
        status: u16,
        /// How long to stay away.
        pause: Option<i64>,
    },
    /// The server wants an account.
    #[error("The server wants a login (HTTP {0}).")]
    Login(u16),
    /// Any other status that is not a success.
    #[error("The server answered with an error (HTTP {0}).")]
    Status(u16),
    /// HTML came where data should have.
    #[error("The answer was a web page, not data. The network may want a login, or the address is wrong.")]
    WebPage,
    /// A feed's address gave HTML that links to no feed.
    #[error("That web page names no feed. Give the feed's own address, or see if the network wants a login.")]
    NoFeed,
    /// The answer is past the size limit.
    #[error("The answer is larger than the limit of {LARGEST_ANSWER_MB} MB.")]
    TooLarge,
    /// The answer is not in the expected format.
    #[error("The answer could not be read ({0}).")]
    Unreadable(String),
    /// The answer was well formed, and held no topic.
    #[error("The list of topics is empty.")]
    Empty,
}

impl TrendFault {
    /// Whether the server has no such thing, which a source can often do without.
    pub fn is_not_found(&self) -> bool {
        matches!(self, Self::Status(404 | 410))
    }

    /// The pause that the server asked for.
    pub(crate) fn pause(&self) -> Option<i64> {
        match self {
            Self::Throttled { pause, .. } => *pause,
            _ => None,
        }
    }
}

impl From<TrendFault> for Failure {
    fn from(fault: TrendFault) -> Self {
        let code = match fault {
            TrendFault::Setting(_) => FailureCode::Invalid,
            TrendFault::TooLarge => FailureCode::TooLarge,
            _ => FailureCode::Network,
        };
        Self::new(code, fault.to_string())
    }
}
