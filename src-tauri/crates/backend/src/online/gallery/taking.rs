//! Bringing an item to this device, to play or to remix.

use caper_formats::{AnyLevel, Document, Imported, Importer, WorkBudget, design::DesignFile, job::JobFile};
use caper_messages::msg;
use rusqlite::Connection;
use serde::Deserialize;
use ts_rs::TS;

use crate::{
    App, Failure, Result,
    files::{self, Kept, PendingDocument},
    online::client::Client,
    play, player,
    work::remixes::RemixedItem,
};

/// A room that can edit some kinds of document. Each function gives `None` for the other kinds.
pub(crate) struct Editor {
    /// Stores a copy to be edited.
    pub copy: fn(&Connection, &dyn Document, now: i64) -> Result<Option<Kept>>,
    /// The remix whose present state a document is. A level needs none of this, as it is known by its digest.
    pub find_remix: fn(&App, &dyn Document) -> Result<Option<String>>,
}

pub async fn open(app: &App, id: String) -> Result<PendingDocument> {
    Ok(files::hold_imported(app, fetch(app, &id).await?))
}

#[derive(Deserialize, TS)]
pub struct RemixItem {
    id: String,
    /// Their name.
    author: String,
}

/// Stores a copy for the item's editor.
pub async fn remix(app: &App, RemixItem { id, author }: RemixItem) -> Result<Kept> {
    let imported = fetch(app, &id).await?;
    let (document, now) = (imported.document.as_ref(), app.now());
    let original = RemixedItem { item: id, title: document.title(), author };
    app.store.write(|db| {
        refuse_secrets(db, document)?;
        let mut copies =
            app.registry.all().filter_map(|Editor { copy, .. }| copy(db, document, now).transpose());
        let copy = copies.next().ok_or_else(|| no_item(document))??;
        copy.id().into_iter().try_for_each(|work| original.credit(db, work, now))?;
        Ok(copy)
    })
}

/// A copy of a level with a secret shows its answer.
fn refuse_secrets(db: &Connection, document: &dyn Document) -> Result<()> {
    let secret = document.downcast::<AnyLevel>().filter(|level| level.rules().has_secret(level));
    match secret {
        Some(level) if play::stars_on(db, &player::current_id(db)?, &level.digest)?.count() == 0 => {
            Err(Failure::invalid(msg!("online-win-first")))
        }
        _ => Ok(()),
    }
}

/// Whatever the server sends, only a level, a job or a design comes of it.
async fn fetch(app: &App, id: &str) -> Result<Imported> {
    let answer = Client::joined(app)?.get(&["items", id]).send().await?;
    answer.parse::<serde::de::IgnoredAny>()?;
    // An item holds no runs.
    let imported = Importer { budget: WorkBudget::steps(0), ..Importer::default() }.read("", &answer.body)?;
    check_kind(imported.document.as_ref())?;
    Ok(imported)
}

pub fn check_kind(document: &dyn Document) -> Result<()> {
    let is_item = document.downcast::<AnyLevel>().is_some()
        || document.downcast::<JobFile>().is_some()
        || document.downcast::<DesignFile>().is_some();
    if is_item { Ok(()) } else { Err(no_item(document)) }
}

fn no_item(document: &dyn Document) -> Failure {
    Failure::invalid(msg!("online-wrong-kind", wanted = "item", kind = document.kind()))
}
