//! What a reader is given, and what it gives back.

use caper_messages::Message;
use caper_rules::{campaign::Headed, fields};

use super::Document;

/// A file that is not our JSON.
pub struct Incoming<'a> {
    pub(crate) bytes: &'a [u8],
    /// The bytes as text, without a byte order mark, and with `\n` for every kind of line end.
    pub(crate) text: &'a str,
    /// The file's name without extension, for formats that carry no title.
    pub(crate) title: String,
    /// The side to which a model should be shrunk.
    pub(crate) fit: Option<u8>,
}

impl Incoming<'_> {
    /// The title on top of the text, or else the file's.
    pub(crate) fn stated_title(&self) -> &str {
        Headed::split(self.text).title.unwrap_or(&self.title)
    }

    /// Whether one of its lines is `key: value` with this key, in any letter case.
    pub(crate) fn has_key(&self, key: &str) -> bool {
        fields::has_key(self.text, key)
    }
}

/// A valid document, and what the player should know about how it was read.
pub struct Imported {
    /// The document.
    pub document: Box<dyn Document>,
    /// What was left out or changed.
    pub warnings: Vec<Message>,
}

impl Imported {
    /// One with no warnings.
    pub fn new(document: impl Document) -> Self {
        Self { document: Box::new(document), warnings: Vec::new() }
    }
}
