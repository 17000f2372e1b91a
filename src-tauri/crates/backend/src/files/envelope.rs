//! The three fields that every Caper file starts with.

use serde::{Deserialize, Serialize};

use super::{Body, Document, parts};
use crate::{Failure, FailureCode, Result, registry::registry};

pub(crate) const FORMAT: &str = "caper";
pub(crate) const VERSION: u32 = 1;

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
pub(crate) struct Head {
    pub format: Option<String>,
    pub version: Option<u64>,
    pub kind: Option<String>,
}

impl Head {
    /// The kind of a file whose format and version this Caper reads.
    pub fn checked_kind(&self) -> Result<&str> {
        if self.format.as_deref() != Some(FORMAT) {
            return Err(Failure::invalid(
                "This is JSON, but not a Caper file: its \"format\" is not \"caper\".",
            ));
        }
        let (Some(version @ 1..), Some(kind)) = (self.version, &self.kind) else {
            return Err(Failure::invalid("This Caper file lacks its \"version\" or its \"kind\"."));
        };
        if version > VERSION.into() {
            return Err(too_new(&format!("This file is in version {version} of the format")));
        }
        Ok(kind)
    }
}

pub(crate) fn too_new(what: &str) -> Failure {
    Failure::new(FailureCode::TooNew, format!("{what}: update Caper to open this."))
}

pub(super) fn write(document: &dyn Document) -> Result<Vec<u8>> {
    let envelope =
        Envelope { format: FORMAT, version: VERSION, kind: document.kind(), body: document.body()? };
    let mut json = serde_json::to_vec(&envelope)?;
    json.push(b'\n');
    Ok(json)
}

pub(super) fn read(json: &str) -> Result<Box<dyn Document>> {
    parts::check(json)?;
    let head: Head = serde_json::from_str(json)?;
    let kind = head.checked_kind()?;
    let unknown = || too_new(&format!("This version knows no file of kind \"{}\"", super::clean_title(kind)));
    registry().find_kind(kind).ok_or_else(unknown)?(json)
}
