//! Share codes and links as formats.

mod damage;
mod lengths;
mod links;
mod pinned;

use std::fs;

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use caper_backend::Result;
use caper_formats::{Format, Importer, export, share_code};
use caper_tests::fixture;

const SITE: &str = "https://example.org/caper/";

/// The Caper file of whatever `bytes` hold.
fn opened(bytes: impl AsRef<[u8]>) -> Result<Vec<u8>> {
    export(Importer::default().read("", bytes.as_ref())?.document.as_ref(), Format::Json)
}

/// A file's code, which must open as that file.
#[track_caller]
fn code_of(file: impl AsRef<[u8]>) -> String {
    let file = opened(file).unwrap();
    let code = share_code::write(&file).unwrap();
    assert!(opened(&code).unwrap() == file, "{code}");
    code
}

fn code_around(bytes: &[u8]) -> String {
    format!("CAPER({})", STANDARD_NO_PAD.encode(bytes))
}

/// The first job, played by touch in Chromium, from a sender whose gear was placed by touch.
fn challenge() -> Vec<u8> {
    fs::read(fixture("codes/challenge.caper.json")).unwrap()
}
