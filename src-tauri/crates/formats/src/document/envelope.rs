//! The three fields that every Caper file starts with.

use caper_messages::{Failure, FailureCode, Message, Result, msg};
use serde::{Deserialize, Serialize};

use super::{Body, Document};

/// The `format` of every Caper file.
pub const FORMAT: &str = "caper";
/// The latest `version`.
pub const VERSION: u32 = 1;

#[derive(Serialize)]
struct Envelope {
    format: &'static str,
    version: u32,
    kind: String,
    #[serde(flatten)]
    body: Body,
}

/// The three fields as a file gives them.
#[derive(Default, Deserialize)]
#[expect(missing_docs, reason = "they are named as in the file")]
pub struct Head {
    pub format: Option<String>,
    pub version: Option<u64>,
    pub kind: Option<String>,
}

impl Head {
    /// The kind of a file whose format and version this Caper reads.
    pub fn checked_kind(&self) -> Result<&str> {
        if self.format.as_deref() != Some(FORMAT) {
            return Err(Failure::invalid(msg!("files-other-json")));
        }
        let (Some(version @ 1..), Some(kind)) = (self.version, &self.kind) else {
            return Err(Failure::invalid(msg!("files-no-version")));
        };
        if version > VERSION.into() {
            return Err(too_new(msg!("files-later-version", version)));
        }
        Ok(kind)
    }
}

/// The refusal of something from a later version.
pub fn too_new(what: Message) -> Failure {
    Failure::new(FailureCode::TooNew, msg!("files-too-new", what))
}

pub(crate) fn write(document: &dyn Document) -> Result<Vec<u8>> {
    let envelope =
        Envelope { format: FORMAT, version: VERSION, kind: document.kind(), body: document.body()? };
    let mut json = serde_json::to_vec(&envelope)?;
    json.push(b'\n');
    Ok(json)
}

/// Whether a file that starts with `head` is a Caper file of this kind.
pub(crate) fn starts_as(head: &str, kind: &str) -> bool {
    let bare: String = head.split_ascii_whitespace().collect();
    bare.starts_with('{') && bare.contains(&format!(r#""kind":"{kind}""#))
}
