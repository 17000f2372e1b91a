//! The reader's half of a bomb for two, as it reaches another device.

mod code;
mod spelling;

use caper_messages::{Failure, Message, Result, msg};
use caper_rules::{
    bomb::{Bomb, BombLevel, BombLine, BombOrigin},
    campaign,
    game::{Game, Stop},
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use self::code::Code;
use crate::{Body, Document, Imported, Incoming, envelope, hash};

/// The `kind` of a note's file.
pub const KIND: &str = "bomb-note";
const LINK_MARK: &str = "#note=";
/// What comes before a code that travels as text.
const LABEL: &str = "Caper note";

/// A note. It holds nothing of its bomb but the number of wires.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct BombNote {
    /// What opens it on any device.
    pub code: String,
    /// Three digits, by which two players know that they have halves of one bomb.
    pub seal: u32,
    /// How many wires its bomb has.
    pub wires: usize,
    /// What it says.
    pub lines: Vec<BombLine>,
}

/// A note without its code.
#[derive(PartialEq)]
struct Words {
    wires: usize,
    lines: Vec<BombLine>,
}

impl Words {
    fn of(level: &BombLevel) -> Option<Self> {
        Some(Self { wires: level.wires.len(), lines: level.duo.as_ref()?.note.clone() })
    }

    /// A number of [`BombOrigin::BITS`] bits that depends on every word.
    fn fingerprint(&self) -> u32 {
        let [a, b, c, d, ..] = hash(&[spelling::write(self)]);
        u32::from_be_bytes([a, b, c, d]) >> (u32::BITS - BombOrigin::BITS)
    }

    fn shipped(fingerprint: u32) -> Option<Self> {
        let mut notes = campaign::levels(Bomb::campaign()).filter_map(|it| Self::of(&it.level));
        notes.find(|words| words.fingerprint() == fingerprint)
    }

    fn named_by(code: &Code) -> Result<Self> {
        match code {
            Code::Shipped(fingerprint) => Self::shipped(*fingerprint),
            Code::Generated(origin) => Self::of(&origin.level()),
            Code::Spelt(symbols) => spelling::read(symbols),
        }
        .ok_or_else(|| envelope::too_new(msg!("duo-code-unknown")))
    }

    fn with_code(self, code: &Code) -> BombNote {
        let seal = 100 + self.fingerprint() % 900;
        BombNote { code: code.to_string(), seal, wires: self.wires, lines: self.lines }
    }
}

impl BombNote {
    /// The note of a valid `level`, with the shortest code that opens it.
    pub fn of(level: &BombLevel) -> Result<Self> {
        let words = Words::of(level).ok_or_else(|| Failure::invalid(msg!("duo-not-for-two")))?;
        let origin = level.duo.as_ref().and_then(|duo| duo.origin);
        let origin = origin.filter(|origin| origin.number >> BombOrigin::BITS == 0).map(Code::Generated);
        // A file may have been edited since it was generated.
        let mut short = origin.into_iter().chain([Code::Shipped(words.fingerprint())]);
        let code = short.find(|code| Words::named_by(code).is_ok_and(|named| named == words));
        let code = code.unwrap_or_else(|| Code::Spelt(spelling::write(&words)));
        Ok(words.with_code(&code))
    }

    /// The note that a code opens, however it was typed.
    pub fn from_code(typed: &str) -> Result<Self> {
        let code: Code = typed.parse()?;
        Ok(Words::named_by(&code)?.with_code(&code))
    }

    /// What to put in a QR code or a message: a link if there is a `site`, or else the code with a label.
    pub fn address(&self, site: Option<&str>) -> String {
        match site {
            Some(site) => format!("{site}{LINK_MARK}{}", self.code),
            None => labelled(&self.code),
        }
    }
}

/// A code as text that the importer takes for a note, so that it can say when the code has a slip in it.
pub fn labelled(code: &str) -> String {
    format!("{LABEL} {code}")
}

/// Reads a link or a labelled code. A bare code is taken only if it is sound, since it could be any word.
pub(crate) fn read_text(file: &Incoming) -> Option<Result<Imported>> {
    let text = file.text.to_ascii_lowercase();
    let linked = text.split_once(LINK_MARK).and_then(|(_, rest)| {
        rest.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-').next()
    });
    let after_label = || text.rsplit_once(&LABEL.to_ascii_lowercase()).map(|(_, rest)| rest);
    let bare = || text.parse::<Code>().is_ok().then_some(text.as_str());
    linked.or_else(after_label).or_else(bare).map(|code| BombNote::from_code(code).map(Imported::new))
}

#[derive(Serialize, Deserialize)]
struct NoteFields {
    code: String,
}

pub(crate) fn read_json(json: &str) -> Result<BombNote> {
    BombNote::from_code(&serde_json::from_str::<NoteFields>(json)?.code)
}

impl Document for BombNote {
    fn kind(&self) -> String {
        KIND.to_owned()
    }

    fn title(&self) -> String {
        self.title_text().to_string()
    }

    fn title_text(&self) -> Message {
        msg!("duo-note-title", seal = self.seal)
    }

    fn body(&self) -> Result<Body> {
        Body::of(&NoteFields { code: self.code.clone() })
    }

    fn facts(&self, _: Stop) -> Result<Value> {
        Ok(json!({ "code": self.code, "seal": self.seal, "wires": self.wires, "lines": self.lines.len() }))
    }
}
