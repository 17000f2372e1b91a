//! A player's devices, and the one-time codes that add one.

use axum::{
    extract::{Path, State},
    http::StatusCode,
};
use caper_api::players::{AccountDevice, DeviceCode};
use caper_messages::{msg, words};
use serde_json::{Value, json};
use utoipa_axum::routes;

use crate::{
    Refusal, Result, Server,
    access::{Caller, Owner},
    database::Connection,
    json::Json,
    routes::Routes,
    secret,
    server::Shared,
};

const MOST_DEVICES: u32 = 10;
const MOST_NAME_CHARS: usize = 48;
/// 40 bits, against a few guesses in a code's short life.
const CODE_GROUPS: usize = 2;
const CODE_MINUTES: u32 = 10;
/// How stale the time that a device was last seen may be. It spares most requests a write.
const SEEN_MILLIS: i64 = 60 * 60 * 1000;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_devices))
        .routes(routes!(revoke_device))
        .routes(routes!(make_device_code))
}

/// Lists the caller's devices, oldest first.
#[utoipa::path(
    get, path = "/v1/me/devices", security(("token" = [])),
    responses((status = OK, body = Vec<AccountDevice>)),
)]
async fn list_devices(State(server): Shared, Owner(caller): Owner) -> Result<Json<Vec<AccountDevice>>> {
    let rows = server.database.read(|db| rows(db, &caller.player)).await?.into_iter();
    let device = |(id, name, added_at, seen_at)| AccountDevice {
        is_this: id == caller.device,
        id,
        name,
        added_at,
        seen_at,
    };
    Ok(Json(rows.map(device).collect()))
}

/// Signs one of the caller's devices out, for good.
#[utoipa::path(delete, path = "/v1/me/devices/{id}", security(("token" = [])), responses((status = NO_CONTENT)))]
async fn revoke_device(
    State(server): Shared,
    Owner(caller): Owner,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    let sql = "DELETE FROM devices WHERE id = $1 AND player = $2";
    match server.database.write(|db| db.execute(sql, &[&id, &caller.player])).await? {
        0 => Err(Refusal::no_such("device")),
        _ => Ok(StatusCode::NO_CONTENT),
    }
}

/// Makes a code that adds one device. It replaces this device's last code.
#[utoipa::path(
    post, path = "/v1/me/device-code", security(("token" = [])),
    responses((status = OK, body = DeviceCode)),
)]
async fn make_device_code(State(server): Shared, caller: Caller) -> Result<Json<DeviceCode>> {
    let code = secret::typed_code(CODE_GROUPS);
    let expires_at = server.now() + i64::from(CODE_MINUTES) * 60_000;
    let write = server.database.write(|db| {
        check_room(db, &caller.player)?;
        db.execute(
            "INSERT INTO device_codes (device, code_hash, expires_at) SELECT id, $2, $3 FROM devices WHERE id = $1
             ON CONFLICT (device) DO UPDATE SET code_hash = $2, expires_at = $3",
            &[&caller.device, &secret::hash_typed(&code), &expires_at],
        )
    });
    match write.await? {
        0 => Err(Refusal::signed_out()),
        _ => Ok(Json(DeviceCode { code, minutes: CODE_MINUTES })),
    }
}

/// Spends a code, and gives its player. Of two that race for it, only one deletes its row.
pub fn redeem_code(db: &mut Connection, typed: &str, now: i64) -> Result<String> {
    let sql = "DELETE FROM device_codes WHERE code_hash = $1 AND expires_at > $2
               RETURNING (SELECT player FROM devices WHERE id = device)";
    let player: Option<String> = db.optional(sql, &[&secret::hash_typed(typed), &now])?;
    let player = player.ok_or_else(|| Refusal::forbidden(msg!("online-bad-code")))?;
    check_room(db, &player)?;
    Ok(player)
}

fn check_room(db: &mut Connection, player: &str) -> Result<()> {
    super::lock(db, player)?;
    match db.one("SELECT count(*) FROM devices WHERE player = $1", &[&player])? {
        ..MOST_DEVICES => Ok(()),
        _ => Err(Refusal::too_many("devices", MOST_DEVICES)),
    }
}

/// For one who may have lost every device, and so can revoke none.
pub fn make_room(db: &mut Connection, player: &str) -> Result<()> {
    let sql = "DELETE FROM devices WHERE player = $1 AND id NOT IN
               (SELECT id FROM devices WHERE player = $1 ORDER BY seen_at DESC, created_at DESC LIMIT $2)";
    super::lock(db, player)?;
    db.execute(sql, &[&player, &(MOST_DEVICES - 1)]).map(drop)
}

/// No request fails for want of this.
pub async fn note_seen(server: &Server, device: &str, last_seen: i64) {
    let (sql, now) = ("UPDATE devices SET seen_at = $2 WHERE id = $1", server.now());
    if now - last_seen >= SEEN_MILLIS
        && let Err(cause) = server.database.write(|db| db.execute(sql, &[&device, &now])).await
    {
        tracing::warn!(%cause, "a device's visit was not noted");
    }
}

pub fn clean_name(name: &str) -> Result<String> {
    let name: String = words(name).collect();
    Refusal::check_length(&name, MOST_NAME_CHARS).map(|()| name)
}

pub fn export(db: &mut Connection, player: &str) -> Result<Value> {
    let device =
        |(id, name, added, seen)| json!({ "id": id, "name": name, "addedAt": added, "seenAt": seen });
    Ok(rows(db, player)?.into_iter().map(device).collect())
}

fn rows(db: &mut Connection, player: &str) -> Result<Vec<(String, String, i64, i64)>> {
    let sql = "SELECT id, name, created_at, seen_at FROM devices WHERE player = $1 ORDER BY created_at, id";
    db.all(sql, &[&player])
}
