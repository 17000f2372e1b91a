//! Aliases: the faces that players make, and the profiles that wear them.

mod document;
mod finish;
mod former_faces;
mod gear;
mod model;
mod profiles;

use caper_drawing as svg;
use serde::Deserialize;
use ts_rs::TS;

use crate::{
    App, Failure, Result,
    files::{self, Parcel, Ticket},
    jobs, player,
    registry::Registry,
};
pub(crate) use finish::FinishedAlias;
pub(crate) use model::Alias;

pub(crate) fn register(registry: &mut Registry) {
    registry.command("alias.gear", offer_gear);
    registry.command("alias.open", open);
    registry.command("alias.save", save);
    registry.command("alias.unpack", unpack);
    registry.command("alias.export", export);
    registry.command("alias.roster", profiles::roster);
    registry.command("alias.switch", profiles::switch);
    registry.command("alias.rename", profiles::rename);
    registry.command("alias.duplicate", profiles::duplicate);
    registry.command("alias.delete", profiles::delete);
    registry.command("alias.restore", profiles::restore);
    registry.kind(document::KIND, document::read_json);
    registry.signed_reader(document::read_svg);
    registry.work(&profiles::PROFILES);
    registry.trash(&profiles::TRASH);
    registry.trash(&former_faces::TRASH);
}

/// The current player's alias, once one is made. [`Alias::finish`] validates one that comes from a file.
pub(crate) fn current(app: &App) -> Result<Option<Alias>> {
    app.store.read(|db| profiles::load(db, &player::current_id(db)?))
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
        Ok(gear::catalogue(profile.map_or(Ok(0), |profile| jobs::rank(db, &profile))?))
    })
}

/// A profile's alias, or with no profile named, the current player's.
fn open(app: &App, profile: Option<String>) -> Result<Option<Alias>> {
    match profile {
        Some(profile) => app.store.read(|db| profiles::load(db, &profile)),
        None => current(app),
    }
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
    let not_art = || Failure::invalid("Only an SVG drawing or an alias can be added to a portrait.");
    Ok(finished.ok_or_else(not_art)?.alias.clone())
}

fn export(app: &App, profile: String) -> Result<Parcel> {
    Ok(files::hold(app, app.store.read(|db| profiles::load_finished(db, &profile))?))
}
