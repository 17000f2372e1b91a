//! What every file is, whatever its kind.

mod body;
pub mod envelope;
mod format;
mod incoming;
pub(crate) mod limits;

use std::any::Any;

use caper_messages::{Message, Result, msg, words};
use caper_rules::game::Stop;
use serde_json::Value;

pub use body::Body;
pub use format::Format;
pub use incoming::{Imported, Incoming};

/// The length of the longest title or name.
pub const MAX_TITLE_CHARS: usize = 80;

/// Anything that can be imported or exported. One that exists is valid.
pub trait Document: Any + Send + Sync {
    /// The `kind` of its Caper file.
    fn kind(&self) -> String;

    /// What the player calls it.
    fn title(&self) -> String;

    /// The title, for any language.
    fn title_text(&self) -> Message {
        self.title().into()
    }

    /// The fields of its Caper file, beside `format`, `version` and `kind`.
    fn body(&self) -> Result<Body>;

    /// The fields that `caper-cli inspect` prints, as an object.
    fn facts(&self, stop: Stop) -> Result<Value>;

    /// What to know about it before passing it on.
    fn warning(&self) -> Option<Message> {
        None
    }

    /// The formats that [`Document::write`] knows. Every document can also be [`Format::Json`].
    fn other_formats(&self) -> &'static [Format] {
        &[]
    }

    /// Only called with one of [`Document::other_formats`].
    fn write(&self, format: Format) -> Result<Vec<u8>> {
        Err(format.refused(&self.kind(), &[]))
    }

    /// The same with at most `side` cells a side, if it is a model.
    fn fitted(&self, _side: u8) -> Option<Box<dyn Document>> {
        None
    }
}

impl dyn Document {
    /// The document as its own type, if that is `T`.
    pub fn downcast<T: Document>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}

/// Any text as a title or a name: one line, of a length that a page can show.
pub fn clean_title(text: &str) -> String {
    let line: String = words(text).take(MAX_TITLE_CHARS).collect();
    if line.is_empty() { msg!("stored-untitled").to_string() } else { line.trim_end().to_owned() }
}
