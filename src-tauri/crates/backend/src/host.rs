//! What the backend asks of the window around it.

use std::{
    io::{self, Read},
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use crate::native;

/// The system's side of the app. Every method may block.
pub trait Host: Send + Sync + 'static {
    /// Asks the player for a file. `None` means that they cancelled.
    fn pick_file(&self) -> io::Result<Option<PickedFile>>;

    /// Asks the player where to keep `contents`. `false` means that they cancelled.
    fn save_file(&self, suggested_name: &str, contents: &mut dyn Read) -> io::Result<bool>;

    /// The stored preferences, if there are any.
    fn load_settings(&self) -> Option<Value>;

    /// Stores the preferences.
    fn save_settings(&self, settings: Value) -> io::Result<()>;

    /// Opens a web address, already checked, in the system's browser.
    fn open_url(&self, url: &str) -> io::Result<()>;

    /// Vibrates, on devices that can.
    fn buzz(&self, _buzz: Buzz) {}

    /// The wall clock, which may jump.
    fn now(&self) -> SystemTime {
        SystemTime::now()
    }

    /// The time since some fixed moment, by a clock that never jumps. It limits searches.
    fn elapsed(&self) -> Duration {
        native::clock::elapsed()
    }
}

/// A file on its way to the importer.
pub struct PickedFile {
    /// Its name without folders. Only used as a title: files are recognised by content.
    pub name: String,
    /// Its bytes.
    pub contents: Box<dyn Read + Send>,
}

/// The strength of a vibration.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Buzz {
    /// A detent or a selection.
    Tick,
    /// Something landed.
    Bump,
    /// Something big happened.
    Thud,
}

/// Tells a solver, which has no clock, when `time` has passed from now.
pub(crate) fn deadline(elapsed: impl Fn() -> Duration + Sync, time: Duration) -> impl Fn() -> bool + Sync {
    let began = elapsed();
    move || elapsed().saturating_sub(began) > time
}

pub(crate) fn millis(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
