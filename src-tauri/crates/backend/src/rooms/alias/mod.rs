//! Aliases: the faces that players make, and the profiles that wear them.

mod former_faces;
mod gear;
mod profiles;

use caper_formats::alias::{Alias, FinishedAlias};
use caper_messages::msg;
use parking_lot::Mutex;
use serde::Deserialize;
use ts_rs::TS;

use crate::{
    App, Failure, Result,
    app::Registry,
    files::{self, ItemKind, Kept, PendingDocument, Ticket},
    player,
    work::{AppendOnlyTable, Hold},
};

pub(crate) fn register(registry: &mut Registry) {
    registry.command("alias.gear", offer_gear);
    registry.command("alias.open", open);
    registry.command("alias.hold", hold);
    registry.command("alias.save", save);
    registry.command("alias.unpack", unpack);
    registry.command("alias.export", export);
    registry.command("alias.roster", profiles::roster);
    registry.command("alias.switch", profiles::switch);
    registry.command("alias.rename", profiles::rename);
    registry.command("alias.duplicate", profiles::duplicate);
    registry.command("alias.delete", profiles::delete);
    registry.command("alias.restore", profiles::restore);
    files::on_keep(registry, keep);
    registry.add(AppendOnlyTable::named("former_faces"));
    registry.add(profiles::PROFILES);
    registry.add(profiles::TRASH);
    registry.add(former_faces::TRASH);
}

fn keep(app: &App, finished: &FinishedAlias) -> Result<Kept> {
    let id = app.store.write(|db| {
        if let Some(twin) = profiles::twin_of(db, finished)? {
            return Ok(twin);
        }
        let profile = profiles::vacant(db, app.now())?;
        profiles::store(db, &profile, finished)?;
        Ok(profile)
    })?;
    Ok(Kept::Item { kind: ItemKind::Alias, id })
}

#[derive(Deserialize, TS)]
struct GearWearer {
    /// `None` for an alias that has not been saved before.
    profile: Option<String>,
}

/// The gear, locked by the rank of its wearer, or with none named, of the current player.
fn offer_gear(app: &App, wearer: Option<GearWearer>) -> Result<Vec<gear::AliasGear>> {
    app.store.read(|db| {
        let profile = match wearer {
            None => Some(player::current_id(db)?),
            Some(GearWearer { profile: None }) => profiles::awaiting_first_alias(db)?,
            Some(GearWearer { profile }) => profile,
        };
        let reputation = profile.map(|profile| player::reputation(app, db, &profile)).transpose()?;
        Ok(gear::catalogue(reputation.unwrap_or_default().rank))
    })
}

/// A profile's alias, or with no profile named, the current player's.
fn open(app: &App, profile: Option<String>) -> Result<Option<Alias>> {
    app.store.read(|db| {
        let profile = profile.map_or_else(|| player::current_id(db), Ok)?;
        Ok(player::alias(db, &profile)?.map(|finished| finished.alias))
    })
}

#[derive(Default)]
struct CreatorHold(Mutex<Option<Hold>>);

/// Says whether the creator is open. It has no session that would keep sync away from the aliases.
fn hold(app: &App, is_open: bool) -> Result<()> {
    *app.state::<CreatorHold>().0.lock() = is_open.then(|| Hold::new(app, profiles::PROFILES.name));
    Ok(())
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct SaveAlias {
    /// `None` for an alias that has not been saved before.
    profile: Option<String>,
    alias: Alias,
    /// Whether the face that this replaces goes to "Recently deleted", as it does once in a sitting.
    #[ts(optional)]
    keeps_former: Option<bool>,
}

/// Replies with the profile that holds the alias.
fn save(app: &App, SaveAlias { profile, alias, keeps_former }: SaveAlias) -> Result<String> {
    let finished = alias.finish()?;
    app.store.write(|db| {
        let profile = profile.map_or_else(|| profiles::vacant(db, app.now()), Ok)?;
        if keeps_former == Some(true) {
            former_faces::keep_worn(db, &profile, app.now())?;
        }
        profiles::store(db, &profile, &finished)?;
        Ok(profile)
    })
}

/// An imported file's alias, for the creator to add its layers to another.
fn unpack(app: &App, ticket: Ticket) -> Result<Alias> {
    let document = files::held(app, ticket)?;
    let finished = document.downcast::<FinishedAlias>();
    let not_art = || Failure::invalid(msg!("alias-not-art"));
    Ok(finished.ok_or_else(not_art)?.alias.clone())
}

fn export(app: &App, profile: String) -> Result<PendingDocument> {
    Ok(files::hold(app, app.store.read(|db| profiles::load_finished(db, &profile))?))
}
