//! The profiles on this device, each with one alias and its own progress.

use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Alias, FinishedAlias, finish::clean_name};
use crate::{App, Failure, Result, player, storage};

const THING: &str = "That alias";
/// How long a deleted profile can be brought back: 30 days.
const GRACE_MILLIS: i64 = 30 * 24 * 60 * 60 * 1000;

/// A profile as the line-up shows it.
#[derive(Serialize, TS)]
pub(super) struct AliasCard {
    id: String,
    name: String,
    portrait: Option<String>,
    current: bool,
    deleted: bool,
}

/// Every profile, oldest first, with those that can still be restored.
pub(super) fn roster(app: &App, (): ()) -> Result<Vec<AliasCard>> {
    app.store.read(|db| {
        let mut all = db.prepare(
            "SELECT id, name, portrait, id = ?1, deleted_at IS NOT NULL FROM profiles ORDER BY created_at, rowid",
        )?;
        let cards = all.query_map([player::current_id(db)?], |row| {
            let (id, name, portrait, current, deleted) = row.try_into()?;
            Ok(AliasCard { id, name, portrait, current, deleted })
        })?;
        Ok(cards.collect::<rusqlite::Result<_>>()?)
    })
}

pub(super) fn switch(app: &App, profile: String) -> Result<()> {
    // Past every other profile, even if the clock has been set back.
    let sql = "UPDATE profiles SET used_at = max(?2, (SELECT max(used_at) + 1 FROM profiles))
               WHERE id = ?1 AND deleted_at IS NULL";
    app.store.write(|db| storage::change(db, THING, sql, params![profile, app.now()]))
}

#[derive(Deserialize, TS)]
pub(super) struct NameAlias {
    profile: String,
    name: String,
}

pub(super) fn rename(app: &App, NameAlias { profile, name }: NameAlias) -> Result<()> {
    let name = clean_name(&name)?;
    let sql = "UPDATE profiles SET name = ?2 WHERE id = ?1 AND deleted_at IS NULL";
    app.store.write(|db| storage::change(db, THING, sql, [profile, name]))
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
        let sql = "UPDATE profiles SET deleted_at = ?2 WHERE id = ?1 AND deleted_at IS NULL";
        storage::change(db, THING, sql, params![profile, app.now()])?;
        if db.prepare("SELECT 1 FROM profiles WHERE deleted_at IS NULL")?.exists([])? {
            Ok(())
        } else {
            Err(Failure::invalid("This is your only alias. Make another before you delete it."))
        }
    })
}

pub(super) fn restore(app: &App, profile: String) -> Result<()> {
    app.store.write(|db| {
        storage::change(db, THING, "UPDATE profiles SET deleted_at = NULL WHERE id = ?1", [profile])
    })
}

pub(super) fn forget_long_deleted(app: &Arc<App>) {
    let sql = "DELETE FROM profiles WHERE deleted_at < ?1";
    if let Err(failure) = app.store.write(|db| Ok(db.execute(sql, [app.now() - GRACE_MILLIS])?)) {
        log::warn!("deleted aliases were not cleared away: {failure}");
    }
}

/// `None` while the profile has no alias.
pub(super) fn load(db: &Connection, profile: &str) -> Result<Option<Alias>> {
    Ok(stored(db, profile)?.map(|finished| finished.alias))
}

pub(super) fn load_finished(db: &Connection, profile: &str) -> Result<FinishedAlias> {
    stored(db, profile)?.ok_or_else(|| Failure::invalid("This alias has no face yet. Give it one first."))
}

fn stored(db: &Connection, profile: &str) -> Result<Option<FinishedAlias>> {
    let sql = "SELECT name, portrait, layers, ink FROM profiles LEFT JOIN aliases ON profile = id
               WHERE id = ?1 AND deleted_at IS NULL";
    let row = db.query_row(sql, [profile], |row| row.try_into()).optional()?;
    let (name, portrait, layers, ink): (String, Option<String>, Option<String>, Option<String>) =
        row.ok_or_else(|| Failure::not_found(THING))?;
    let (Some(portrait), Some(layers), Some(ink)) = (portrait, layers, ink) else { return Ok(None) };
    let alias = Alias { name, layers: serde_json::from_str(&layers)?, ink: serde_json::from_str(&ink)? };
    Ok(Some(FinishedAlias { alias, portrait }))
}

pub(super) fn store(db: &Connection, profile: &str, finished: &FinishedAlias) -> Result<()> {
    let Alias { name, layers, ink } = &finished.alias;
    let sql = "UPDATE profiles SET name = ?2, portrait = ?3 WHERE id = ?1 AND deleted_at IS NULL";
    storage::change(db, THING, sql, [profile, name, &finished.portrait])?;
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

/// A profile for a new alias: the current one if it has no face yet, so that its progress is kept.
pub(super) fn vacant(db: &Connection, now: i64) -> Result<String> {
    let current = player::current_id(db)?;
    let faceless =
        db.prepare("SELECT 1 FROM profiles WHERE id = ?1 AND portrait IS NULL")?.exists([&current])?;
    if faceless { Ok(current) } else { create(db, now) }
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
