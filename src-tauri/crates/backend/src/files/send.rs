//! Documents on their way out, as files and as codes.

use base64::{Engine, engine::general_purpose::STANDARD};
use caper_formats::{Format, clean_title, export, share_code};
use caper_messages::msg;
use serde::Deserialize;
use ts_rs::TS;

use super::{Ticket, held};
use crate::{App, Failure, Result};

pub(super) fn code(app: &App, ticket: Ticket) -> Result<String> {
    share_code::write_at(&export(held(app, ticket)?.as_ref(), Format::Json)?, app.now())
}

#[derive(Deserialize, TS)]
pub(super) struct SaveDocument {
    ticket: Ticket,
    format: Format,
}

pub(super) fn save(app: &App, SaveDocument { ticket, format }: SaveDocument) -> Result<bool> {
    let document = held(app, ticket)?;
    Ok(app.host.save_file(
        &file_name(&document.title(), format),
        &mut export(document.as_ref(), format)?.as_slice(),
    )?)
}

/// A picture that the page drew itself.
#[derive(Deserialize, TS)]
pub(super) struct SavePicture {
    title: String,
    /// In Base64, since Android carries no raw bytes.
    png: String,
}

pub(super) fn save_picture(app: &App, SavePicture { title, png }: SavePicture) -> Result<bool> {
    let png = STANDARD.decode(png).map_err(|_| Failure::invalid(msg!("files-picture-broken")))?;
    Ok(app.host.save_file(&file_name(&title, Format::Png), &mut png.as_slice())?)
}

/// A name that every file system takes, whatever the title holds.
fn file_name(title: &str, format: Format) -> String {
    let plain: String = title.chars().map(|c| if c.is_alphanumeric() { c } else { ' ' }).take(48).collect();
    let ours = if format == Format::Json { ".caper" } else { "" };
    let stem = clean_title(&plain).replace(' ', "-");
    let suffix = if is_device_on_windows(&stem) { "-file" } else { "" };
    format!("{stem}{suffix}{ours}.{format}")
}

fn is_device_on_windows(stem: &str) -> bool {
    matches!(
        stem.to_ascii_uppercase().as_bytes(),
        b"CON" | b"PRN" | b"AUX" | b"NUL" | [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9']
    )
}
