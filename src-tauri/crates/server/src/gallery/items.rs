//! One item: its file, its card, and taking it down.

use axum::{
    extract::{Path, State},
    http::{StatusCode, header},
    response::IntoResponse,
};
use caper_api::gallery::ItemCard;
use caper_formats::games;
use caper_messages::msg;
use caper_rules::game::GameId;
use utoipa_axum::routes;

use super::cards::{self, IS_SHOWN};
use crate::{
    Refusal, Result,
    access::{CacheHeaders, Caller, Reader},
    database::Connection,
    json::Json,
    openapi::CaperFile,
    players,
    routes::Routes,
    server::Shared,
};

/// An item never changes, but it may be hidden.
pub const CACHE_SECONDS: u32 = 60;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(item_file, take_down_item)).routes(routes!(item_card))
}

/// Gives an item's Caper file.
#[utoipa::path(
    get, path = "/v1/items/{id}", security((), ("token" = [])), responses((status = OK, body = CaperFile)),
)]
async fn item_file(
    State(server): Shared,
    reader: Reader,
    Path(id): Path<String>,
) -> Result<impl IntoResponse> {
    let sql = format!(
        "SELECT body FROM item_files JOIN items ON items.id = item JOIN players ON players.id = author
         WHERE item = $1 AND {IS_SHOWN}"
    );
    let file: Option<String> = server.database.read(|db| db.optional(&sql, &[&id])).await?;
    let file = file.ok_or_else(|| Refusal::no_such("item"))?;
    Ok((reader.cacheable(CACHE_SECONDS), [(header::CONTENT_TYPE, "application/json")], file))
}

/// Gives an item's card.
#[utoipa::path(
    get, path = "/v1/items/{id}/card", security((), ("token" = [])), responses((status = OK, body = ItemCard)),
)]
async fn item_card(
    State(server): Shared,
    reader: Reader,
    Path(id): Path<String>,
) -> Result<(CacheHeaders, Json<ItemCard>)> {
    let card = server.database.read(|db| cards::card(db, reader.player(), &id)).await?;
    Ok((reader.cacheable(CACHE_SECONDS), Json(card)))
}

/// Removes one of the caller's items, with its likes. Its remixes stay.
#[utoipa::path(delete, path = "/v1/items/{id}", security(("token" = [])), responses((status = NO_CONTENT)))]
async fn take_down_item(State(server): Shared, caller: Caller, Path(id): Path<String>) -> Result<StatusCode> {
    let write = server.database.write(|db| {
        players::lock(db, &caller.player)?;
        if cards::author_of(db, &id)? != caller.player {
            return Err(Refusal::forbidden(msg!("online-not-yours")));
        }
        let bytes = remove(db, &id, &caller.player)?;
        players::charge(db, &caller.player, -bytes, &server.config.limits)
    });
    write.await.map(|()| StatusCode::NO_CONTENT)
}

/// Returns the bytes that it frees. A level stays while another item or another player's run needs it.
pub fn remove(db: &mut Connection, id: &str, author: &str) -> Result<i64> {
    let sql = "SELECT DISTINCT level FROM item_levels WHERE item = $1 AND NOT is_shipped ORDER BY level";
    let levels: Vec<String> = db.all(sql, &[&id])?;
    let mut bytes = db.one("DELETE FROM items WHERE id = $1 RETURNING bytes", &[&id])?;
    for level in levels {
        if is_built_in(db, &level)? {
            continue;
        }
        // A run that is being stored would be missed here, and then deleted with the level.
        db.lock("SELECT 1 FROM levels WHERE digest = $1", &[&level])?;
        let is_needed = "SELECT 1 WHERE EXISTS (SELECT 1 FROM item_levels WHERE level = $1)
                                     OR EXISTS (SELECT 1 FROM standings WHERE level = $1 AND player <> $2)";
        if !db.exists(is_needed, &[&level, &author])? {
            let own_runs = "SELECT bytes FROM standings WHERE player = $2 AND level = $1
                            UNION ALL SELECT bytes FROM sculptures WHERE player = $2 AND level = $1";
            bytes += db.all::<i64>(own_runs, &[&level, &author])?.iter().sum::<i64>();
            db.execute("DELETE FROM levels WHERE digest = $1", &[&level])?;
        }
    }
    Ok(bytes)
}

/// Whether a level is a shipped or a daily one, and so belongs to no item.
pub fn is_built_in(db: &mut Connection, level: &str) -> Result<bool> {
    let is_shipped = GameId::ALL.into_iter().any(|game| games::find(game).shipped_with(level).is_some());
    Ok(is_shipped || db.exists("SELECT 1 FROM daily_levels WHERE level = $1 LIMIT 1", &[&level])?)
}

/// Whether a level is here only through items that are hidden, or whose authors are banned.
pub fn is_withheld(db: &mut Connection, level: &str) -> Result<bool> {
    let sql = format!(
        "SELECT EXISTS (SELECT 1 FROM item_levels WHERE level = $1 AND NOT is_shipped) AND NOT EXISTS (
           SELECT 1 FROM item_levels JOIN items ON items.id = item JOIN players ON players.id = items.author
           WHERE level = $1 AND {IS_SHOWN})"
    );
    Ok(db.one(&sql, &[&level])? && !is_built_in(db, level)?)
}
