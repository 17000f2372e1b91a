//! What `caper-server` and the app say to each other, as JSON.
//!
//! A refusal is a `Failure`, as on the page. Times are milliseconds since 1970. A later version may add
//! fields, so a reader passes over those that it does not know.

#![expect(missing_docs, reason = "the fields that need a word have one")]

pub mod boards;
pub mod crews;
pub mod gallery;
pub mod players;
pub mod sync;
