//! Gives a player's run as a file, to those who have won its level.

use axum::extract::{Path, State};
use caper_formats::{AnyLevel, Body, Document, RunFile, envelope};

use super::standing::require_win;
use crate::{
    Refusal, Result, Server, access::Caller, json::Json, levels, openapi::CaperFile, server::Shared,
};

/// The run that stands for a player on a level that the caller has won.
#[utoipa::path(
    get, path = "/v1/levels/{digest}/runs/{player}", security(("token" = [])),
    responses((status = OK, body = CaperFile))
)]
pub async fn read_run(
    State(server): Shared,
    caller: Caller,
    Path((digest, player)): Path<(String, String)>,
) -> Result<Json<Body>> {
    read(&server, &caller, "standings", &digest, &player).await
}

/// The run that built a player's sculpture, on a level that the caller has won.
#[utoipa::path(
    get, path = "/v1/levels/{digest}/sculptures/{player}", security(("token" = [])),
    responses((status = OK, body = CaperFile))
)]
pub async fn read_sculpture(
    State(server): Shared,
    caller: Caller,
    Path((digest, player)): Path<(String, String)>,
) -> Result<Json<Body>> {
    read(&server, &caller, "sculptures", &digest, &player).await
}

async fn read(
    server: &Server,
    caller: &Caller,
    table: &str,
    level: &str,
    player: &str,
) -> Result<Json<Body>> {
    let sql = format!(
        "SELECT name, run FROM {table} JOIN players ON players.id = player
         WHERE player = $1 AND level = $2 AND NOT is_banned"
    );
    let read = server.database.read(|db| {
        require_win(db, &caller.player, level)?;
        let found = db.optional(&sql, &[&player, &level])?.ok_or_else(|| Refusal::no_such("run"))?;
        Ok((levels::load(db, level)?, found))
    });
    let (level, (author, run)) = read.await?;
    server.workers.costly(&caller.player, || file(level, author, run)).await.map(Json)
}

/// A Caper file. `export` would read it again, and so start its level.
pub fn file(level: AnyLevel, author: String, run: String) -> Result<Body> {
    let file = RunFile { rules: level.rules().rules_version(&level), level, author, run };
    let body = file.body()?.with("format", &envelope::FORMAT)?.with("version", &envelope::VERSION)?;
    Ok(body.with("kind", &file.kind())?)
}
