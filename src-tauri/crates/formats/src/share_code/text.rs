//! Bytes as a code or a link, and back again from whatever message they arrive in.
//!
//! Both are in standard Base64, whose letters are allowed in a fragment and are none of Markdown's marks.

use base64::{
    Engine, alphabet,
    engine::{
        GeneralPurpose,
        general_purpose::{NO_PAD, STANDARD_NO_PAD},
    },
};
use caper_messages::Result;
use percent_encoding::percent_decode;

use super::frame::{Found, broken, cut};

/// What comes between a site's address and the code. A link's `location.hash` starts with it.
pub const LINK_MARK: &str = "#caper=";
const OPENING: &str = "CAPER(";
const SCHEME: &str = "caper:";

/// A link runs on into the words after it, so its last letter can be any.
const ANY_ENDING: GeneralPurpose =
    GeneralPurpose::new(&alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

pub(super) fn code(bytes: &[u8]) -> String {
    format!("{OPENING}{})", STANDARD_NO_PAD.encode(bytes))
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

/// The bytes of the first code, the first link and the first `caper:` link in `text`, where it has them.
pub(super) fn find(text: &str) -> impl Iterator<Item = Result<Found>> {
    let bare = bare(text);
    let code = bare.split_once(OPENING).map(|(_, rest)| closed(rest));
    let link = bare.split_once(LINK_MARK).map(|(_, rest)| rest);
    let links = [link, after_scheme(&bare)].map(|rest| rest.map(open));
    code.into_iter().chain(links.into_iter().flatten())
}

/// Without the line breaks, quote marks, invisible spaces and percent escapes that chat and mail add.
fn bare(text: &str) -> String {
    let lines = text.lines().map(|line| line.trim_start_matches(['>', ' ', '\t']).trim_end());
    let joined = Vec::from_iter(lines.flat_map(str::bytes).filter(u8::is_ascii));
    percent_decode(&joined).decode_utf8_lossy().into_owned()
}

/// The letters of a `caper:` link follow at once. With a space there, it is a word in a sentence.
fn after_scheme(text: &str) -> Option<&str> {
    let lower = text.to_ascii_lowercase();
    let mut rests =
        lower.match_indices(SCHEME).map(|(at, _)| text[at + SCHEME.len()..].trim_start_matches('/'));
    let rest = rests.find(|rest| rest.starts_with(|first: char| first.is_ascii_alphanumeric()))?;
    Some(rest.strip_prefix(&LINK_MARK[1..]).unwrap_or(rest))
}

fn closed(rest: &str) -> Result<Found> {
    let (inside, _) = rest.split_once(')').ok_or_else(cut)?;
    Ok(Found { bytes: STANDARD_NO_PAD.decode(letters(inside)).map_err(|_| broken())?, is_closed: true })
}

fn open(rest: &str) -> Result<Found> {
    let mut letters = letters(rest);
    if letters.len() % 4 == 1 {
        letters.pop();
    }
    Ok(Found { bytes: ANY_ENDING.decode(letters).map_err(|_| broken())?, is_closed: false })
}

fn letters(text: &str) -> Vec<u8> {
    text.bytes().filter(|&byte| is_letter(byte)).collect()
}

fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"+/".contains(&byte)
}
