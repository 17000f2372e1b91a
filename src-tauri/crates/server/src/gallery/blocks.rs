//! The players whom a player does not want to see. They are not told.

use axum::{
    extract::{Path, State},
    http::StatusCode,
};
use caper_api::{gallery::BlockedPlayers, players::PlayerCard};
use utoipa_axum::routes;

use crate::{
    Refusal, Result, access::Caller, database::Connection, json::Json, players, routes::Routes,
    server::Shared,
};

const MOST_BLOCKS: u32 = 500;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list_blocks)).routes(routes!(block_player, unblock_player))
}

/// The condition that `reader` has not blocked `player`. Each is SQL for an id, as `$1` or `items.author`, and
/// the reader may be null.
pub fn not_blocked(reader: &str, player: &str) -> String {
    format!("NOT EXISTS (SELECT 1 FROM blocks WHERE blocks.player = {reader} AND blocks.blocked = {player})")
}

pub fn blocked_by(db: &mut Connection, player: &str) -> Result<Vec<PlayerCard>> {
    let card = players::CARD;
    let sql = format!(
        "SELECT {card} FROM blocks JOIN players ON players.id = blocked WHERE player = $1 ORDER BY name, id"
    );
    db.all(&sql, &[&player])
}

/// Lists the players whom the caller has blocked.
#[utoipa::path(get, path = "/v1/me/blocks", security(("token" = [])), responses((status = OK, body = BlockedPlayers)))]
async fn list_blocks(State(server): Shared, caller: Caller) -> Result<Json<BlockedPlayers>> {
    Ok(Json(BlockedPlayers { players: server.database.read(|db| blocked_by(db, &caller.player)).await? }))
}

/// Leaves another player out of the lists that the caller is shown.
#[utoipa::path(put, path = "/v1/me/blocks/{id}", security(("token" = [])), responses((status = NO_CONTENT)))]
async fn block_player(State(server): Shared, caller: Caller, Path(id): Path<String>) -> Result<StatusCode> {
    let write = server.database.write(|db| {
        players::lock(db, &caller.player)?;
        if id == caller.player || !db.exists("SELECT 1 FROM players WHERE id = $1", &[&id])? {
            return Err(Refusal::no_such("player"));
        }
        db.execute(
            "INSERT INTO blocks (player, blocked) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            &[&caller.player, &id],
        )?;
        match db.one("SELECT count(*) FROM blocks WHERE player = $1", &[&caller.player])? {
            0..=MOST_BLOCKS => Ok(StatusCode::NO_CONTENT),
            _ => Err(Refusal::too_many("blocks", MOST_BLOCKS)),
        }
    });
    write.await
}

/// Lifts a block, if there is one.
#[utoipa::path(delete, path = "/v1/me/blocks/{id}", security(("token" = [])), responses((status = NO_CONTENT)))]
async fn unblock_player(State(server): Shared, caller: Caller, Path(id): Path<String>) -> Result<StatusCode> {
    let sql = "DELETE FROM blocks WHERE player = $1 AND blocked = $2";
    server.database.write(|db| db.execute(sql, &[&caller.player, &id])).await.map(|_| StatusCode::NO_CONTENT)
}
