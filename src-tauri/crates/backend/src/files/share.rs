//! The ways in which a document can reach a friend, and which of them will work.

use caper_formats::share_code;
use serde::Serialize;
use ts_rs::TS;

use super::{Ticket, send};
use crate::{App, FailureCode, Result, settings::Site};

/// Discord's limit on a message.
const CHAT_CHARS: usize = 2_000;
/// What a QR code of version 25 holds. A denser one is hard to scan from a phone's screen.
const QR_CHARS: usize = 1_273;
/// Past this, text is no use even in mail.
const MOST_CHARS: usize = 60_000;

/// A document as text. It has neither a code nor a link if they would be too long for any use.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Sharing {
    /// The way that is likeliest to work.
    lead: ShareWay,
    code: Option<String>,
    /// There is none without a site.
    link: Option<String>,
    /// Whether the link makes a QR code that can be scanned from a phone's screen.
    fits_qr: bool,
    /// The characters that a chat message can hold. Only a code or link that fits them leads.
    chat_limit: usize,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum ShareWay {
    Link,
    Code,
    File,
}

pub(super) fn share(app: &App, ticket: Ticket) -> Result<Sharing> {
    let code = match send::code(app, ticket) {
        Err(failure) if failure.code == FailureCode::TooLarge => None,
        code => Some(code?).filter(|code| code.len() <= MOST_CHARS),
    };
    let site = Site::of(app).in_use();
    let link = site.zip(code.as_ref()).map(|(site, code)| share_code::link(&site, code)).transpose()?;
    let fits = |text: &Option<String>, most| text.as_ref().is_some_and(|text| text.len() <= most);
    let lead = match (fits(&link, CHAT_CHARS), fits(&code, CHAT_CHARS)) {
        (true, _) => ShareWay::Link,
        (false, true) => ShareWay::Code,
        (false, false) => ShareWay::File,
    };
    Ok(Sharing { lead, fits_qr: fits(&link, QR_CHARS), code, link, chat_limit: CHAT_CHARS })
}
