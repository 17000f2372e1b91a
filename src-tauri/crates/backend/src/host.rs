//! What the backend asks of the window around it.

use std::{
    io::{self, Read},
    time::SystemTime,
};

use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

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
