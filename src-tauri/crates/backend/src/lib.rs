//! Caper without a window.
//!
//! [`App`] answers the page's commands, whatever carries them, and [`tools`] serves the command
//! line. All that it needs of the device is behind [`Host`].

mod app;
mod assembly;
mod files;
mod host;
mod native;
mod play;
mod player;
mod released;
mod rooms;
mod safety;
mod settings;
mod storage;
pub mod tools;
pub mod trends;
mod work;

pub use app::App;
pub use assembly::typescript;
pub use caper_messages::{Failure, FailureCode, Message, Result};
pub use caper_trends::{Request, Response};
pub use host::{Buzz, Host, PickedFile};
pub use native::write_whole;
pub use safety::{guard_settings, keep_log};
