//! The items that a crew keeps, and who has won them.

use std::{cmp::Reverse, collections::HashMap};

use axum::{
    extract::{Path, State},
    http::StatusCode,
};
use caper_api::{
    crews::{ShelfEntry, ShelfWin},
    gallery::{ItemCard, ItemCover},
};
use caper_rules::game::Stars;
use utoipa_axum::routes;

use super::seat::{self, Seat};
use crate::{
    Refusal, Result, access::Caller, database::Connection, gallery, json::Json, routes::Routes,
    server::Shared,
};

const MOST_ITEMS: u32 = 50;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(get_shelf)).routes(routes!(put_on_shelf, take_off_shelf))
}

/// A crew's shelf, with the latest addition first.
#[utoipa::path(
    get, path = "/v1/crews/{crew}/shelf", security(("token" = [])), responses((status = OK, body = Vec<ShelfEntry>))
)]
async fn get_shelf(
    State(server): Shared,
    caller: Caller,
    Path(crew): Path<String>,
) -> Result<Json<Vec<ShelfEntry>>> {
    let read = server.database.snapshot(|db| {
        let seat = Seat::find(db, &crew, &caller.player)?;
        let sql = "SELECT item FROM crew_shelves WHERE crew = $1 AND added_by = $2";
        let own: Vec<String> = db.all(sql, &[&crew, &caller.player])?;
        let mut wins = wins(db, &crew)?;
        let entries = items(db, &seat)?.into_iter().map(|item| ShelfEntry {
            may_remove: seat.is_leader() || own.contains(&item.id),
            wins: matches!(item.cover, ItemCover::Level { .. })
                .then(|| wins.remove(&item.id).unwrap_or_default()),
            item,
        });
        Ok(entries.collect())
    });
    read.await.map(Json)
}

/// A blocked author's items are left out, except for the leader, who answers for the shelf.
fn items(db: &mut Connection, seat: &Seat) -> Result<Vec<ItemCard>> {
    let mut items = gallery::cards(
        db,
        "crew_shelves JOIN items ON items.id = crew_shelves.item",
        "crew_shelves.crew = $2 ORDER BY crew_shelves.number DESC",
        &[&seat.player, &seat.crew],
    )?;
    let blocked = seat.blocked(db)?;
    items.retain(|item| seat.is_leader() || !blocked.contains(&item.author));
    items.iter_mut().for_each(|item| blocked.mask(&mut item.author));
    Ok(items)
}

/// By item, the best first.
fn wins(db: &mut Connection, crew: &str) -> Result<HashMap<String, Vec<ShelfWin>>> {
    // With the pairs made first, neither database is tempted to read a level's whole board.
    let sql = "WITH pairs AS MATERIALIZED (
                 SELECT player, level, item FROM crew_shelves JOIN crew_members USING (crew)
                 JOIN players ON players.id = player JOIN item_levels USING (item) JOIN items ON items.id = item
                 WHERE crew = $1 AND NOT is_banned AND kind = 'level'
               )
               SELECT item, player, stars, is_assisted FROM pairs JOIN standings USING (player, level)
               ORDER BY cost, millis, created_at";
    let mut wins = HashMap::<_, Vec<_>>::new();
    for (item, player, stars, is_assisted) in db.all(sql, &[&crew])? {
        wins.entry(item).or_default().push(ShelfWin { player, stars: Stars::from_bits(stars), is_assisted });
    }
    for wins in wins.values_mut() {
        wins.sort_by_key(|win| (win.is_assisted, Reverse(win.stars.count())));
    }
    Ok(wins)
}

/// Adds any item that the caller can open, listed or not. On a closed shelf, only the leader may.
#[utoipa::path(
    put, path = "/v1/crews/{crew}/shelf/{item}", security(("token" = [])), responses((status = NO_CONTENT))
)]
async fn put_on_shelf(
    State(server): Shared,
    caller: Caller,
    Path((crew, item)): Path<(String, String)>,
) -> Result<StatusCode> {
    let write = server.database.write(|db| {
        let number = seat::lock(db, &crew)?;
        if !Seat::find(db, &crew, &caller.player)?.may_shelve() {
            return Err(seat::not_leader());
        }
        gallery::card(db, None, &item)?;
        db.execute(
            "INSERT INTO crew_shelves (crew, item, added_by, number) VALUES ($1, $2, $3, $4)
             ON CONFLICT DO NOTHING",
            &[&crew, &item, &caller.player, &number],
        )?;
        make_room(db, &crew)
    });
    write.await.and(Ok(StatusCode::NO_CONTENT))
}

/// Nobody can see or take off what the host has hidden, so that goes first when the shelf is full.
fn make_room(db: &mut Connection, crew: &str) -> Result<()> {
    if db.one::<u32>("SELECT count(*) FROM crew_shelves WHERE crew = $1", &[&crew])? <= MOST_ITEMS {
        return Ok(());
    }
    let sql = format!(
        "DELETE FROM crew_shelves WHERE crew = $1
         AND NOT (SELECT {} FROM items JOIN players ON players.id = author WHERE items.id = item)",
        gallery::IS_SHOWN
    );
    if db.execute(&sql, &[&crew])? > 0 { Ok(()) } else { Err(Refusal::too_many("shelf", MOST_ITEMS)) }
}

/// Takes an item off. The leader may, and so may the member who added it.
#[utoipa::path(
    delete, path = "/v1/crews/{crew}/shelf/{item}", security(("token" = [])), responses((status = NO_CONTENT))
)]
async fn take_off_shelf(
    State(server): Shared,
    caller: Caller,
    Path((crew, item)): Path<(String, String)>,
) -> Result<StatusCode> {
    let write = server.database.write(|db| {
        let seat = Seat::locked(db, &crew, &caller.player)?;
        let sql = "DELETE FROM crew_shelves WHERE crew = $1 AND item = $2 RETURNING added_by";
        match db.optional::<Option<String>>(sql, &[&crew, &item])? {
            Some(added_by) if added_by.as_ref() != Some(&caller.player) => seat.must_lead().map(drop),
            _ => Ok(()),
        }
    });
    write.await.and(Ok(StatusCode::NO_CONTENT))
}
