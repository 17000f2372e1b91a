//! Caper's files and share codes, a level's identity, and the judging of a run.
//!
//! Nothing here needs a database, a network, a thread or a clock, so the app, the command line and a
//! server all read a file alike. Input goes through [`Importer`], and output through [`export`].

pub mod alias;
pub mod design;
mod digest;
mod document;
pub mod games;
mod import;
pub mod job;
mod level;
mod mistaken;
pub mod note;
pub mod share_code;

pub use digest::{digest, hash};
pub use document::{Body, Document, Format, Imported, Incoming, MAX_TITLE_CHARS, clean_title, envelope};
pub use import::{Importer, Opened, StreamedKind, export};
pub use level::{
    AnyGame, AnyLevel, Claim, Cover, Judge, LevelRef, Playable, RunFile, Shipped, Solution, Verdict,
    Verified, WinDigests, WorkBudget, replay,
};
