//! The follow and ignore lists. A topic on either stays out of the tank.

use std::collections::HashSet;

use caper_messages::msg;
use caper_rules::tank::TankBin;
use caper_trends::Detail;
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    details::{self, StreetDetails},
    selection::StreetOrigin,
};
use crate::{
    App, Result,
    work::{
        Content, WorkKind, WorkTable,
        trash::{TrashPicture, TrashSource},
    },
};

pub(super) const MARKS: WorkTable = WorkTable {
    kind: WorkKind::Topic,
    name: "street_marks",
    key: "topic",
    gone: || msg!("trends-topic-gone"),
    parts: &[],
    in_use: "deleted_at IS NULL",
    // A topic is on one list, so there is no second version to keep. Following wins over ignoring.
    content: |db, key| {
        let sql = "SELECT title, list IS 'follow' FROM street_marks WHERE topic = ?";
        let (title, is_followed): (_, bool) = db.query_row(sql, [key], |row| row.try_into())?;
        Ok(Content { title, size: is_followed.into(), digest: None })
    },
    keep_twice: |_| Ok(()),
};

pub(super) const TRASH: TrashSource = TrashSource {
    kind: WorkKind::Topic,
    select: "SELECT topic, deleted_at FROM street_marks WHERE list = 'follow' AND deleted_at NOT NULL",
    describe: |_, db, key| Ok(((MARKS.content)(db, key)?.title, TrashPicture::Topic)),
    restore: |db, key, _| MARKS.set_deleted(db, key, None).map(|()| None),
};

#[derive(Deserialize, TS)]
pub(super) struct StreetMark {
    topic: String,
    /// `null` takes the topic off its list.
    list: Option<TankBin>,
}

#[derive(Deserialize, TS)]
pub(super) struct StreetListQuery {
    list: TankBin,
    limit: u32,
}

/// The start of one list, newest first.
#[derive(Serialize, TS)]
pub(super) struct StreetList {
    total: u32,
    stories: Vec<StreetDetails>,
}

/// What was known of a topic when it was marked, for when the timeline has forgotten it.
pub(super) struct Marked {
    pub list: Option<TankBin>,
    pub title: String,
    pub detail: Detail,
}

fn name(list: TankBin) -> &'static str {
    match list {
        TankBin::Follow => "follow",
        TankBin::Ignore => "ignore",
    }
}

pub(super) fn mark(app: &App, StreetMark { topic, list }: StreetMark) -> Result<()> {
    set(app, &topic, list)
}

pub(super) fn set(app: &App, key: &str, list: Option<TankBin>) -> Result<()> {
    let (title, detail) = details::find(app, key)?;
    app.store.write(|db| {
        if let Some(list) = list {
            db.execute(
                "REPLACE INTO street_marks (topic, list, title, detail, marked_at, version)
                 VALUES (?1, ?2, ?3, ?4, ?5, edited((SELECT version FROM street_marks WHERE topic = ?1)))",
                params![key, name(list), title, serde_json::to_string(&detail)?, app.now()],
            )?;
        } else if find(db, key)?.is_some() {
            MARKS.set_deleted(db, key, Some(app.now()))?;
        }
        Ok(())
    })
}

pub(super) fn list(app: &App, StreetListQuery { list, limit }: StreetListQuery) -> Result<StreetList> {
    let mut keys: Vec<String> = app.store.read(|db| {
        let mut select =
            db.prepare("SELECT topic FROM street_marks WHERE list = ? AND deleted_at IS NULL ORDER BY marked_at DESC, rowid DESC")?;
        Ok(select.query_map([name(list)], |row| row.get(0))?.collect::<Result<_, _>>()?)
    })?;
    keys.retain(|key| StreetOrigin::shown(app, key).is_some());
    let first: Vec<_> = keys.iter().take(limit as usize).map(String::as_str).collect();
    Ok(StreetList { total: keys.len() as u32, stories: details::gather(app, &first, None)? })
}

pub(super) fn all_keys(db: &Connection) -> Result<HashSet<String>> {
    let mut select = db.prepare_cached("SELECT topic FROM street_marks WHERE deleted_at IS NULL")?;
    Ok(select.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

pub(super) fn find(db: &Connection, key: &str) -> Result<Option<Marked>> {
    let mut select = db.prepare_cached(
        "SELECT iif(deleted_at IS NULL, list, NULL), title, detail FROM street_marks WHERE topic = ?",
    )?;
    let read = |row: &rusqlite::Row| {
        let stored: Option<String> = row.get(0)?;
        Ok(Marked {
            list: [TankBin::Follow, TankBin::Ignore]
                .into_iter()
                .find(|&list| stored.as_deref() == Some(name(list))),
            title: row.get(1)?,
            detail: serde_json::from_value(row.get(2)?).unwrap_or_default(),
        })
    };
    Ok(select.query_row([key], read).optional()?)
}
