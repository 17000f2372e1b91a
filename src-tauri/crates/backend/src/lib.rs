//! Caper without a window.
//!
//! [`App`] answers the page's commands, whatever carries them, and [`tools`] serves the command
//! line. What only a window can do is behind [`Host`].

mod app;
mod files;
mod host;
mod play;
mod player;
mod protocol;
mod registry;
mod rooms;
mod safety;
mod settings;
mod storage;
pub mod tools;
pub mod trends;
mod work;

pub use app::App;
pub use caper_messages::{Failure, FailureCode, Message, Result};
pub use files::write_whole;
pub use host::{Buzz, Host, PickedFile};
pub use protocol::typescript;
use rooms::{alias, bomb, forgery, heist, jobs, pickpocket, safe, street};
pub use safety::{guard_settings, keep_log};
