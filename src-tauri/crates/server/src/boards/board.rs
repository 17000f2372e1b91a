//! Reads a level's board. Every query here stops after a fixed number of rows.

use axum::extract::{Path, State};
use caper_api::{
    boards::{BoardRow, CrewRows, Leaderboard, OwnPlace},
    players::PlayerCard,
};
use caper_rules::game::{GameId, Stars};

use super::{histogram::Histograms, standing::Rank};
use crate::{
    Refusal, Result, Server,
    access::{CacheHeaders, Reader},
    database::{Columns, Connection, FromRow},
    json::Json,
    levels::{self, Traits, daily},
    players::CARD,
    server::Shared,
};

const BEST_ROWS: u32 = 20;
const CREW_ROWS: u32 = 10;
/// How far down a board a place is counted. Past that it is estimated.
const EXACT_PLACES: u32 = 1000;
const CACHE_SECONDS: u32 = 5;

/// The columns of a [`Standing`], after those of its player.
const STANDING: &str = "is_assisted, cost, millis, stars, standings.created_at";
const IN_ORDER: &str = "is_assisted, cost, millis, standings.created_at, standings.player";

struct Standing {
    player: PlayerCard,
    rank: Rank,
    goals: Stars,
    created_at: i64,
}

impl FromRow for Standing {
    fn from_row(row: &mut Columns) -> Result<Self> {
        let (player, rank, stars, created_at) = FromRow::from_row(row)?;
        Ok(Self { player, rank, goals: Stars::from_bits(stars), created_at })
    }
}

impl Standing {
    fn at(self, place: u32) -> BoardRow {
        let Self { player, rank, goals, .. } = self;
        let (measure, millis, is_assisted) = (rank.measure(), rank.millis as u64, rank.is_assisted);
        BoardRow { place, player, stars: goals.count(), goals, measure, millis, is_assisted }
    }
}

/// A level's best players and its histograms. A token adds the caller's place, and their crews.
#[utoipa::path(
    get, path = "/v1/levels/{digest}/board", security((), ("token" = [])),
    responses((status = OK, body = Leaderboard))
)]
pub async fn read_board(
    State(server): Shared,
    reader: Reader,
    Path(digest): Path<String>,
) -> Result<(CacheHeaders, Json<Leaderboard>)> {
    let traits = describe(&server, &digest).await?;
    let board = server.database.snapshot(|db| {
        let histograms = Histograms::load(db, &digest)?;
        let mut board = Leaderboard {
            game: traits.game,
            variety: traits.variety.clone(),
            players: histograms.players(),
            rows: best(db, &digest)?,
            histogram: histograms.by_measure(),
            time_histogram: histograms.by_time(),
            first_win_stands: traits.has_secret,
            has_sculptures: traits.has_sculptures(),
            you: None,
            crews: Vec::new(),
        };
        if let Some(player) = reader.player() {
            board.you = own_place(db, &digest, player, &histograms)?;
            board.crews = crews(db, &digest, player)?;
            hide_blocked(db, player, &mut board)?;
        }
        Ok(board)
    });
    Ok((reader.cacheable(CACHE_SECONDS), Json(board.await?)))
}

/// A shipped or current daily level may have no row yet.
async fn describe(server: &Server, digest: &str) -> Result<Traits> {
    let shown = |db: &mut Connection| match crate::gallery::is_withheld(db, digest)? {
        true => Err(Refusal::no_such("level")),
        false => Traits::load(db, digest),
    };
    let look = || server.database.read(shown);
    if let Some(found) = look().await? {
        return Ok(found);
    }
    let shipped = || Ok(GameId::ALL.into_iter().find_map(|game| levels::shipped(game, digest)));
    // Anyone may ask, so all boards share one player's place in the queue.
    if let Some(level) = server.workers.quick("boards", shipped).await? {
        return Ok(Traits::of(&level));
    }
    for day in daily::current(server) {
        daily::ensure(server, day).await?;
    }
    look().await?.ok_or_else(|| Refusal::no_such("level"))
}

fn best(db: &mut Connection, level: &str) -> Result<Vec<BoardRow>> {
    let sql = format!(
        "SELECT {CARD}, {STANDING} FROM (
           SELECT player, {STANDING} FROM standings WHERE level = $1 AND is_ranked = TRUE
           ORDER BY {IN_ORDER} LIMIT {BEST_ROWS}
         ) AS standings JOIN players ON players.id = player ORDER BY {IN_ORDER}"
    );
    db.all(&sql, &[&level]).map(numbered)
}

fn own_place(db: &mut Connection, level: &str, player: &str, all: &Histograms) -> Result<Option<OwnPlace>> {
    let sql = format!(
        "SELECT {CARD}, {STANDING} FROM standings JOIN players ON players.id = player
         WHERE player = $1 AND level = $2"
    );
    let Some(own) = db.optional::<Standing>(&sql, &[&player, &level])? else { return Ok(None) };
    let sql = format!(
        "SELECT count(*) FROM (
           SELECT 1 FROM standings
           WHERE level = $1 AND is_ranked = TRUE AND ({IN_ORDER}) < ($2, $3, $4, $5, $6)
           ORDER BY {IN_ORDER} LIMIT {EXACT_PLACES}
         ) AS ahead"
    );
    let Rank { is_assisted, cost, millis } = own.rank;
    let counted: u32 = db.one(&sql, &[&level, &is_assisted, &cost, &millis, &own.created_at, &player])?;
    let (others, is_estimate) = (all.players().saturating_sub(1), counted == EXACT_PLACES);
    let ahead = if is_estimate { all.ahead_of(own.rank).max(counted) } else { counted }.min(others);
    let percent_beaten = (u64::from(others - ahead) * 100).checked_div(others.into()).unwrap_or(0) as u32;
    Ok(Some(OwnPlace { row: own.at(ahead + 1), is_estimate, percent_beaten }))
}

fn crews(db: &mut Connection, level: &str, player: &str) -> Result<Vec<CrewRows>> {
    let sql = "SELECT id, name FROM crews JOIN crew_members ON crew = id WHERE player = $1 ORDER BY name, id";
    // With the keys made first, PostgreSQL is not tempted to read a board that it takes to be short.
    let members = format!(
        "WITH keys AS MATERIALIZED (SELECT player, CAST($2 AS TEXT) AS level FROM crew_members WHERE crew = $1)
         SELECT {CARD}, {STANDING} FROM keys CROSS JOIN standings JOIN players ON players.id = standings.player
         WHERE standings.player = keys.player AND standings.level = keys.level AND NOT is_banned
         ORDER BY {IN_ORDER}"
    );
    let mut crews = Vec::new();
    for (id, name) in db.all::<(String, _)>(sql, &[&player])? {
        let mut rows = numbered(db.all(&members, &[&id, &level])?);
        rows.retain(|row| row.place <= CREW_ROWS || row.player.id == player);
        crews.extend((!rows.is_empty()).then_some(CrewRows { id, name, rows }));
    }
    Ok(crews)
}

/// They keep their places, so that everybody sees the same ones.
fn hide_blocked(db: &mut Connection, player: &str, board: &mut Leaderboard) -> Result<()> {
    let blocked: Vec<String> = db.all("SELECT blocked FROM blocks WHERE player = $1", &[&player])?;
    for rows in board.crews.iter_mut().map(|crew| &mut crew.rows).chain([&mut board.rows]) {
        rows.retain(|row| !blocked.contains(&row.player.id));
    }
    Ok(())
}

fn numbered(standings: Vec<Standing>) -> Vec<BoardRow> {
    standings.into_iter().zip(1..).map(|(standing, place)| standing.at(place)).collect()
}
