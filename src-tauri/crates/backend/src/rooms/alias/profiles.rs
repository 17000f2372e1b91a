//! The profiles on this device, each with one alias and its own progress.

use caper_formats::alias::{Alias, FinishedAlias, clean_name};
use caper_messages::msg;
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::former_faces::Face;
use crate::{
    App, Failure, Result,
    files::{ItemKind, Kept},
    player::{self, Reputation},
    storage,
    work::{
        Content, WorkKind, WorkTable,
        trash::{TrashPicture, TrashSource},
    },
};

pub(super) const PROFILES: WorkTable = WorkTable {
    kind: WorkKind::Alias,
    name: "profiles",
    key: "id",
    gone: || msg!("gone-alias"),
    parts: &[("aliases", "profile")],
    in_use: "deleted_at IS NULL AND portrait NOT NULL",
    content: |db, id| {
        let face = Face::worn_by(db, id)?;
        Ok(Content {
            size: face.portrait.as_ref().map_or(0, String::len),
            digest: Some(face.id()),
            title: face.name,
        })
    },
    // The progress is one, so only the face is kept twice.
    keep_twice: |diverged| Face::worn_by(diverged.from, diverged.id)?.keep(diverged.into, diverged.now),
};

pub(super) const TRASH: TrashSource = TrashSource {
    kind: WorkKind::Alias,
    select: "SELECT id, deleted_at FROM profiles WHERE deleted_at NOT NULL",
    describe: |app, db, id| {
        let (name, portrait) = PROFILES.row(db, "SELECT name, portrait FROM profiles WHERE id = ?", id)?;
        Ok((name, TrashPicture::Face { portrait, reputation: Some(player::reputation(app, db, id)?) }))
    },
    restore: |db, id, _| {
        bring_back(db, id)?;
        Ok(Some(Kept::Item { kind: ItemKind::Alias, id: id.to_owned() }))
    },
};

/// A profile as the line-up shows it.
#[derive(Serialize, TS)]
pub(super) struct AliasCard {
    id: String,
    name: String,
    portrait: Option<String>,
    current: bool,
    deleted: bool,
    #[serde(flatten)]
    reputation: Reputation,
}

/// Every profile, oldest first, with the deleted ones.
pub(super) fn roster(app: &App, (): ()) -> Result<Vec<AliasCard>> {
    app.store.read(|db| {
        let mut all = db.prepare(
            "SELECT id, name, portrait, id = ?1, deleted_at IS NOT NULL FROM profiles ORDER BY created_at, rowid",
        )?;
        let cards = all.query_and_then([player::current_id(db)?], |row| {
            let (id, name, portrait, current, deleted): (String, _, _, _, _) = row.try_into()?;
            Ok(AliasCard { reputation: player::reputation(app, db, &id)?, id, name, portrait, current, deleted })
        })?;
        cards.collect()
    })
}

pub(super) fn switch(app: &App, profile: String) -> Result<()> {
    // Past every other profile, even if the clock has been set back.
    let sql = "UPDATE profiles SET used_at = max(?2, (SELECT max(used_at) + 1 FROM profiles))
               WHERE id = ?1 AND deleted_at IS NULL";
    app.store.write(|db| storage::change(db, msg!("gone-alias"), sql, params![profile, app.now()]))
}

#[derive(Deserialize, TS)]
pub(super) struct NameAlias {
    profile: String,
    name: String,
}

pub(super) fn rename(app: &App, NameAlias { profile, name }: NameAlias) -> Result<()> {
    let name = clean_name(&name)?;
    let sql = "UPDATE profiles SET name = ?2, version = iif(name = ?2, version, edited(version))
               WHERE id = ?1 AND deleted_at IS NULL";
    app.store.write(|db| storage::change(db, msg!("gone-alias"), sql, [profile, name]))
}

/// The same face under `name`, with no progress. Replies with the new profile.
pub(super) fn duplicate(app: &App, NameAlias { profile, name }: NameAlias) -> Result<String> {
    app.store.write(|db| {
        let mut finished = load_finished(db, &profile)?;
        finished.alias.name = clean_name(&name)?;
        let copy = create(db, app.now())?;
        store(db, &copy, &finished)?;
        Ok(copy)
    })
}

pub(super) fn delete(app: &App, profile: String) -> Result<()> {
    app.store.write(|db| {
        PROFILES.set_deleted(db, &profile, Some(app.now()))?;
        if db.prepare("SELECT 1 FROM profiles WHERE deleted_at IS NULL")?.exists([])? {
            Ok(())
        } else {
            Err(Failure::invalid(msg!("alias-last-one")))
        }
    })
}

pub(super) fn restore(app: &App, profile: String) -> Result<()> {
    app.store.write(|db| bring_back(db, &profile))
}

/// As the least recently used, so that the current player stays who they are.
fn bring_back(db: &Connection, profile: &str) -> Result<()> {
    let sql = "UPDATE profiles SET used_at = (SELECT min(used_at) - 1 FROM profiles)
               WHERE id = ? AND deleted_at NOT NULL";
    db.execute(sql, [profile])?;
    PROFILES.set_deleted(db, profile, None)
}

pub(super) fn load_finished(db: &Connection, profile: &str) -> Result<FinishedAlias> {
    player::alias(db, profile)?.ok_or_else(|| Failure::invalid(msg!("alias-no-face")))
}

pub(super) fn store(db: &Connection, profile: &str, finished: &FinishedAlias) -> Result<()> {
    let Alias { name, layers, ink } = &finished.alias;
    let sql = "UPDATE profiles SET name = ?2, portrait = ?3, version = edited(version)
               WHERE id = ?1 AND deleted_at IS NULL";
    storage::change(db, msg!("gone-alias"), sql, [profile, name, &finished.portrait])?;
    db.execute(
        "INSERT OR REPLACE INTO aliases (profile, layers, ink) VALUES (?1, ?2, ?3)",
        [profile, &serde_json::to_string(layers)?, &serde_json::to_string(ink)?],
    )?;
    Ok(())
}

/// The profile that already has this name and this face, if any.
pub(super) fn twin_of(db: &Connection, finished: &FinishedAlias) -> Result<Option<String>> {
    let sql = "SELECT id FROM profiles WHERE name = ?1 AND portrait = ?2 AND deleted_at IS NULL";
    Ok(db.query_row(sql, [&finished.alias.name, &finished.portrait], |row| row.get(0)).optional()?)
}

/// A profile for a new alias.
pub(super) fn vacant(db: &Connection, now: i64) -> Result<String> {
    awaiting_first_alias(db)?.map_or_else(|| create(db, now), Ok)
}

/// The current player, until the device has an alias. The first is theirs, and keeps their progress.
pub(super) fn awaiting_first_alias(db: &Connection) -> Result<Option<String>> {
    let is_first = !db.prepare("SELECT 1 FROM aliases")?.exists([])?;
    is_first.then(|| player::current_id(db)).transpose()
}

/// Adds a profile as the least recently used, so that the current player stays who they are.
fn create(db: &Connection, now: i64) -> Result<String> {
    let id = storage::new_id();
    db.execute(
        "INSERT INTO profiles (id, name, created_at, used_at) SELECT ?1, '', ?2, min(used_at) - 1 FROM profiles",
        params![id, now],
    )?;
    Ok(id)
}
