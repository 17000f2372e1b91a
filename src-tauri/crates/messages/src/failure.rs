//! The one error type, as the page and the command line see it.

use std::io;

use serde::Serialize;
use ts_rs::TS;

/// The result of anything the backend does.
pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// A code for programs, and a sentence that a player can act on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    /// What kind of thing went wrong.
    pub code: FailureCode,
    /// The cause, and what to do about it.
    pub message: String,
}

/// The kinds of [`Failure`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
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
    /// A trend source did not answer well.
    Network,
    /// A bug in Caper.
    Internal,
}

impl Failure {
    /// A failure of any kind.
    pub fn new(code: FailureCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }

    /// A [`FailureCode::Invalid`] failure.
    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(FailureCode::Invalid, message)
    }

    /// A [`FailureCode::TooLarge`] failure.
    pub fn too_large(message: impl Into<String>) -> Self {
        Self::new(FailureCode::TooLarge, message)
    }

    /// The database in use cannot be read.
    pub fn damaged() -> Self {
        Self::new(FailureCode::Damaged, "Caper's saved data is damaged.")
    }

    /// `thing` is named as in "That level".
    pub fn not_found(thing: &str) -> Self {
        Self::new(FailureCode::NotFound, format!("{thing} is not here any more."))
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::invalid(format!("This data is not what Caper expects: {error}."))
    }
}

const DISK_FULL: &str = "The disk is full. Free some space, then try again.";
const READ_ONLY: &str = "Caper may not write there. Check that the disk is not read-only, then try again.";

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                Self::new(FailureCode::Disk, DISK_FULL)
            }
            io::ErrorKind::ReadOnlyFilesystem => Self::new(FailureCode::Disk, READ_ONLY),
            io::ErrorKind::NotFound => Self::new(FailureCode::NotFound, "There is no such file or folder."),
            _ => Self::new(FailureCode::Disk, format!("The disk refused: {error}.")),
        }
    }
}

#[cfg(feature = "sqlite")]
impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::{ErrorCode, ffi};
        let cannot_grow_index = error.sqlite_extended_error_code() == Some(ffi::SQLITE_IOERR_SHMSIZE);
        match error.sqlite_error_code() {
            _ if cannot_grow_index => Self::new(FailureCode::Disk, DISK_FULL),
            Some(ErrorCode::DiskFull) => Self::new(FailureCode::Disk, DISK_FULL),
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Self::new(FailureCode::Disk, READ_ONLY)
            }
            Some(ErrorCode::SystemIoFailure | ErrorCode::DatabaseBusy) => {
                Self::new(FailureCode::Disk, format!("The disk refused: {error}. Try again."))
            }
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::damaged(),
            _ => Self::new(FailureCode::Internal, format!("Caper could not use its saved data: {error}.")),
        }
    }
}
