//! Documents on their way in: picked, pasted, dropped or opened from the system.

use std::io;

use caper_formats::{Imported, Importer, Opened, StreamedKind};
use caper_messages::msg;
use caper_rules::shadow::MAX_SIDE;
use parking_lot::Mutex;

use super::{PendingDocument, pending::hold_imported};
use crate::{App, Failure, FailureCode, PickedFile, Result};

/// Registered for a kind of file that only the app can read.
pub(crate) struct StreamedReader(pub fn(&App) -> StreamedKind);

/// Registered for a kind of link that only the app can read. It sees text that the importer has refused.
pub(crate) struct LinkReader(pub fn(&str) -> Option<Imported>);

/// The name and bytes of the last model that was too large, in case the player wants it shrunk.
#[derive(Default)]
struct Oversized(Mutex<Option<(String, Vec<u8>)>>);

fn receive(app: &App, file: PickedFile) -> Result<PendingDocument> {
    let streamed = app.registry.all().map(|StreamedReader(kind)| kind(app)).collect();
    let importer = Importer { streamed, ..Importer::default() };
    let bytes = match importer.open(file.contents)? {
        Opened::Streamed(imported) => return Ok(hold_imported(app, imported)),
        Opened::Bytes(bytes) => bytes,
    };
    let imported = importer.read(&file.name, &bytes).or_else(|refusal| {
        let link = app.registry.all().find_map(|LinkReader(read)| read(str::from_utf8(&bytes).ok()?));
        link.ok_or(refusal)
    });
    let needs_fit = imported.as_ref().is_err_and(|failure| failure.code == FailureCode::NeedsFit);
    let is_text = file.name.is_empty();
    *app.state::<Oversized>().0.lock() = needs_fit.then_some((file.name, bytes));
    let mut pending = hold_imported(app, imported?);
    pending.is_text = is_text;
    Ok(pending)
}

pub(super) fn pick(app: &App, (): ()) -> Result<Option<PendingDocument>> {
    app.host.pick_file()?.map(|file| receive(app, file)).transpose()
}

pub(crate) fn paste(app: &App, text: String) -> Result<PendingDocument> {
    receive(app, PickedFile { name: String::new(), contents: Box::new(io::Cursor::new(text)) })
}

pub(super) fn arrived(app: &App, (): ()) -> Result<Option<PendingDocument>> {
    let next = app.arrivals.lock().pop_front();
    next.map(|file| receive(app, file?)).transpose()
}

pub(super) fn fit(app: &App, (): ()) -> Result<PendingDocument> {
    let oversized = app.state::<Oversized>().0.lock().take();
    let (name, bytes) = oversized.ok_or_else(|| Failure::gone(msg!("gone-model")))?;
    Ok(hold_imported(app, Importer { fit: Some(MAX_SIDE), ..Importer::default() }.read(&name, &bytes)?))
}
