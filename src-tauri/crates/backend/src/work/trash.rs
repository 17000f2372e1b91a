//! "Recently deleted": one list of all that was removed or replaced, and the way back.

use std::{cmp::Reverse, collections::BTreeSet};

use caper_formats::AnyLevel;
use caper_messages::msg;
use caper_rules::{game::GameId, shadow::Design};
use rusqlite::{Connection, params_from_iter};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::WorkKind;
use crate::{
    App, Failure, Result,
    app::{Json, Registry},
    files::{Kept, Subject},
    player::{self, Reputation},
};

pub(crate) fn register(registry: &mut Registry) {
    registry.command("trash.list", list);
    registry.command("trash.restore", restore);
}

/// How one kind of work appears in the list.
pub(crate) struct TrashSource {
    pub kind: WorkKind,
    /// SQL for the id and the time of deletion of each row to list. `?1`, if it has one, is the player.
    pub select: &'static str,
    /// A row's title and picture.
    pub describe: fn(&App, &Connection, &str) -> Result<(String, TrashPicture)>,
    /// Brings a row back, and says where to open it. What it displaces goes on the list.
    pub restore: fn(&Connection, &str, now: i64) -> Result<Option<Kept>>,
}

#[derive(Serialize, TS)]
#[serde(tag = "of", rename_all = "kebab-case")]
pub(crate) enum TrashPicture {
    /// Only a whole alias has a reputation.
    Face {
        portrait: Option<String>,
        reputation: Option<Reputation>,
    },
    Build {
        thumbnail: Design,
    },
    Level {
        game: GameId,
        preview: Json,
    },
    Blueprint {
        subject: Subject,
        preview: Json,
    },
    Topic,
}

impl TrashPicture {
    /// With the level's title.
    pub fn of_level(level: AnyLevel) -> Result<(String, Self)> {
        let preview = Json(level.rules().preview(&level)?);
        let game = level.game();
        Ok((level.title, Self::Level { game, preview }))
    }
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct TrashCard {
    kind: WorkKind,
    id: String,
    title: String,
    picture: TrashPicture,
    deleted_at: i64,
}

#[derive(Serialize, TS)]
struct TrashList {
    /// Every kind that has something deleted.
    kinds: BTreeSet<WorkKind>,
    /// Of the kind that was asked for.
    total: usize,
    /// The latest first.
    cards: Vec<TrashCard>,
}

#[derive(Deserialize, TS)]
struct TrashQuery {
    /// Without one, all kinds are listed.
    #[ts(optional)]
    kind: Option<WorkKind>,
    limit: u32,
}

fn list(app: &App, TrashQuery { kind, limit }: TrashQuery) -> Result<TrashList> {
    app.store.read(|db| {
        let profile = player::current_id(db)?;
        let mut rows: Vec<(&TrashSource, String, i64)> = Vec::new();
        // The lock for a child hides what came from live sources.
        let is_shown = |source: &&TrashSource| source.kind != WorkKind::Topic || !app.gate.is_shut();
        for source in app.registry.all().filter(is_shown) {
            let mut select = db.prepare(source.select)?;
            let player = params_from_iter((select.parameter_count() > 0).then_some(&profile));
            for row in select.query_map(player, |row| Ok((source, row.get(0)?, row.get(1)?)))? {
                rows.push(row?);
            }
        }
        let kinds = rows.iter().map(|(source, ..)| source.kind).collect();
        rows.retain(|(source, ..)| kind.is_none_or(|kind| source.kind == kind));
        rows.sort_by_key(|&(.., deleted_at)| Reverse(deleted_at));
        let card = |(source, id, deleted_at): (&TrashSource, String, i64)| {
            let (title, picture) = (source.describe)(app, db, &id)?;
            Ok(TrashCard { kind: source.kind, id, title, picture, deleted_at })
        };
        Ok(TrashList {
            kinds,
            total: rows.len(),
            cards: rows.into_iter().take(limit as usize).map(card).collect::<Result<_>>()?,
        })
    })
}

#[derive(Deserialize, TS)]
struct TrashItem {
    kind: WorkKind,
    id: String,
}

fn restore(app: &App, TrashItem { kind, id }: TrashItem) -> Result<Option<Kept>> {
    let source = app.registry.all::<TrashSource>().find(|source| source.kind == kind);
    let source = source.ok_or_else(|| Failure::gone(msg!("gone-thing")))?;
    // Work that is only in memory would otherwise be saved later, over what comes back.
    app.save_all()?;
    app.store.write(|db| (source.restore)(db, &id, app.now()))
}
