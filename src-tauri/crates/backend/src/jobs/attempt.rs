//! One player's go at one job. Its progress is the stored runs of its stages, and nothing else.

use caper_rules::{
    game::{Edge, GameId, Stars},
    jobs::{beats, edge_after, stars_for},
};
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::plan::{Plan, StoredPlan};
use crate::{App, Failure, Result, storage};

/// Where a job comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum JobOrigin {
    Campaign,
    Daily,
    Topic,
    /// From a file or a challenge code.
    Shared,
}

/// How a stage was won.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub(super) struct StageResult {
    pub run: String,
    pub stars: Stars,
    pub millis: u64,
    /// What it hands to the next stage.
    pub edge: Edge,
}

/// The sender of a challenge.
#[derive(Serialize, Deserialize, TS)]
pub(super) struct Rival {
    pub name: String,
    pub portrait: Option<String>,
    pub results: Vec<StageResult>,
}

pub(super) struct Attempt {
    pub id: String,
    pub origin: JobOrigin,
    /// Names the job among those of its origin.
    pub job: String,
    pub rival: Option<Rival>,
    /// The best win of each stage so far.
    pub results: Vec<StageResult>,
    stages: usize,
}

impl Attempt {
    /// Stores a new attempt, and returns its id.
    pub fn begin(
        db: &Connection,
        (profile, origin, job): (&str, JobOrigin, &str),
        plan: &Plan,
        rival: Option<&Rival>,
        now: i64,
    ) -> Result<String> {
        let id = storage::new_id();
        let (stored, rival) =
            (serde_json::to_value(plan.store(db)?)?, rival.map(serde_json::to_value).transpose()?);
        db.execute(
            "INSERT INTO job_attempts (id, profile, origin, job, stages, plan, rival, begun_at)
             VALUES (?, ?, ? ->> '$', ?, ?, ?, ?, ?)",
            params![
                id,
                profile,
                serde_json::to_value(origin)?,
                job,
                plan.stages.len() as u8,
                stored,
                rival,
                now
            ],
        )?;
        Ok(id)
    }

    /// The id of a player's newest attempt at a job.
    pub fn latest(
        db: &Connection,
        (profile, origin, job): (&str, JobOrigin, &str),
    ) -> Result<Option<String>> {
        let sql = "SELECT id FROM job_attempts WHERE profile = ? AND origin = ? ->> '$' AND job = ?
                   ORDER BY begun_at DESC LIMIT 1";
        Ok(db
            .query_row(sql, params![profile, serde_json::to_value(origin)?, job], |row| row.get(0))
            .optional()?)
    }

    /// All of a player's attempts, newest first.
    pub fn all(db: &Connection, profile: &str) -> Result<Vec<Self>> {
        Self::select(db, "profile = ? ORDER BY begun_at DESC", profile)
    }

    pub fn load(db: &Connection, id: &str) -> Result<Self> {
        Self::select(db, "id = ?", id)?.pop().ok_or_else(|| Failure::not_found("That job"))
    }

    fn select(db: &Connection, condition: &str, value: &str) -> Result<Vec<Self>> {
        let sql =
            format!("SELECT id, json_quote(origin), job, stages, rival FROM job_attempts WHERE {condition}");
        let mut select = db.prepare_cached(&sql)?;
        let rows =
            select.query_map([value], |row| <(String, String, String, u8, Option<String>)>::try_from(row))?;
        rows.map(|row| {
            let (id, origin, job, stages, rival) = row?;
            let results =
                (0..stages.into()).map_while(|stage| best_win(db, &stage_key(&id, stage)).transpose());
            Ok(Self {
                results: results.collect::<Result<_>>()?,
                origin: serde_json::from_str(&origin)?,
                rival: rival.as_deref().map(serde_json::from_str).transpose()?,
                stages: stages.into(),
                id,
                job,
            })
        })
        .collect()
    }

    pub fn plan(&self, db: &Connection) -> Result<StoredPlan> {
        let plan =
            db.query_row("SELECT plan FROM job_attempts WHERE id = ?", [&self.id], |row| row.get(0))?;
        Ok(serde_json::from_value(plan)?)
    }

    /// `None` until it is finished.
    pub fn stars(&self) -> Option<Stars> {
        let edges: Vec<_> = self.results.iter().map(|result| result.edge).collect();
        (edges.len() == self.stages).then(|| stars_for(&edges))
    }

    /// `None` unless it is a finished challenge.
    pub fn beats_rival(&self) -> Option<bool> {
        let marks = |result: &StageResult| (result.edge, result.millis);
        let rival = self.stars().and(self.rival.as_ref())?;
        Some(beats(self.results.iter().map(marks), rival.results.iter().map(marks)))
    }
}

/// What a stage's runs and its draft are stored under.
pub(super) fn stage_key(attempt: &str, stage: usize) -> String {
    format!("{attempt}/{stage}")
}

fn best_win(db: &Connection, stage: &str) -> Result<Option<StageResult>> {
    let mut select = db.prepare_cached(
        "SELECT id, game, stars, millis FROM runs WHERE stage = ?
         ORDER BY (stars >> 1 & 1) + (stars >> 2 & 1) DESC, millis, id LIMIT 1",
    )?;
    let row = select.query_row([stage], |row| <(String, String, u8, i64)>::try_from(row)).optional()?;
    let Some((run, game, stars, millis)) = row else { return Ok(None) };
    Ok(Some(StageResult::new(game.parse()?, run, Stars::from_bits(stars), millis as u64)))
}

impl StageResult {
    pub fn new(game: GameId, run: String, stars: Stars, millis: u64) -> Self {
        Self { run, stars, millis, edge: edge_after(game, stars) }
    }
}

/// Begins the same job afresh, and replies with the new attempt. The old one's stars are kept.
pub(super) fn again(app: &App, attempt: String) -> Result<String> {
    let id = storage::new_id();
    // Newer than the last, even if the clock has been set back.
    let sql = "INSERT INTO job_attempts (id, profile, origin, job, stages, plan, rival, begun_at)
               SELECT ?1, profile, origin, job, stages, plan, rival, max(?2, begun_at + 1)
               FROM job_attempts WHERE id = ?3";
    app.store.write(|db| storage::change(db, "That job", sql, params![id, app.now(), attempt]))?;
    Ok(id)
}
