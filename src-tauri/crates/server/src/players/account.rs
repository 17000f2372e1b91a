//! A player's own account: reading, changing and deleting it.

use axum::{extract::State, http::StatusCode};
use caper_api::players::{AccountChange, OwnAccount};
use caper_formats::alias::clean_name;
use serde_json::{Value, json};
use utoipa_axum::routes;

use super::{CARD, devices, faces, holdings::HOLDINGS};
use crate::{
    Refusal, Result,
    access::{Caller, Owner},
    config::Limits,
    database::Connection,
    json::Json,
    routes::Routes,
    server::Shared,
};

const MOST_ALIAS_CHARS: usize = 64;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(read_account, change_account, delete_account))
}

/// Gives the caller's account.
#[utoipa::path(get, path = "/v1/me", security(("token" = [])), responses((status = OK, body = OwnAccount)))]
async fn read_account(State(server): Shared, Owner(caller): Owner) -> Result<Json<OwnAccount>> {
    Ok(Json(server.database.read(|db| load(db, &caller.player, &server.config.limits)).await?))
}

/// Changes the caller's name, or the alias that they appear as.
#[utoipa::path(put, path = "/v1/me", security(("token" = [])), responses((status = OK, body = OwnAccount)))]
async fn change_account(
    State(server): Shared,
    caller: Caller,
    Json(AccountChange { name, alias }): Json<AccountChange>,
) -> Result<Json<OwnAccount>> {
    let name = name.as_deref().map(clean_name).transpose()?;
    check_alias(alias.as_deref())?;
    let write = server.database.write(|db| {
        let sql = "UPDATE players SET name = coalesce($2, name), alias = coalesce($3, alias) WHERE id = $1";
        db.execute(sql, &[&caller.player, &name, &alias])?;
        crate::gallery::note_name(db, &caller.player)?;
        load(db, &caller.player, &server.config.limits)
    });
    Ok(Json(write.await?))
}

/// Deletes all that the server holds on the caller, for good.
#[utoipa::path(delete, path = "/v1/me", security(("token" = [])), responses((status = NO_CONTENT)))]
async fn delete_account(State(server): Shared, Owner(Caller { player, .. }): Owner) -> Result<StatusCode> {
    let write = server.database.write(|db| {
        // This locks the player, and finds none if a first try was committed after all.
        if db.execute("UPDATE players SET stored_bytes = stored_bytes WHERE id = $1", &[&player])? > 0 {
            HOLDINGS.iter().try_for_each(|holding| (holding.forget)(db, &player))?;
        }
        Ok(StatusCode::NO_CONTENT)
    });
    write.await
}

pub fn load(db: &mut Connection, player: &str, limits: &Limits) -> Result<OwnAccount> {
    let sql = format!(
        "SELECT {CARD}, alias, phrase_hash IS NOT NULL, is_banned, stored_bytes FROM players WHERE id = $1"
    );
    let (player, alias, has_phrase, is_banned, stored_bytes) =
        db.optional(&sql, &[&player])?.ok_or_else(Refusal::signed_out)?;
    let most_bytes = i64::from(limits.storage_mb) << 20;
    Ok(OwnAccount { player, alias, has_phrase, is_banned, stored_bytes, most_bytes })
}

pub fn check_alias(alias: Option<&str>) -> Result<()> {
    alias.map_or(Ok(()), |id| Refusal::check_length(id, MOST_ALIAS_CHARS))
}

/// The hashes of secrets are left out. They tell a player nothing, and would help a thief.
pub fn export(db: &mut Connection, player: &str) -> Result<Value> {
    let sql = "SELECT name, alias, is_banned, stored_bytes, created_at FROM players WHERE id = $1";
    let (name, alias, is_banned, stored_bytes, created_at): (String, Option<String>, bool, i64, i64) =
        db.optional(sql, &[&player])?.ok_or_else(Refusal::signed_out)?;
    Ok(json!({
        "id": player, "name": name, "alias": alias, "isBanned": is_banned, "storedBytes": stored_bytes,
        "joinedAt": created_at, "face": faces::export(db, player)?, "devices": devices::export(db, player)?,
    }))
}

/// Every table that refers to the player loses its rows with this one.
pub fn forget(db: &mut Connection, player: &str) -> Result<()> {
    db.execute("DELETE FROM players WHERE id = $1", &[&player]).map(drop)
}
