//! The levels that an alias made or imported, each under that alias's own title for it.

use caper_formats::{AnyLevel, LevelRef, digest};
use caper_messages::msg;
use caper_rules::game::GameId;
use rusqlite::{Connection, OptionalExtension, params};
use serde::Deserialize;
use ts_rs::TS;

use super::{load_level, store_level};
use crate::{
    App, Result,
    files::Kept,
    player,
    work::{
        Content, Diverged, WorkKind, WorkTable,
        named::{self, NameWork},
        remixes,
        trash::{TrashPicture, TrashSource},
    },
};

pub(super) const OWN_LEVELS: WorkTable = WorkTable {
    kind: WorkKind::Level,
    name: "own_levels",
    key: "id",
    gone: || msg!("gone-level"),
    parts: &[],
    in_use: "deleted_at IS NULL",
    content: |db, id| {
        let Entry { name, .. } = Entry::load(db, id)?;
        Ok(Content {
            size: usize::from(name != msg!("stored-untitled").to_string()),
            digest: Some(name.clone()),
            title: name,
        })
    },
    keep_twice: keep_other_title,
};

pub(super) const TRASH: TrashSource = TrashSource {
    kind: WorkKind::Level,
    select: "SELECT id, deleted_at FROM own_levels WHERE profile = ?1 AND deleted_at NOT NULL",
    describe: |_, db, id| {
        let Entry { level, name, .. } = Entry::load(db, id)?;
        TrashPicture::of_level(load_level(db, &level)?.titled(name))
    },
    restore,
};

struct Entry {
    profile: String,
    level: String,
    name: String,
}

impl Entry {
    fn load(db: &Connection, id: &str) -> Result<Self> {
        let sql = "SELECT profile, level, name FROM own_levels WHERE id = ?";
        let (profile, level, name) = OWN_LEVELS.row(db, sql, id)?;
        Ok(Self { profile, level, name })
    }
}

/// The id of the current player's entry for the level with this digest.
fn entry_id(db: &Connection, level: &str) -> Result<String> {
    Ok(digest(&[&player::current_id(db)?, level]))
}

