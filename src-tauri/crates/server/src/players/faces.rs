//! Players' faces. Only a PNG that the server painted is kept, so nothing of an upload reaches another player.

use axum::{
    extract::{Path, State},
    http::header,
    response::IntoResponse,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use caper_api::players::{NewFace, OwnAccount};
use serde_json::{Value, json};
use utoipa_axum::routes;

use super::account;
use crate::{
    Refusal, Result,
    access::{Caller, Reader},
    database::Connection,
    json::Json,
    routes::Routes,
    server::Shared,
    upload::Upload,
};

const SIDE_PIXELS: u8 = 128;
/// A digest's picture never changes, but it must leave the caches once its player is deleted or banned.
const CACHE_SECONDS: u32 = 24 * 60 * 60;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(set_face)).routes(routes!(read_face))
}

/// Replaces the caller's face.
#[utoipa::path(
    put, path = "/v1/me/face", request_body = NewFace, security(("token" = [])),
    responses((status = OK, body = OwnAccount)),
)]
async fn set_face(State(server): Shared, caller: Caller, Upload(body): Upload) -> Result<Json<OwnAccount>> {
    let player = caller.player.as_str();
    let paint = server.workers.costly(player, || {
        let NewFace { svg } = serde_json::from_slice(&body)?;
        Ok((caper_formats::digest(&[player, &svg]), caper_drawing::to_thumbnail(&svg, SIDE_PIXELS)?))
    });
    let (digest, png) = paint.await?;
    let write = server.database.write(|db| {
        super::lock(db, player)?;
        db.execute("UPDATE players SET face = $2 WHERE id = $1", &[&player, &digest])?;
        db.execute(
            "INSERT INTO faces (player, digest, png) VALUES ($1, $2, $3)
             ON CONFLICT (player) DO UPDATE SET digest = $2, png = $3",
            &[&player, &digest, &png],
        )?;
        account::load(db, player, &server.config.limits)
    });
    Ok(Json(write.await?))
}

/// Gives a face as a PNG.
#[utoipa::path(get, path = "/v1/faces/{digest}", responses((status = OK, content_type = "image/png")))]
async fn read_face(
    State(server): Shared,
    reader: Reader,
    Path(digest): Path<String>,
) -> Result<impl IntoResponse> {
    let sql = "SELECT png FROM faces JOIN players ON players.id = player WHERE digest = $1 AND NOT is_banned";
    let png: Option<Vec<u8>> = server.database.read(|db| db.optional(sql, &[&digest])).await?;
    let png = png.ok_or_else(|| Refusal::no_such("face"))?;
    Ok((reader.cacheable(CACHE_SECONDS), [(header::CONTENT_TYPE, "image/png")], png))
}

pub fn export(db: &mut Connection, player: &str) -> Result<Value> {
    let png: Option<Vec<u8>> = db.optional("SELECT png FROM faces WHERE player = $1", &[&player])?;
    Ok(json!(png.map(|png| format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png)))))
}
