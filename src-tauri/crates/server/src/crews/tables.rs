//! How a crew did at the daily job, on one day and over its week.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use axum::extract::{Path, Query, State};
use caper_api::{
    crews::{CrewDay, CrewRow, CrewTables},
    players::PlayerCard,
};
use caper_rules::game::Stars;
use jiff::{ToSpan, civil::Date};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::seat::Seat;
use crate::{
    Refusal, Result, access::Caller, database::Connection, json::Json, routes::Routes, server::Shared,
};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(get_crew_tables))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct WhichDay {
    /// The caller's local date, as 2026-12-25.
    #[param(format = Date)]
    day: String,
}

/// A win of one stage. The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct StageWin {
    is_assisted: bool,
    stars: Reverse<u32>,
    millis: i64,
}

/// One member's best, by weekday and stage.
type Week = BTreeMap<u8, BTreeMap<u32, StageWin>>;

/// A crew's tables for a day and for its week, from Monday to Sunday.
#[utoipa::path(
    get, path = "/v1/crews/{crew}/tables", params(WhichDay), security(("token" = [])),
    responses((status = OK, body = CrewTables))
)]
async fn get_crew_tables(
    State(server): Shared,
    caller: Caller,
    Path(crew): Path<String>,
    Query(WhichDay { day }): Query<WhichDay>,
) -> Result<Json<CrewTables>> {
    let day: Date = day.parse().map_err(|error| Refusal::malformed(format!("day: {error}")))?;
    let read = server
        .database
        .snapshot(|db| Ok((Seat::find(db, &crew, &caller.player)?.members(db)?, weeks(db, &crew, day)?)));
    let (members, weeks) = read.await?;
    Ok(Json(CrewTables {
        day: table(&members, &weeks, |it| it == weekday(day)),
        week: table(&members, &weeks, |_| true),
    }))
}

fn weekday(day: Date) -> u8 {
    day.weekday().to_monday_zero_offset().unsigned_abs()
}

/// Each member's week around `day`. A stage has a level for each edge, and counts once.
fn weeks(db: &mut Connection, crew: &str, day: Date) -> Result<HashMap<String, Week>> {
    let monday = day.saturating_sub(i32::from(weekday(day)).days());
    // With the pairs made first, neither database is tempted to read a level's whole board.
    let sql = "WITH pairs AS MATERIALIZED (
                 SELECT player, level, day, stage FROM crew_members, daily_levels
                 WHERE crew = $1 AND day BETWEEN $2 AND $3
               )
               SELECT player, day, stage, is_assisted, stars, millis
               FROM pairs JOIN standings USING (player, level)";
    let wins: Vec<(String, String, _, _, _, _)> =
        db.all(sql, &[&crew, &monday.to_string(), &monday.saturating_add(6.days()).to_string()])?;
    let mut weeks = HashMap::<_, Week>::new();
    for (player, day, stage, is_assisted, stars, millis) in wins {
        let win = StageWin { is_assisted, stars: Reverse(Stars::from_bits(stars).count()), millis };
        let weekday = weekday(day.parse().map_err(Refusal::fault)?);
        let best = weeks.entry(player).or_default().entry(weekday).or_default().entry(stage).or_insert(win);
        *best = win.min(*best);
    }
    Ok(weeks)
}

fn table(members: &[PlayerCard], weeks: &HashMap<String, Week>, counts: impl Fn(u8) -> bool) -> Vec<CrewRow> {
    let rows = members.iter().map(|member| {
        let days = weeks.get(&member.id).into_iter().flatten().filter(|(weekday, _)| counts(**weekday));
        row(member.clone(), days.map(|(weekday, stages)| day(*weekday, stages)).collect())
    });
    let mut rows = Vec::from_iter(rows);
    let merit = |row: &CrewRow| (Reverse(row.stars), Reverse(row.assisted_stars), row.millis);
    rows.sort_by_key(merit);
    let merits = Vec::from_iter(rows.iter().map(merit));
    for row in rows.iter_mut().filter(|row| !row.days.is_empty()) {
        row.place = Some(merits.partition_point(|other| *other < merit(row)) as u32 + 1);
    }
    rows
}

fn row(player: PlayerCard, days: Vec<CrewDay>) -> CrewRow {
    let stars = |assisted| days.iter().filter(|day| day.is_assisted == assisted).map(|day| day.stars).sum();
    let millis = days.iter().map(|day| day.millis).sum();
    CrewRow { player, place: None, stars: stars(false), assisted_stars: stars(true), millis, days }
}

fn day(weekday: u8, stages: &BTreeMap<u32, StageWin>) -> CrewDay {
    CrewDay {
        weekday,
        stages: stages.len() as u32,
        stars: stages.values().map(|win| win.stars.0).sum(),
        millis: stages.values().map(|win| win.millis).sum(),
        is_assisted: stages.values().any(|win| win.is_assisted),
    }
}
