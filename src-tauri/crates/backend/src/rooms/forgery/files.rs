//! Designs on their way in and out.

use caper_formats::design::DesignFile;
use caper_messages::msg;
use caper_rules::shadow::{Design, Shadow, Showpiece, Workshop};
use serde::Deserialize;
use ts_rs::TS;

use super::designs;
use crate::{
    App, Failure, Result,
    files::{self, ItemKind, Kept, PendingDocument, Ticket},
    play,
};

pub(super) fn keep(app: &App, file: &DesignFile) -> Result<Kept> {
    let id = app.store.write(|db| designs::find_or_insert(db, file, None, app.now()))?;
    Ok(Kept::Item { kind: ItemKind::Design, id })
}

#[derive(Deserialize, TS)]
pub(super) struct ShareBuild {
    /// A puzzle's or the workshop's.
    session: u32,
    title: String,
}

/// Offers the blocks that stand in a session as a design.
pub(super) fn share_build(app: &App, ShareBuild { session, title }: ShareBuild) -> Result<PendingDocument> {
    let design = play::play_of::<Shadow, _>(app, session, |play| play.position().design())
        .or_else(|_| play::play_of::<Workshop, _>(app, session, |play| play.position().design()))
        .or_else(|_| play::play_of::<Showpiece, _>(app, session, |play| play.position().design()))?;
    Ok(files::hold(app, DesignFile::new(&title, design)))
}

/// The design in an imported file, for the page to load into the open build.
pub(super) fn held_design(app: &App, ticket: Ticket) -> Result<Design> {
    let document = files::held(app, ticket)?;
    let not_one = || Failure::invalid(msg!("forgery-not-a-design", kind = document.kind()));
    Ok(document.downcast::<DesignFile>().ok_or_else(not_one)?.design.clone())
}
