//! The way into a crew: a code with one seat, or with enough for a class.

use std::num::NonZeroU32;

use axum::{
    extract::{Path, State},
    http::StatusCode,
};
use caper_api::crews::{Crew, CrewCode, CrewInvitation, IssuedCrewInvitation, NewCrewInvitation};
use caper_messages::msg;
use utoipa_axum::routes;

use super::{
    members,
    seat::{self, MOST_MEMBERS, Seat},
};
use crate::{
    Refusal, Result,
    access::Caller,
    database::{Columns, Connection, FromRow, Parameter},
    json::Json,
    players,
    rates::Address,
    routes::Routes,
    secret,
    server::Shared,
};

/// 60 bits.
const CODE_GROUPS: usize = 3;
const LIFE_MILLIS: i64 = 7 * 24 * 60 * 60 * 1000;
const MOST_ID_CHARS: usize = 64;
/// Enough to invite each member by a code of their own.
const MOST_OPEN: u32 = MOST_MEMBERS;
const COLUMNS: &str = "id, seats, seats_left, expires_at";

impl FromRow for CrewInvitation {
    fn from_row(row: &mut Columns) -> Result<Self> {
        let (id, seats, seats_left, expires_at) = FromRow::from_row(row)?;
        Ok(Self { id, seats, seats_left, expires_at })
    }
}

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_crew_invitations))
        .routes(routes!(invite_to_crew, withdraw_crew_invitation))
        .routes(routes!(join_crew))
}

/// Keeps a player from coming back by any invitation made so far.
pub fn bar(db: &mut Connection, crew: &str, player: &str) -> Result<()> {
    db.execute(
        "INSERT INTO crew_invitation_bars (crew, invitation, player, was_removed)
         SELECT crew, id, $2, TRUE FROM crew_invitations WHERE crew = $1
         ON CONFLICT (crew, invitation, player) DO UPDATE SET was_removed = TRUE",
        &[&crew, &player],
    )?;
    Ok(())
}

/// The invitations that can still be used, newest first. Only the leader may ask.
#[utoipa::path(
    get, path = "/v1/crews/{crew}/invitations", security(("token" = [])),
    responses((status = OK, body = Vec<CrewInvitation>))
)]
async fn list_crew_invitations(
    State(server): Shared,
    caller: Caller,
    Path(crew): Path<String>,
) -> Result<Json<Vec<CrewInvitation>>> {
    let read = server.database.snapshot(|db| {
        Seat::find(db, &crew, &caller.player)?.must_lead()?;
        open(db, &crew, server.now())
    });
    read.await.map(Json)
}

fn open(db: &mut Connection, crew: &str, now: i64) -> Result<Vec<CrewInvitation>> {
    let sql = format!(
        "SELECT {COLUMNS} FROM crew_invitations WHERE crew = $1 AND seats_left > 0 AND expires_at > $2
         ORDER BY expires_at DESC, id"
    );
    db.all(&sql, &[&crew, &now])
}

/// Makes an invitation, under an id of the caller's choice. Only the leader may.
///
/// If the id is in use, that invitation keeps its seats and its end, and gets a new code in place of the old.
#[utoipa::path(
    put, path = "/v1/crews/{crew}/invitations/{id}", security(("token" = [])),
    responses((status = OK, body = IssuedCrewInvitation))
)]
async fn invite_to_crew(
    State(server): Shared,
    caller: Caller,
    Path((crew, id)): Path<(String, String)>,
    Json(new): Json<NewCrewInvitation>,
) -> Result<Json<IssuedCrewInvitation>> {
    let (seats, now) = (new.seats.map_or(1, NonZeroU32::get), server.now());
    if seats > MOST_MEMBERS {
        return Err(Refusal::invalid(msg!("online-too-many", what = "members", most = MOST_MEMBERS)));
    }
    Refusal::check_length(&id, MOST_ID_CHARS)?;
    let code = secret::typed_code(CODE_GROUPS);
    let write = server.database.write(|db| {
        Seat::locked(db, &crew, &caller.player)?.must_lead()?;
        db.execute("DELETE FROM crew_invitations WHERE crew = $1 AND expires_at <= $2", &[&crew, &now])?;
        let sql = format!(
            "INSERT INTO crew_invitations (crew, id, code_hash, seats, seats_left, expires_at)
             VALUES ($1, $2, $3, $4, $4, $5) ON CONFLICT (crew, id) DO UPDATE SET code_hash = $3
             RETURNING {COLUMNS}"
        );
        let invitation =
            db.one(&sql, &[&crew, &id, &secret::hash_typed(&code), &seats, &(now + LIFE_MILLIS)])?;
        if open(db, &crew, now)?.len() > MOST_OPEN as usize {
            return Err(Refusal::too_many("invitations", MOST_OPEN));
        }
        Ok(invitation)
    });
    Ok(Json(IssuedCrewInvitation { invitation: write.await?, code }))
}

