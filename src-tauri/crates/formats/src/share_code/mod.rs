//! A Caper file as text that survives a chat app: a code, `CAPER(…)`, or a link.
//!
//! `short` leaves out what every Caper has, `pack` squeezes the rest, `frame` guards it, and `text` spells it.

mod frame;
mod pack;
mod short;
mod site;
mod text;

use caper_messages::Result;
use jiff::{Timestamp, civil::Date, tz::Offset};

use crate::document::limits::{check_size, not_written};
pub(crate) use site::is_address;
pub use site::site;
pub use text::{LINK_MARK, link};

/// The code of a Caper file.
pub fn write(json: &[u8]) -> Result<String> {
    write_on(json, None)
}

/// As [`write`], at a time in milliseconds since 1970. That also finds a lone stage of a recent daily job.
pub fn write_at(json: &[u8], now: i64) -> Result<String> {
    write_on(json, Timestamp::from_millisecond(now).ok().map(|now| Offset::UTC.to_datetime(now).date()))
}

fn write_on(json: &[u8], today: Option<Date>) -> Result<String> {
    check_size(json.len()).map_err(not_written)?;
    let code = text::code(&frame::write(&short::shorten(json, today)?)?);
    check_size(code.len()).map_err(not_written)?;
    Ok(code)
}

/// The file inside a code or link in `text`, if it holds one. It is yet to be validated.
pub(crate) fn read(text: &str) -> Option<Result<Vec<u8>>> {
    // What looks like a broken code may be a word before a sound link.
    let texts = text::find(text).map(|found| frame::read(&found?));
    Some(texts.reduce(|first, next| first.or_else(|broken| next.or(Err(broken))))?.and_then(short::restore))
}
