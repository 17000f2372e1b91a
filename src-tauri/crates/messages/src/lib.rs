//! All that Caper says to a player: one [Fluent](https://projectfluent.org) catalogue, which the page
//! shares, and the one error type.
//!
//! # Adding a message
//!
//! Write the whole sentence in your area's file in `locales/en`, under a key that starts with the area.
//! Keys are unique across all files, the page's included. A new file is named in `build.rs`.
//!
//! ```ftl
//! bomb-too-few-wires = A bomb has { $least } wires or more, and this one has { $count ->
//!         [one] one wire
//!        *[other] { $count } wires
//!     }.
//! ```
//!
//! Then make it with [`msg!`]. A wrong key, or a missing or spare argument, does not compile.
//!
//! ```ignore
//! let message = msg!("bomb-too-few-wires", count, least = 4); // `count` is short for `count = count`
//! return Err(message.into());                // a `Fault`, or a `Failure` with the code `Invalid`
//! return Err(Failure::too_large(message));   // or `Failure::new(code, message)`
//! ```
//!
//! An argument is a number, a text, or another message, which may be a `Fault` or a `Failure`. Text is
//! never translated, so it is for names, quoted input and a library's error, and never for a piece of
//! a sentence. A reply that holds a [`Message`] reaches the page as `{ key, args }`, and
//! `to_string()` gives the English.
//!
//! # English in files
//!
//! Titles, tips, stories and default names stay English in files and replies. `cargo xtask bindings`
//! lists those of `levels/` under keys made from their ids: the jobs' in `shipped.ftl`, and the rest in
//! `levels.ftl`, which Rust leaves out. `stored.ftl` lists the defaults. The page's `localise` finds any of
//! them by its English, and translates it.

mod catalogue;
mod failure;
mod fault;
mod message;
mod text;

#[doc(hidden)]
pub use catalogue::check;
pub use failure::{Failure, FailureCode, Result};
pub use fault::Fault;
pub use message::{Argument, Message};
pub use text::words;
