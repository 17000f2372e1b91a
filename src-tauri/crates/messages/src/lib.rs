//! All that Caper says to a player.

mod failure;

pub use failure::{Failure, FailureCode, Result};
