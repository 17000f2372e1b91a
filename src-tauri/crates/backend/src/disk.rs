//! Where the backend's databases and files are kept.

use std::{io, path::Path};

use rusqlite::Connection;

use crate::Result;

/// A place for files, which a [`crate::Host`] supplies.
///
/// A path may be no more than a name: the backend never makes or removes a folder, and expects one to
/// be there once a file is put in it. A missing file is an error of the kind [`io::ErrorKind::NotFound`].
pub trait Disk: Send + Sync + 'static {
    /// Opens a SQLite database.
    fn open_database(&self, path: &Path, access: Access) -> Result<Connection>;

    /// Whether a database can have several connections, which share its write-ahead log. If not, the backend
    /// opens one at a time, and so no command may be called while [`crate::Host::save_file`] reads.
    fn allows_many_connections(&self) -> bool;

    /// The length of a file in bytes.
    fn size(&self, path: &Path) -> io::Result<u64>;

    /// All of a small file that is no database.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// The names of the files in a folder, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<String>>;

    /// Moves a closed file in one step.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Deletes a closed file.
    fn remove(&self, path: &Path) -> io::Result<()>;
}

/// How a database is opened.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Access {
    /// To write. It is created if it is missing.
    ReadWrite,
    /// To write a new one, which other users of the device cannot read.
    CreatePrivate,
    /// Only to read.
    ReadOnly,
    /// Only to read, with no locks and no files beside it, for a disk that refuses even those.
    Immutable,
}
