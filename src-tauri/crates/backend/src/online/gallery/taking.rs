//! Bringing an item to this device, to play or to remix.

use caper_formats::{AnyLevel, Document, Imported, Importer, WorkBudget, design::DesignFile, job::JobFile};
use caper_messages::msg;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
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

#[derive(Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Remix {
    Copy {
        kept: Kept,
    },
    /// No room edits it, so the player is given its file to change.
    File {
        pending: PendingDocument,
    },
}

pub async fn remix(app: &App, RemixItem { id, author }: RemixItem) -> Result<Remix> {
    let imported = fetch(app, &id).await?;
    let (document, now) = (imported.document.as_ref(), app.now());
    let original = RemixedItem { item: id, title: document.title(), author };
    let copy = app.store.write(|db| {
        refuse_secrets(db, document)?;
        let mut copies =
            app.registry.all().filter_map(|Editor { copy, .. }| copy(db, document, now).transpose());
        let copy = copies.next().transpose()?;
        let id = copy.as_ref().and_then(Kept::id);
        let work = id.map_or_else(|| format!("{}{now}", file_remixes(document)), str::to_owned);
        original.credit(db, &work, now).map(|()| copy)
    })?;
    Ok(match copy {
        Some(kept) => Remix::Copy { kept },
        None => Remix::File { pending: files::hold_imported(app, imported) },
    })
}

/// How `remixes` starts the names of the files of this kind that were given out to be changed.
pub fn file_remixes(document: &dyn Document) -> String {
    format!("{}/", document.kind())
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
    if is_item {
        Ok(())
    } else {
        Err(Failure::invalid(msg!("online-wrong-kind", wanted = "item", kind = document.kind())))
    }
}
