//! The one door for files. All input is recognised by content and validated whole, and only
//! [`Document::keep`] changes anything.

mod body;
mod disk;
pub(crate) mod envelope;
mod import;
mod mistaken;
mod parts;
mod share_code;
mod tray;

use std::any::Any;

use caper_rules::game::GameId;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{App, Failure, Result, play::LevelRef};
pub(crate) use body::Body;
pub use disk::write_whole;
pub(crate) use import::{
    ForeignReader, Imported, Incoming, KindReader, MAX_TITLE_CHARS, Sorted, clean_title, read, sort, words,
};
pub(crate) use tray::{Parcel, Ticket, held, hold, register};

/// Anything that can be imported or exported. One that exists is valid.
pub(crate) trait Document: Any + Send + Sync {
    /// The `kind` of its Caper file.
    fn kind(&self) -> String;

    fn title(&self) -> String;

    /// The fields of its Caper file, beside `format`, `version` and `kind`.
    fn body(&self) -> Result<Body>;

    /// The fields that `caper-cli inspect` prints, as an object.
    fn facts(&self) -> Result<Value>;

    /// What to know about it before passing it on.
    fn warning(&self) -> Option<&'static str> {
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

    /// Stores it. Keeping the same document twice makes no duplicate.
    fn keep(&self, app: &App) -> Result<Kept>;
}

impl dyn Document {
    pub fn downcast<T: Document>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }

    pub fn export(&self, format: Format) -> Result<Vec<u8>> {
        let written = match format {
            Format::Json => envelope::write(self),
            _ if self.other_formats().contains(&format) => self.write(format),
            _ => Err(format.refused(&self.kind(), self.other_formats())),
        };
        import::reopenable(written?, format)
    }
}

/// Where an imported document can be found, so that the page can go there.
#[derive(Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub(crate) enum Kept {
    Level {
        game: GameId,
        level: LevelRef,
        /// The run that came with it.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        run: Option<String>,
    },
    Item {
        room: &'static str,
        id: String,
    },
}

impl Kept {
    pub fn level(game: GameId, level: LevelRef) -> Self {
        Self::Level { game, level, run: None }
    }
}

/// A format that Caper writes, named by its extension.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Format {
    Json,
    Txt,
    Vox,
    Svg,
    Png,
}

impl Format {
    const ALL: [Self; 5] = [Self::Json, Self::Txt, Self::Vox, Self::Svg, Self::Png];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Txt => "txt",
            Self::Vox => "vox",
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    pub fn from_extension(extension: &str) -> Result<Self> {
        let known = Self::ALL.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension));
        known.ok_or_else(|| {
            Failure::invalid(format!("The output's name must end in {}.", Self::list(&Self::ALL)))
        })
    }

    pub fn refused(self, kind: &str, others: &[Self]) -> Failure {
        let formats = Self::list(&[&[Self::Json], others].concat());
        Failure::invalid(format!(
            "A file of kind {kind} cannot be written as .{}. Use {formats}.",
            self.extension()
        ))
    }

    fn list(formats: &[Self]) -> String {
        formats.iter().map(|format| format!(".{}", format.extension())).collect::<Vec<_>>().join(" or ")
    }
}
