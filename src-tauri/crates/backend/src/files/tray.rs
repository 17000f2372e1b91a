//! Documents on their way in or out. The page holds a ticket, never the content.

use std::{collections::VecDeque, io, sync::Arc};

use base64::{Engine, engine::general_purpose::STANDARD};
use caper_rules::shadow::MAX_SIDE;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Document, Format, Imported, Kept, Sorted, clean_title, read, share_code, sort};
use crate::{App, Failure, FailureCode, PickedFile, Result, registry::Registry};

/// A page shows one or two parcels at a time; older ones are let go.
const PARCELS_HELD: usize = 4;

pub(crate) fn register(registry: &mut Registry) {
    registry.command("files.pick", pick);
    registry.command("files.paste", paste);
    registry.command("files.arrived", arrived);
    registry.command("files.fit", fit);
    registry.command("files.keep", keep);
    registry.command("files.code", code);
    registry.command("files.save", save);
    registry.command("files.savePicture", save_picture);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub(crate) struct Ticket(u32);

/// A valid document that waits to be kept, used or exported.
#[derive(Serialize, TS)]
pub(crate) struct Parcel {
    ticket: Ticket,
    kind: String,
    title: String,
    formats: Vec<Format>,
    warnings: Vec<String>,
}

#[derive(Default)]
struct Tray {
    parcels: VecDeque<(Ticket, Arc<dyn Document>)>,
    /// The name and bytes of the last model that was too large, in case the player wants it shrunk.
    oversized: Option<(String, Vec<u8>)>,
}

fn tray(app: &App) -> Arc<Mutex<Tray>> {
    app.state()
}

/// Offers a document to the page, usually for export.
pub(crate) fn hold(app: &App, document: impl Document) -> Parcel {
    let warnings = Vec::from_iter(document.warning().map(str::to_owned));
    hold_imported(app, Imported { warnings, ..Imported::new(document) })
}

/// The document behind a ticket, for a room that uses it in its own way.
pub(crate) fn held(app: &App, ticket: Ticket) -> Result<Arc<dyn Document>> {
    let found = tray(app).lock().parcels.iter().find(|(held, _)| *held == ticket).cloned();
    found.map(|(_, document)| document).ok_or_else(|| Failure::not_found("That file"))
}

fn hold_imported(app: &App, Imported { document, warnings }: Imported) -> Parcel {
    let formats = [&[Format::Json], document.other_formats()].concat();
    let (kind, title) = (document.kind(), document.title());
    let (tray, ticket) = (tray(app), Ticket(app.new_number()));
    let mut tray = tray.lock();
    tray.parcels.push_front((ticket, document.into()));
    tray.parcels.truncate(PARCELS_HELD);
    Parcel { ticket, kind, title, formats, warnings }
}

fn receive(app: &App, file: PickedFile) -> Result<Parcel> {
    let bytes = match sort(file.contents, &app.store.staging())? {
        Sorted::Streamed(imported) => return Ok(hold_imported(app, imported)),
        Sorted::Bytes(bytes) => bytes,
    };
    let imported = read(&file.name, &bytes, None);
    let needs_fit = imported.as_ref().is_err_and(|failure| failure.code == FailureCode::NeedsFit);
    tray(app).lock().oversized = needs_fit.then_some((file.name, bytes));
    Ok(hold_imported(app, imported?))
}

fn pick(app: &App, (): ()) -> Result<Option<Parcel>> {
    app.host.pick_file()?.map(|file| receive(app, file)).transpose()
}

fn paste(app: &App, text: String) -> Result<Parcel> {
    receive(app, PickedFile { name: String::new(), contents: Box::new(io::Cursor::new(text)) })
}

fn arrived(app: &App, (): ()) -> Result<Option<Parcel>> {
    let next = app.arrivals.lock().pop_front();
    next.map(|file| receive(app, file?)).transpose()
}

fn fit(app: &App, (): ()) -> Result<Parcel> {
    let (name, bytes) = tray(app).lock().oversized.take().ok_or_else(|| Failure::not_found("That model"))?;
    Ok(hold_imported(app, read(&name, &bytes, Some(MAX_SIDE))?))
}

fn keep(app: &App, ticket: Ticket) -> Result<Kept> {
    held(app, ticket)?.keep(app)
}

fn code(app: &App, ticket: Ticket) -> Result<String> {
    share_code::write(&held(app, ticket)?.export(Format::Json)?)
}

#[derive(Deserialize, TS)]
struct SaveParcel {
    ticket: Ticket,
    format: Format,
}

fn save(app: &App, SaveParcel { ticket, format }: SaveParcel) -> Result<bool> {
    let document = held(app, ticket)?;
    Ok(app.host.save_file(&file_name(&document.title(), format), &mut document.export(format)?.as_slice())?)
}

/// A picture that the page drew itself.
#[derive(Deserialize, TS)]
struct SavePicture {
    title: String,
    /// In Base64, since Android carries no raw bytes.
    png: String,
}

fn save_picture(app: &App, SavePicture { title, png }: SavePicture) -> Result<bool> {
    let png = STANDARD.decode(png).map_err(|_| Failure::invalid("The picture did not arrive whole."))?;
    Ok(app.host.save_file(&file_name(&title, Format::Png), &mut png.as_slice())?)
}

/// A name that every file system takes, whatever the title holds.
fn file_name(title: &str, format: Format) -> String {
    let plain: String = title.chars().map(|c| if c.is_alphanumeric() { c } else { ' ' }).take(48).collect();
    let ours = if format == Format::Json { ".caper" } else { "" };
    let stem = clean_title(&plain).replace(' ', "-");
    let suffix = if is_device_on_windows(&stem) { "-file" } else { "" };
    format!("{stem}{suffix}{ours}.{}", format.extension())
}

fn is_device_on_windows(stem: &str) -> bool {
    matches!(
        stem.to_ascii_uppercase().as_bytes(),
        b"CON" | b"PRN" | b"AUX" | b"NUL" | [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9']
    )
}
