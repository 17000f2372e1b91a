//! Who is in a crew, and who leads it.

use axum::{
    extract::{Path, State},
    http::StatusCode,
};
use caper_api::crews::NewLeader;
use utoipa_axum::routes;

use super::{
    invitations,
    seat::{self, MOST_MEMBERS, Seat},
};
use crate::{
    Refusal, Result, access::Caller, database::Connection, json::Json, routes::Routes, server::Shared,
};

/// For one player. A teacher may have several classes.
const MOST_CREWS: u32 = 12;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(remove_member)).routes(routes!(hand_over_crew))
}

/// Lock the player first.
pub fn add(db: &mut Connection, crew: &str, player: &str, now: i64) -> Result<()> {
    let number = seat::lock(db, crew)?;
    if db.one::<u32>("SELECT count(*) FROM crew_members WHERE player = $1", &[&player])? >= MOST_CREWS {
        return Err(Refusal::too_many("crews", MOST_CREWS));
    }
    if seat::free_seats(db, crew)? == 0 {
        return Err(Refusal::too_many("members", MOST_MEMBERS));
    }
    db.execute(
        "INSERT INTO crew_members (crew, player, number, created_at) VALUES ($1, $2, $3, $4)",
        &[&crew, &player, &number, &now],
    )?;
    Ok(())
}

pub fn contains(db: &mut Connection, crew: &str, player: &str) -> Result<bool> {
    db.exists("SELECT 1 FROM crew_members WHERE crew = $1 AND player = $2", &[&crew, &player])
}

/// A crew goes with its last member. Lock it first.
pub fn remove(db: &mut Connection, crew: &str, player: &str) -> Result<()> {
    db.execute("DELETE FROM crew_members WHERE crew = $1 AND player = $2", &[&crew, &player])?;
    db.execute(
        "DELETE FROM crews WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM crew_members WHERE crew = $1)",
        &[&crew],
    )?;
    Ok(())
}

/// With the caller's own id, leaves the crew. Its leader may also remove another, whom no earlier invitation lets back.
#[utoipa::path(
    delete, path = "/v1/crews/{crew}/members/{player}", security(("token" = [])), responses((status = NO_CONTENT))
)]
async fn remove_member(
    State(server): Shared,
    caller: Caller,
    Path((crew, player)): Path<(String, String)>,
) -> Result<StatusCode> {
    let write = server.database.write(|db| {
        let seat = Seat::locked(db, &crew, &caller.player)?;
        if player != caller.player {
            seat.must_lead()?;
            if contains(db, &crew, &player)? {
                invitations::bar(db, &crew, &player)?;
            }
        }
        remove(db, &crew, &player)
    });
    write.await.and(Ok(StatusCode::NO_CONTENT))
}

/// Makes another member the leader. Only the leader may.
#[utoipa::path(put, path = "/v1/crews/{crew}/leader", security(("token" = [])), responses((status = NO_CONTENT)))]
async fn hand_over_crew(
    State(server): Shared,
    caller: Caller,
    Path(crew): Path<String>,
    Json(NewLeader { player }): Json<NewLeader>,
) -> Result<StatusCode> {
    let write = server.database.write(|db| {
        let seat = Seat::locked(db, &crew, &caller.player)?;
        // Whoever repeats this has no lead left to give.
        if seat.leader == player {
            return Ok(());
        }
        if !seat.must_lead()?.members(db)?.iter().any(|member| member.id == player) {
            return Err(Refusal::no_such("player"));
        }
        let sql = "UPDATE crew_members SET was_handed_lead = (player = $2) WHERE crew = $1";
        db.execute(sql, &[&crew, &player]).map(drop)
    });
    write.await.and(Ok(StatusCode::NO_CONTENT))
}
