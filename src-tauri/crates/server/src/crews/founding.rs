//! A crew's life, from its founding to its end.

use axum::{
    extract::{Path, State},
    http::StatusCode,
};
use caper_api::crews::{Crew, CrewChange, NewCrew};
use caper_formats::alias::{MAX_NAME_CHARS, clean_name};
use caper_messages::msg;
use utoipa_axum::routes;

use super::{members, seat::Seat};
use crate::{
    Refusal, Result, access::Caller, database::Connection, json::Json, players, routes::Routes, secret,
    server::Shared,
};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list_crews, found_crew)).routes(routes!(get_crew, change_crew, disband_crew))
}

/// The caller's crews, as they joined them.
#[utoipa::path(get, path = "/v1/crews", security(("token" = [])), responses((status = OK, body = Vec<Crew>)))]
async fn list_crews(State(server): Shared, caller: Caller) -> Result<Json<Vec<Crew>>> {
    server.database.snapshot(|db| crews_of(db, &caller.player)).await.map(Json)
}

fn crews_of(db: &mut Connection, player: &str) -> Result<Vec<Crew>> {
    let sql = "SELECT crew FROM crew_members WHERE player = $1 ORDER BY created_at, crew";
    let crews: Vec<String> = db.all(sql, &[&player])?;
    crews.iter().map(|crew| Seat::find(db, crew, player)?.view(db)).collect()
}

/// Founds a crew, which the caller leads. If they lead one of that name already, this gives that one.
#[utoipa::path(post, path = "/v1/crews", security(("token" = [])), responses((status = OK, body = Crew)))]
async fn found_crew(State(server): Shared, caller: Caller, Json(new): Json<NewCrew>) -> Result<Json<Crew>> {
    let (id, name, now) = (secret::new_id(), crew_name(&new.name)?, server.now());
    let write = server.database.write(|db| {
        players::lock(db, &caller.player)?;
        let mut crews = crews_of(db, &caller.player)?.into_iter();
        if let Some(crew) = crews.find(|crew| crew.is_leader && crew.name == name) {
            return Ok(crew);
        }
        db.execute("INSERT INTO crews (id, name, created_at) VALUES ($1, $2, $3)", &[&id, &name, &now])?;
        members::add(db, &id, &caller.player, now)?;
        Seat::find(db, &id, &caller.player)?.view(db)
    });
    write.await.map(Json)
}

/// One of the caller's crews.
#[utoipa::path(get, path = "/v1/crews/{crew}", security(("token" = [])), responses((status = OK, body = Crew)))]
async fn get_crew(State(server): Shared, caller: Caller, Path(crew): Path<String>) -> Result<Json<Crew>> {
    server.database.snapshot(|db| Seat::find(db, &crew, &caller.player)?.view(db)).await.map(Json)
}

/// Renames a crew, or says who may add to its shelf. Only its leader may.
#[utoipa::path(put, path = "/v1/crews/{crew}", security(("token" = [])), responses((status = NO_CONTENT)))]
async fn change_crew(
    State(server): Shared,
    caller: Caller,
    Path(crew): Path<String>,
    Json(change): Json<CrewChange>,
) -> Result<StatusCode> {
    let name = change.name.as_deref().map(crew_name).transpose()?;
    let write = server.database.write(|db| {
        Seat::locked(db, &crew, &caller.player)?.must_lead()?;
        db.execute(
            "UPDATE crews SET name = coalesce($2, name), is_shelf_open = coalesce($3, is_shelf_open)
             WHERE id = $1",
            &[&crew, &name, &change.is_shelf_open],
        )
    });
    write.await.and(Ok(StatusCode::NO_CONTENT))
}

/// Ends a crew for all its members. Only its leader may. Their runs and items stay.
#[utoipa::path(delete, path = "/v1/crews/{crew}", security(("token" = [])), responses((status = NO_CONTENT)))]
async fn disband_crew(State(server): Shared, caller: Caller, Path(crew): Path<String>) -> Result<StatusCode> {
    let write = server.database.write(|db| {
        Seat::locked(db, &crew, &caller.player)?.must_lead()?;
        db.execute("DELETE FROM crews WHERE id = $1", &[&crew])
    });
    write.await.and(Ok(StatusCode::NO_CONTENT))
}

fn crew_name(typed: &str) -> Result<String> {
    clean_name(typed).map_err(|_| Refusal::invalid(msg!("online-crew-no-name", most = MAX_NAME_CHARS)))
}
