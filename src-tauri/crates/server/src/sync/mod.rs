//! Keeps records for a player's devices, which do all the merging.
//!
//! A push is taken only from a device that has read all there is. So nothing is overwritten unseen, a
//! repeat changes nothing, and the loser of a race reads again.

mod cursor;
mod records;

use axum::extract::{Query, State};
use caper_api::sync::{Changes, MOST_RECORDS, Push, Pushed};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use crate::{
    Refusal, Result, access::Caller, json::Json, players, routes::Routes, server::Shared, upload::Upload,
};
use cursor::Cursor;
pub use records::{export, forget};

const MOST_KEY_BYTES: usize = 128;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(pull_records, push_records))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Since {
    /// From an earlier answer. Without one, the records start at the first.
    cursor: Option<String>,
}

/// Gives the caller's records that were written after a cursor, a page at a time.
#[utoipa::path(get, path = "/v1/sync", params(Since), security(("token" = [])), responses((status = OK, body = Changes)))]
async fn pull_records(
    State(server): Shared,
    Caller { player, .. }: Caller,
    Query(Since { cursor }): Query<Since>,
) -> Result<Json<Changes>> {
    let most_bytes = (server.config.limits.upload_kb as u64).saturating_mul(1024);
    let changes = server.database.snapshot(|db| {
        let known = cursor.as_deref().map(|text| Cursor::find(db, &player, text)).transpose()?.flatten();
        let is_restart = cursor.is_some() && known.is_none();
        let (records, read) = records::page(db, &player, known.map_or(0, |cursor| cursor.read))?;
        let next = Cursor::end(db, &player)?.map(|end| Cursor { read, ..end });
        let has_more = next.as_ref().is_some_and(Cursor::has_more);
        Ok(Changes { records, cursor: next.map(|it| it.to_string()), has_more, is_restart, most_bytes })
    });
    changes.await.map(Json)
}

/// Stores all of the records, or none if the caller has not read to the end.
#[utoipa::path(post, path = "/v1/sync", request_body = Push, security(("token" = [])), responses((status = OK, body = Pushed)))]
async fn push_records(
    State(server): Shared,
    Caller { player, .. }: Caller,
    Upload(body): Upload,
) -> Result<Json<Pushed>> {
    let Push { cursor, records } = serde_json::from_slice(&body)?;
    if records.len() > MOST_RECORDS {
        return Err(Refusal::too_many("records", MOST_RECORDS as u32));
    }
    if records.is_empty() || records.iter().any(|it| !(1..=MOST_KEY_BYTES).contains(&it.key.len())) {
        let detail = format!("it needs records, each with a key of 1 to {MOST_KEY_BYTES} bytes");
        return Err(Refusal::malformed(detail));
    }
    let pushed = server.database.write(|db| {
        players::lock(db, &player)?;
        let end = Cursor::end(db, &player)?;
        if end.as_ref().map(Cursor::to_string) != cursor {
            return Ok(Pushed { cursor: None });
        }
        let (mut number, mut growth) = (end.map_or(0, |end| end.read), 0);
        for record in &records {
            number += 1;
            growth += records::store(db, &player, number, record)?;
        }
        players::charge(db, &player, growth, &server.config.limits)?;
        Ok(Pushed { cursor: Some(Cursor::move_end(db, &player, number)?.to_string()) })
    });
    pushed.await.map(Json)
}
