//! The one error type, as the page and the command line see it.

use std::io;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Argument, Message, msg};

/// The result of anything the backend does.
pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// A code for programs, and a sentence that a player can act on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    /// What kind of thing went wrong.
    pub code: FailureCode,
    /// The cause, and what to do about it, in English.
    pub message: String,
    /// The same, for any language. A failure that the page makes by itself has none.
    #[ts(as = "Option<Message>", optional)]
    pub text: Message,
}

/// The kinds of [`Failure`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FailureCode {
    /// A file, code or request that is wrong.
    Invalid,
    /// Input past one of the stated limits.
    TooLarge,
    /// A model past the grid's limit, which `files.fit` can shrink.
    NeedsFit,
    /// Data from a later version of Caper.
    TooNew,
    /// The thing asked for is not there.
    NotFound,
    /// The disk refused.
    Disk,
    /// The database cannot be read.
    Damaged,
    /// A trend source or a server did not answer well.
    Network,
    /// The server does not know the token.
    SignedOut,
    /// The server does not let this player do that.
    Forbidden,
    /// The server asks for fewer requests.
    Busy,
    /// A bug in Caper.
    Internal,
}

impl Failure {
    /// A failure of any kind.
    pub fn new(code: FailureCode, text: impl Into<Message>) -> Self {
        let text = text.into();
        Self { code, message: text.to_string(), text }
    }

    /// A [`FailureCode::Invalid`] failure.
    pub fn invalid(text: impl Into<Message>) -> Self {
        Self::new(FailureCode::Invalid, text)
    }

    /// A [`FailureCode::TooLarge`] failure.
    pub fn too_large(text: impl Into<Message>) -> Self {
        Self::new(FailureCode::TooLarge, text)
    }

    /// The database in use cannot be read.
    pub fn damaged() -> Self {
        Self::new(FailureCode::Damaged, msg!("data-damaged"))
    }

    /// A [`FailureCode::NotFound`] failure.
    pub fn gone(text: Message) -> Self {
        Self::new(FailureCode::NotFound, text)
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::invalid(msg!("data-unexpected", error = error.to_string()))
    }
}

impl From<Message> for Failure {
    fn from(text: Message) -> Self {
        Self::invalid(text)
    }
}

impl From<Failure> for Argument {
    fn from(failure: Failure) -> Self {
        failure.text.into()
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                Self::new(FailureCode::Disk, msg!("disk-full"))
            }
            io::ErrorKind::ReadOnlyFilesystem => Self::new(FailureCode::Disk, msg!("disk-read-only")),
            io::ErrorKind::NotFound => Self::new(FailureCode::NotFound, msg!("disk-no-such-file")),
            _ => Self::new(FailureCode::Disk, msg!("disk-refused", error = error.to_string())),
        }
    }
}

#[cfg(feature = "sqlite")]
impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::{ErrorCode, ffi};
        let cannot_grow_index = error.sqlite_extended_error_code() == Some(ffi::SQLITE_IOERR_SHMSIZE);
        match error.sqlite_error_code() {
            _ if cannot_grow_index => Self::new(FailureCode::Disk, msg!("disk-full")),
            Some(ErrorCode::DiskFull) => Self::new(FailureCode::Disk, msg!("disk-full")),
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Self::new(FailureCode::Disk, msg!("disk-read-only"))
            }
            Some(ErrorCode::SystemIoFailure | ErrorCode::DatabaseBusy) => {
                Self::new(FailureCode::Disk, msg!("disk-busy", error = error.to_string()))
            }
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::damaged(),
            _ => Self::new(FailureCode::Internal, msg!("data-unusable", error = error.to_string())),
        }
    }
}
