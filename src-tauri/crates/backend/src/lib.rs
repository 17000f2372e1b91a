//! Caper without a window.
//!
//! [`App`] answers the page's commands, whatever carries them, and [`tools`] serves the command
//! line. All that it needs of the device is behind [`Host`].

mod app;
mod assembly;
mod backup;
mod blueprints;
mod disk;
mod files;
mod host;
mod lock;
mod logging;
mod native;
mod online;
mod play;
mod player;
mod released;
mod rooms;
mod settings;
mod storage;
mod talk;
mod today;
pub mod tools;
pub mod trends;
mod work;

pub use app::App;
pub use assembly::{answer_search, typescript};
pub use backup::guard_settings;
pub use caper_messages::{Failure, FailureCode, Message, Result};
pub use caper_trends::{Request, Response};
pub use disk::{Access, Disk};
pub use host::{Buzz, Errand, Helper, Host, PendingAnswer, PickedFile};
#[cfg(not(target_family = "wasm"))]
pub use native::keep_log;
pub use native::{log_entry, write_whole};
