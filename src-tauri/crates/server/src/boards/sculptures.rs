//! What each player last built on a plain Forgery level.

use axum::extract::{Path, Query, State};
use caper_api::{
    boards::{Sculpture, SculpturePage},
    players::PlayerCard,
};
use caper_formats::digest;
use serde::Deserialize;
use utoipa::IntoParams;

use super::standing::{Entry, ROW_BYTES, require_win};
use crate::{
    Refusal, Result, access::Caller, database::Connection, gallery, json::Json, paging, players::CARD,
    server::Shared,
};

const PAGE: usize = 12;

/// Puts a win in the place of the player's last, which has the digest `held`, unless they are the same.
/// Returns the bytes that it takes.
pub fn store(db: &mut Connection, entry: &Entry, held: Option<&str>) -> Result<Option<i64>> {
    let Entry { player, known, win, now } = entry;
    let digest = digest(&[&win.run]);
    if held == Some(&digest) {
        return Ok(None);
    }
    let thumbnail = serde_json::to_string(&win.thumbnail)?;
    let bytes = (ROW_BYTES + thumbnail.len() + win.run.len()) as i64;
    db.execute(
        "INSERT INTO sculptures (player, level, blocks, created_at, bytes, digest, thumbnail, run)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ON CONFLICT (player, level) DO UPDATE
         SET blocks = $3, created_at = $4, bytes = $5, digest = $6, thumbnail = $7, run = $8",
        &[player, &known.level.digest, &win.score.measure, now, &bytes, &digest, &thumbnail, &win.run],
    )?;
    Ok(Some(bytes))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// The `next` of the page before.
    after: Option<String>,
}

/// Other players' sculptures on a level that the caller has won.
#[utoipa::path(
    get, path = "/v1/levels/{digest}/sculptures", params(("digest" = String, Path), Paging),
    security(("token" = [])), responses((status = OK, body = SculpturePage))
)]
pub async fn list_sculptures(
    State(server): Shared,
    caller: Caller,
    Path(digest): Path<String>,
    Query(Paging { after }): Query<Paging>,
) -> Result<Json<SculpturePage>> {
    let (time, player) = paging::after(after.as_deref())?;
    let not_blocked = gallery::not_blocked("$4", "sculptures.player");
    let sql = format!(
        "SELECT {CARD}, blocks, thumbnail, sculptures.created_at
         FROM sculptures JOIN players ON players.id = sculptures.player
         WHERE level = $1 AND (sculptures.created_at, sculptures.player) < ($2, $3)
           AND sculptures.player <> $4 AND NOT is_banned AND {not_blocked}
         ORDER BY sculptures.created_at DESC, sculptures.player DESC LIMIT {PAGE} + 1"
    );
    let read = server.database.read(|db| {
        require_win(db, &caller.player, &digest)?;
        db.all::<(PlayerCard, u32, String, i64)>(&sql, &[&digest, &time, &player, &caller.player])
    });
    let mut rows = read.await?;
    let next = paging::cut(&mut rows, PAGE, |(by, .., time)| (*time, &by.id));
    let sculptures = rows.into_iter().map(|(player, blocks, thumbnail, _)| {
        Ok(Sculpture { player, blocks, thumbnail: serde_json::from_str(&thumbnail).map_err(Refusal::fault)? })
    });
    Ok(Json(SculpturePage { sculptures: sculptures.collect::<Result<_>>()?, next }))
}