/// The digests of a player's levels in one game, newest first.
pub(super) fn digests(db: &Connection, profile: &str, game: GameId) -> Result<Vec<String>> {
    let mut select = db.prepare(
        "SELECT level FROM own_levels JOIN levels ON digest = level
         WHERE profile = ? AND game = ? AND deleted_at IS NULL ORDER BY updated_at DESC, own_levels.rowid DESC",
    )?;
    Ok(select.query_map([profile, game.name()], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// The current player's title for a level, if they have ever had one.
pub(super) fn name_of(db: &Connection, level: &str) -> Result<Option<String>> {
    let mut select = db.prepare_cached("SELECT name FROM own_levels WHERE id = ?")?;
    Ok(select.query_row([entry_id(db, level)?], |row| row.get(0)).optional()?)
}

/// A stored level. Even a copy of a shipped one has the player's title here.
pub(super) fn load(db: &Connection, digest: &str) -> Result<AnyLevel> {
    let level = load_level(db, digest)?;
    Ok(match name_of(db, digest)? {
        Some(name) => level.titled(name),
        None => level,
    })
}

/// Stores a level from a file, and lists it unless it is a shipped one. A title that it has here stays.
pub(super) fn add_imported(db: &Connection, level: &AnyLevel, now: i64) -> Result<LevelRef> {
    store_level(db, level)?;
    if level.campaign_id().is_none() {
        list(db, level, None, now)?;
    }
    Ok(level.reference())
}

pub(super) fn keep(app: &App, level: &AnyLevel) -> Result<Kept> {
    Ok(Kept::level(level.game(), app.store.write(|db| add_imported(db, level, app.now()))?))
}

/// Lists a level that was made from the design or blueprint `maker`. If it is listed already, only
/// the maker that put it there gives it a new title, and only when it has a new one to give.
pub(crate) fn add_made(db: &Connection, level: &AnyLevel, maker: &str, now: i64) -> Result<LevelRef> {
    store_level(db, level)?;
    remixes::pass_on(db, maker, &level.digest)?;
    db.execute(
        "UPDATE own_levels SET name = ?1, made_as = ?1, made_from = ?2, updated_at = ?3,
                               version = edited(version)
         WHERE id = ?4 AND iif(made_from IS ?2, made_as IS NOT ?1, deleted_at NOT NULL)",
        params![level.title, maker, now, entry_id(db, &level.digest)?],
    )?;
    list(db, level, Some(maker), now)?;
    Ok(LevelRef::stored(level.digest.clone()))
}

/// Passes a maker's new name on to the level that it has listed.
pub(crate) fn rename_made(db: &Connection, maker: &str, name: &str, now: i64) -> Result<()> {
    db.execute(
        "UPDATE own_levels SET name = ?1, made_as = ?1, updated_at = ?2, version = edited(version)
         WHERE made_from = ?3 AND made_as IS NOT ?1 AND deleted_at IS NULL",
        params![name, now, maker],
    )?;
    Ok(())
}

/// Deletes the levels that `maker` listed before it made `latest`.
pub(crate) fn replace_made(db: &Connection, latest: &AnyLevel, maker: &str, now: i64) -> Result<()> {
    let mut select = db.prepare("SELECT id FROM own_levels WHERE made_from = ? AND level != ?")?;
    let earlier =
        select.query_map([maker, &latest.digest], |row| row.get(0))?.collect::<Result<Vec<String>, _>>()?;
    earlier.iter().try_for_each(|id| OWN_LEVELS.set_deleted(db, id, Some(now)))
}

fn list(db: &Connection, level: &AnyLevel, maker: Option<&str>, now: i64) -> Result<()> {
    let id = entry_id(db, &level.digest)?;
    db.execute(
        "INSERT OR IGNORE INTO own_levels (id, profile, level, name, made_as, made_from, updated_at, version)
         VALUES (?1, ?2, ?3, ?4, ?4, ?5, ?6, edited(NULL))",
        params![id, player::current_id(db)?, level.digest, level.title, maker, now],
    )?;
    OWN_LEVELS.set_deleted(db, &id, None)
}

#[derive(Deserialize, TS)]
pub(super) struct SetListed {
    digest: String,
    #[serde(alias = "shelved")]
    listed: bool,
}

/// Takes a level off the current player's list, or puts it back. Its runs stay.
pub(super) fn set_listed(app: &App, SetListed { digest, listed }: SetListed) -> Result<()> {
    app.store.write(|db| match listed {
        true => list(db, &load_level(db, &digest)?, None, app.now()),
        false if name_of(db, &digest)?.is_none() => Ok(()),
        false => OWN_LEVELS.set_deleted(db, &entry_id(db, &digest)?, Some(app.now())),
    })
}

/// Renames one of the current player's levels, whose `id` is its digest.
pub(super) fn rename(app: &App, NameWork { id, name }: NameWork) -> Result<String> {
    let id = app.store.read(|db| entry_id(db, &id))?;
    named::rename(app, &OWN_LEVELS, NameWork { id, name })
}

/// A list holds a level once, so its other title is kept as a deleted entry.
fn keep_other_title(diverged: &Diverged) -> Result<()> {
    let Entry { profile, level, name } = Entry::load(diverged.from, diverged.id)?;
    diverged.into.execute(
        "INSERT INTO own_levels (id, profile, level, name, updated_at, deleted_at, version)
         VALUES (?1, ?2, ?3, ?4, ?5, ?5, ?6)",
        params![diverged.copy_id, profile, level, name, diverged.now, diverged.copy_version()],
    )?;
    Ok(())
}

fn restore(db: &Connection, id: &str, now: i64) -> Result<Option<Kept>> {
    let Entry { profile, level, name } = Entry::load(db, id)?;
    let listed = digest(&[&profile, &level]);
    if listed != id {
        // It is the level's other title, so the two change places.
        let columns = "name = ?, updated_at = ?";
        OWN_LEVELS.edit(db, columns, params![Entry::load(db, &listed)?.name, now, id])?;
        OWN_LEVELS.edit(db, columns, params![name, now, listed])?;
    }
    OWN_LEVELS.set_deleted(db, &listed, None)?;
    Ok(Some(Kept::level(load_level(db, &level)?.game(), LevelRef::stored(level))))
}