/// Ends an invitation. Only the leader may. Those who came by it stay.
#[utoipa::path(
    delete, path = "/v1/crews/{crew}/invitations/{id}", security(("token" = [])), responses((status = NO_CONTENT))
)]
async fn withdraw_crew_invitation(
    State(server): Shared,
    caller: Caller,
    Path((crew, id)): Path<(String, String)>,
) -> Result<StatusCode> {
    let write = server.database.write(|db| {
        Seat::locked(db, &crew, &caller.player)?.must_lead()?;
        db.execute("DELETE FROM crew_invitations WHERE crew = $1 AND id = $2", &[&crew, &id])
    });
    write.await.and(Ok(StatusCode::NO_CONTENT))
}

/// Joins the crew that a code invites to. For one who is in it already, this takes no seat.
#[utoipa::path(post, path = "/v1/me/crews", security(("token" = [])), responses((status = OK, body = Crew)))]
async fn join_crew(
    State(server): Shared,
    caller: Caller,
    from: Address,
    Json(CrewCode { code }): Json<CrewCode>,
) -> Result<Json<Crew>> {
    let write = server.database.write(|db| {
        let crew = admit(db, &code, &caller.player, server.now())?;
        Seat::find(db, &crew, &caller.player)?.view(db)
    });
    server.rates.guess(from, write).await.map(Json)
}

/// Whether a code was made for a crew. It may no longer work.
pub fn is_invitation(db: &mut Connection, code: &str) -> Result<bool> {
    db.exists("SELECT 1 FROM crew_invitations WHERE code_hash = $1", &[&secret::hash_typed(code)])
}

/// Puts a player in the crew that a code invites to, and gives its id.
pub fn admit(db: &mut Connection, code: &str, player: &str, now: i64) -> Result<String> {
    players::lock(db, player)?;
    let hash = secret::hash_typed(code);
    let sql = "SELECT crew FROM crew_invitations WHERE code_hash = $1";
    let crew: String = db.optional(sql, &[&hash])?.ok_or_else(bad_code)?;
    seat::lock(db, &crew)?;
    if !members::contains(db, &crew, player)? {
        take_seat(db, &crew, &hash, player, now)?;
        members::add(db, &crew, player, now)?;
    }
    Ok(crew)
}

fn take_seat(db: &mut Connection, crew: &str, hash: &dyn Parameter, player: &str, now: i64) -> Result<()> {
    let sql = "SELECT was_removed FROM crew_invitations JOIN crew_invitation_bars USING (crew)
               WHERE code_hash = $1 AND invitation = id AND player = $2";
    if let Some(was_removed) = db.optional(sql, &[hash, &player])? {
        return Err(if was_removed { Refusal::forbidden(msg!("online-removed")) } else { bad_code() });
    }
    let sql = "UPDATE crew_invitations SET seats_left = seats_left - 1
               WHERE code_hash = $1 AND seats_left > 0 AND expires_at > $2 RETURNING id";
    let invitation: String = db.optional(sql, &[hash, &now])?.ok_or_else(bad_code)?;
    db.execute(
        "INSERT INTO crew_invitation_bars (crew, invitation, player, was_removed) VALUES ($1, $2, $3, FALSE)",
        &[&crew, &invitation, &player],
    )?;
    Ok(())
}

fn bad_code() -> Refusal {
    Refusal::forbidden(msg!("online-bad-code"))
}
