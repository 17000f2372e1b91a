//! Documents that wait to be kept or exported. The page holds a ticket, never the content.

use std::{collections::VecDeque, sync::Arc};

use caper_formats::{Document, Format, Imported, alias::FinishedAlias};
use caper_messages::{Message, msg};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{App, Failure, Result};

/// A page shows one or two documents at a time; older ones are let go.
const MOST_HELD: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub(crate) struct Ticket(u32);

/// A valid document that waits to be kept, used or exported.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PendingDocument {
    ticket: Ticket,
    kind: String,
    /// In English, as are `warnings`.
    title: String,
    title_text: Message,
    formats: Vec<Format>,
    warnings: Vec<String>,
    warning_texts: Vec<Message>,
    /// Whether it came as a link or as pasted text, and not as a file.
    pub(super) is_text: bool,
}

/// Newest first.
type Held = Mutex<VecDeque<(Ticket, Arc<dyn Document>)>>;

/// Offers a document to the page, usually for export.
pub(crate) fn hold(app: &App, document: impl Document) -> PendingDocument {
    let warnings = Vec::from_iter(document.warning());
    hold_imported(app, Imported { warnings, ..Imported::new(document) })
}

/// The document behind a ticket, for a room that uses it in its own way.
pub(crate) fn held(app: &App, ticket: Ticket) -> Result<Arc<dyn Document>> {
    let found = app.state::<Held>().lock().iter().find(|(held, _)| *held == ticket).cloned();
    found.map(|(_, document)| document).ok_or_else(|| Failure::gone(msg!("gone-file")))
}

/// The finished SVG of a held alias, so that the player can see it before keeping it.
pub(super) fn portrait(app: &App, ticket: Ticket) -> Result<Option<String>> {
    Ok(held(app, ticket)?.downcast::<FinishedAlias>().map(|alias| alias.portrait.clone()))
}

pub(crate) fn hold_imported(app: &App, Imported { document, warnings }: Imported) -> PendingDocument {
    let formats = [&[Format::Json], document.other_formats()].concat();
    let (kind, title, title_text) = (document.kind(), document.title(), document.title_text());
    let (held, ticket) = (app.state::<Held>(), Ticket(app.new_number()));
    let mut held = held.lock();
    held.push_front((ticket, document.into()));
    held.truncate(MOST_HELD);
    PendingDocument {
        ticket,
        kind,
        title,
        title_text,
        formats,
        warnings: Message::in_english(&warnings),
        warning_texts: warnings,
        is_text: false,
    }
}
