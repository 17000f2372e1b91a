//! Bytes as a code or a link, and back again from whatever message they arrive in.
//!
//! Both are in standard Base64, whose letters are allowed in a fragment and are none of Markdown's marks.

use base64::{
    Engine, alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};
use caper_messages::{Failure, Result, msg};
use percent_encoding::percent_decode;

/// What comes between a site's address and the code. A link's `location.hash` starts with it.
pub const LINK_MARK: &str = "#caper=";
const OPENING: &str = "CAPER(";
const SCHEME: &str = "caper:";

/// A link runs on into the words after it, so its last letter can be any.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

pub(super) fn code(bytes: &[u8]) -> String {
    format!("{OPENING}{})", BASE64.encode(bytes))
}

/// The link that opens `code` on `site`. The code comes after `#`, so no server sees it.
pub fn link(site: &str, code: &str) -> Result<String> {
    let site = super::site(site)?;
    let letters = code.trim().strip_prefix(OPENING).and_then(|rest| rest.strip_suffix(')'));
    let letters = letters.filter(|it| !it.is_empty() && it.bytes().all(is_letter)).ok_or_else(broken)?;
    // Chat apps leave a last mark out of a link. One more letter is less than a byte, so it means nothing.
    let end = if letters.ends_with(['+', '/']) { "A" } else { "" };
    Ok(format!("{site}{LINK_MARK}{letters}{end}"))
}

/// The bytes of the code or link in `text`. Nothing marks a link's end, so others may follow them.
pub(super) fn find(text: &str) -> Option<Result<Vec<u8>>> {
    let bare = bare(text);
    if let Some((_, rest)) = bare.split_once(OPENING) {
        return Some(rest.split_once(')').ok_or_else(broken).and_then(|(letters, _)| decode(letters)));
    }
    bare.split_once(LINK_MARK).map(|(_, rest)| decode(rest)).or_else(|| after_scheme(text).map(decode))
}

/// Without the line breaks, quote marks, invisible spaces and percent escapes that chat and mail add.
fn bare(text: &str) -> String {
    let visible = Vec::from_iter(text.bytes().filter(|&byte| byte.is_ascii_graphic() && byte != b'>'));
    percent_decode(&visible).decode_utf8_lossy().into_owned()
}

/// The letters of a `caper:` link, which follow at once. With a space there, it is a word in a sentence.
fn after_scheme(text: &str) -> Option<String> {
    let starts = text.to_ascii_lowercase();
    let rests = starts.match_indices(SCHEME).map(|(at, _)| text[at + SCHEME.len()..].trim_start_matches('/'));
    let rest = bare(rests.take(100).find(|rest| rest.starts_with(|it: char| it.is_ascii_alphanumeric()))?);
    Some(rest.strip_prefix(&LINK_MARK[1..]).unwrap_or(&rest).to_owned())
}

fn decode(text: impl AsRef<str>) -> Result<Vec<u8>> {
    let mut letters = Vec::from_iter(text.as_ref().bytes().filter(|&byte| is_letter(byte)));
    if letters.len() % 4 == 1 {
        letters.pop();
    }
    BASE64.decode(letters).map_err(|_| broken())
}

fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"+/".contains(&byte)
}

fn broken() -> Failure {
    Failure::invalid(msg!("files-code-broken"))
}
