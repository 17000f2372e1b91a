//! A copy of all that the server holds on a player, in pages that a slow line can carry.

use axum::extract::{Query, State};
use caper_api::players::ExportPage;
use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::holdings::HOLDINGS;
use crate::{Refusal, Result, access::Owner, json::Json, routes::Routes, server::Shared};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(export_account))
}

#[derive(Deserialize, IntoParams)]
struct Place {
    /// The `next` of the page before.
    from: Option<String>,
}

/// Gives a page of all that the server holds on the caller.
#[utoipa::path(
    get, path = "/v1/me/export", params(Place), security(("token" = [])),
    responses((status = OK, body = ExportPage)),
)]
async fn export_account(
    State(server): Shared,
    Owner(caller): Owner,
    Query(Place { from }): Query<Place>,
) -> Result<Json<ExportPage>> {
    let (first, skip) = from
        .as_deref()
        .map_or(Some((0, 0)), read_place)
        .ok_or_else(|| Refusal::malformed("from must be the next of an earlier page"))?;
    // A feature is read whole for each page, so this waits its turn with other costly work.
    let _turn = server.workers.costly_turn(&caller.player).await?;
    let read = server.database.snapshot(|db| {
        let mut cutter =
            Cutter { skip, passed: 0, room: server.config.limits.upload_kb.saturating_mul(1024) };
        let (mut data, mut next) = (Map::new(), None);
        for (index, holding) in HOLDINGS.iter().enumerate().skip(first) {
            let taken = cutter.take((holding.export)(db, &caller.player)?);
            data.extend(taken.map(|taken| (holding.name.to_owned(), taken)));
            if cutter.room == 0 {
                next = Some(format!("{index}-{}", cutter.passed));
                break;
            }
            (cutter.skip, cutter.passed) = (0, 0);
        }
        Ok(ExportPage { data: data.into(), next })
    });
    Ok(Json(read.await?))
}

/// A feature's index, and how many of its entries earlier pages have had.
fn read_place(from: &str) -> Option<(usize, usize)> {
    let (feature, entries) = from.split_once('-')?;
    Some((feature.parse().ok().filter(|&it| it < HOLDINGS.len())?, entries.parse().ok()?))
}

/// Takes a run of entries out of some JSON. An entry is a member of a list, or a lone value of an object.
struct Cutter {
    skip: usize,
    passed: usize,
    /// In bytes. The entry that uses it up is still taken, so every page makes headway.
    room: usize,
}

impl Cutter {
    fn take(&mut self, value: Value) -> Option<Value> {
        match value {
            Value::Object(fields) if !fields.is_empty() => {
                let taken = fields.into_iter().filter_map(|(name, value)| Some((name, self.take(value)?)));
                Some(Map::from_iter(taken)).filter(|it| !it.is_empty()).map(Value::Object)
            }
            Value::Array(list) if !list.is_empty() => {
                let taken = list.into_iter().filter_map(|entry| self.take_entry(entry));
                Some(Vec::from_iter(taken)).filter(|it| !it.is_empty()).map(Value::Array)
            }
            entry => self.take_entry(entry),
        }
    }

    fn take_entry(&mut self, entry: Value) -> Option<Value> {
        if self.room == 0 {
            return None;
        }
        self.passed += 1;
        (self.passed > self.skip).then(|| {
            self.room = self.room.saturating_sub(entry.to_string().len());
            entry
        })
    }
}
