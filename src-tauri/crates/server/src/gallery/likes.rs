//! Likes, which are counted as they come and go.

use axum::{
    extract::{Path, State},
    http::StatusCode,
};
use utoipa_axum::routes;

use super::cards;
use crate::{Result, access::Caller, database::Connection, players, routes::Routes, server::Shared};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(like_item, unlike_item))
}

/// Likes an item. A player's like counts once.
#[utoipa::path(put, path = "/v1/items/{id}/like", security(("token" = [])), responses((status = NO_CONTENT)))]
async fn like_item(State(server): Shared, caller: Caller, Path(id): Path<String>) -> Result<StatusCode> {
    let write = server.database.write(|db| {
        players::lock(db, &caller.player)?;
        cards::author_of(db, &id)?;
        let sql = "INSERT INTO likes (player, item) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        if db.execute(sql, &[&caller.player, &id])? > 0 { count(db, &id, 1) } else { Ok(()) }
    });
    write.await.map(|()| StatusCode::NO_CONTENT)
}

/// Takes the caller's like back, if there is one.
#[utoipa::path(delete, path = "/v1/items/{id}/like", security(("token" = [])), responses((status = NO_CONTENT)))]
async fn unlike_item(State(server): Shared, caller: Caller, Path(id): Path<String>) -> Result<StatusCode> {
    server.database.write(|db| withdraw(db, &caller.player, &id)).await.map(|()| StatusCode::NO_CONTENT)
}

pub fn withdraw(db: &mut Connection, player: &str, item: &str) -> Result<()> {
    let sql = "DELETE FROM likes WHERE player = $1 AND item = $2";
    if db.execute(sql, &[&player, &item])? > 0 { count(db, item, -1) } else { Ok(()) }
}

fn count(db: &mut Connection, item: &str, change: i64) -> Result<()> {
    db.execute("UPDATE items SET likes = likes + $2 WHERE id = $1", &[&item, &change])?;
    db.execute("UPDATE item_lists SET likes = likes + $2 WHERE item = $1", &[&item, &change]).map(drop)
}
