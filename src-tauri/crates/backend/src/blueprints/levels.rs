//! What can be done with the level that the draft `id` has been made into.

use caper_formats::{AnyLevel, LevelRef};

use crate::{
    App, Result,
    files::{self, PendingDocument},
    play::{self, own_levels},
    work::remixes,
};

/// Stores it to be played, without listing it.
pub(crate) fn try_level(app: &App, id: &str, level: AnyLevel) -> Result<LevelRef> {
    app.store.write(|db| {
        play::store_retitled(db, &level)?;
        remixes::pass_on(db, id, &level.digest)
    })?;
    Ok(LevelRef::Stored { digest: level.digest, title: Some(level.title) })
}

/// Lists it among the player's own levels, in place of its earlier version.
pub(crate) fn list_level(app: &App, id: &str, level: AnyLevel) -> Result<LevelRef> {
    app.store.write(|db| {
        own_levels::replace_made(db, &level, id, app.now())?;
        own_levels::add_made(db, &level, id, app.now())
    })
}

pub(crate) fn share_level(app: &App, id: &str, level: AnyLevel) -> Result<PendingDocument> {
    app.store.write(|db| remixes::pass_on(db, id, &level.digest))?;
    Ok(files::hold(app, level))
}
