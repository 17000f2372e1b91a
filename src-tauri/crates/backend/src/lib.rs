//! Caper without a window.
//!
//! [`App`] answers the page's commands, whatever carries them, and [`tools`] serves the command
//! line. What only a window can do is behind [`Host`].

mod alias;
mod app;
mod bomb;
mod failure;
mod files;
mod forgery;
mod heist;
mod host;
mod jobs;
mod pickpocket;
mod play;
mod player;
mod protocol;
mod registry;
mod safe;
mod safety;
mod settings;
mod storage;
mod street;
pub mod tools;
pub mod trends;
mod work;

pub use app::App;
pub use failure::{Failure, FailureCode, Result};
pub use files::write_whole;
pub use host::{Buzz, Host, PickedFile};
pub use protocol::typescript;
pub use safety::{guard_settings, keep_log};
