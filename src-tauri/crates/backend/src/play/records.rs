//! Winning runs, and the tables made of them.

use std::collections::BTreeMap;

use caper_formats::{AnyLevel, RunFile, digest, replay};
use caper_messages::msg;
use caper_rules::{
    game::{Better, Score, Stars},
    run::Play,
    shadow::{Design, Shadow},
};
use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::{IS_NO_TRIAL, levels, load_level, own_levels, save_slot::SaveSlot, store_level};
use crate::{
    App, Failure, Result,
    files::{self, Kept, PendingDocument, Ticket},
    player::{self, Reputation},
};

/// The runs on a level that a player may be offered. Its parameters are the level and [`sealed_runs`].
pub(crate) const OFFERED_RUNS: &str = "runs LEFT JOIN profiles ON profiles.id = profile
    WHERE level = ? AND deleted_at IS NULL AND runs.id NOT IN (SELECT value FROM json_each(?))";

const TABLE_ROWS: u32 = 10;

/// Registered by a room that holds runs back. It gives their ids, for the current player.
pub(crate) struct SealedRuns(pub fn(&Connection) -> Result<Vec<String>>);

/// The ids of the runs that the current player may not be offered yet, as an array for `json_each`.
pub(crate) fn sealed_runs(app: &App, db: &Connection) -> Result<Value> {
    let lists = app.registry.all().map(|SealedRuns(list)| list(db));
    Ok(lists.collect::<Result<Vec<_>>>()?.concat().into())
}

/// Whose a run is.
pub(super) enum Owner<'a> {
    Player(&'a SaveSlot),
    Guest { author: &'a str },
}

/// A winning run that is ready to be stored.
pub(super) struct Finished {
    pub id: String,
    pub run: String,
    pub rules: u32,
    pub score: Score,
    pub millis: u64,
    pub assisted: bool,
    /// See [`caper_formats::WinDigests::whole`].
    pub outcome: Option<String>,
    /// What its clock showed, if it has one that counts down.
    pub seconds_left: Option<u32>,
}

impl Finished {
    pub fn new(owner: &str, level: &AnyLevel, run: String, score: Score, millis: u64) -> Self {
        let (id, rules) = (digest(&[owner, &level.digest, &run]), level.rules().rules_version(level));
        Self {
            assisted: replay::conduct(&run).assisted,
            id,
            run,
            rules,
            score,
            millis,
            outcome: None,
            seconds_left: None,
        }
    }

    pub fn store(&self, db: &Connection, level: &AnyLevel, owner: &Owner, now: i64) -> Result<()> {
        let (slot, author) = match *owner {
            Owner::Player(slot) => (Some(slot), None),
            Owner::Guest { author } => (None, Some(author)),
        };
        let stage = slot.and_then(|slot| slot.stage.as_ref());
        db.execute(
            "INSERT INTO runs (id, game, level, base_level, campaign_id, stage, edge, profile, author, stars,
                               measure, millis, finished_at, rules_version, outcome, assisted, variety, changes,
                               seconds_left, body)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT DO NOTHING",
            params![
                self.id,
                level.game().name(),
                level.digest,
                slot.map(|slot| &slot.base_level),
                slot.and(level.campaign_id()),
                stage,
                stage.and(slot).map(|slot| json!(slot.edge)),
                slot.map(|slot| &slot.profile),
                author,
                self.score.stars.bits(),
                self.score.measure,
                self.millis as i64,
                now,
                self.rules,
                self.outcome,
                self.assisted,
                level.variety(),
                slot.filter(|slot| !slot.changes.is_empty()).map(|slot| json!(slot.changes)),
                self.seconds_left,
                self.run
            ],
        )?;
        Ok(())
    }
}

pub(super) fn keep(app: &App, file: &RunFile) -> Result<Kept> {
    let (score, millis) = file.verify()?;
    app.store.write(|db| {
        let level = own_levels::add_imported(db, &file.level, app.now())?;
        let run = Some(store_imported(db, file, score, millis, app.now())?);
        Ok(Kept::Level { game: file.level.game(), level, run })
    })
}

/// Adds a verified run from a file under its author's name, and returns its id.
pub(crate) fn store_imported(
    db: &Connection,
    file: &RunFile,
    score: Score,
    millis: u64,
    now: i64,
) -> Result<String> {
    // A player's own export must not come back as a guest's run.
    let own = db.query_row(
        "SELECT runs.id FROM runs JOIN profiles ON profiles.id = profile
         WHERE level = ? AND measure = ? AND body = ? AND name = ? AND deleted_at IS NULL",
        params![file.level.digest, score.measure, file.run, file.author],
        |row| row.get(0),
    );
    if let Some(id) = own.optional()? {
        return Ok(id);
    }
    let finished = Finished::new(&file.author, &file.level, file.run.clone(), score, millis);
    let finished = Finished { rules: file.rules, ..finished };
    store_level(db, &file.level)?;
    finished.store(db, &file.level, &Owner::Guest { author: &file.author }, now)?;
    Ok(finished.id)
}

pub(crate) fn load_run(db: &Connection, id: &str) -> Result<RunFile> {
    let row = db.query_row(
        "SELECT level, coalesce(name, author), rules_version, body
         FROM runs LEFT JOIN profiles ON profiles.id = profile WHERE runs.id = ?",
        [id],
        |row| <(String, String, u32, String)>::try_from(row),
    );
    let (level, author, rules, run) = row.optional()?.ok_or_else(|| Failure::gone(msg!("gone-run")))?;
    Ok(RunFile { level: load_level(db, &level)?, author, rules, run })
}

/// The blocks that stand at the end of a Forgery run, or of as much of it as can be replayed.
pub(crate) fn build_of(file: &RunFile) -> Result<Design> {
    let fresh = Play::<Shadow>::new(&file.level.typed::<Shadow>()?)?;
    Ok(replay::longest_start(&fresh, &replay::read::<Shadow>(&file.run)).position().design())
}

pub(crate) fn held_run(app: &App, ticket: Ticket) -> Result<RunFile> {
    files::held(app, ticket)?.downcast().cloned().ok_or_else(|| Failure::gone(msg!("gone-run")))
}

/// See [`SaveSlot::base_level`].
pub(super) fn base_level(db: &Connection, run: &str) -> Result<Option<String>> {
    Ok(db.query_row("SELECT base_level FROM runs WHERE id = ?", [run], |row| row.get(0))?)
}

/// Whether `profile` has stored this very run, under whatever name.
pub(crate) fn has_made(db: &Connection, profile: &str, file: &RunFile) -> Result<bool> {
    let mut select = db.prepare_cached("SELECT 1 FROM runs WHERE level = ? AND +profile = ? AND body = ?")?;
    Ok(select.exists([&file.level.digest, profile, &file.run])?)
}

/// Whether `profile` made the run `id`.
pub(super) fn is_own(db: &Connection, id: &str, profile: &str) -> Result<bool> {
    Ok(db.prepare("SELECT 1 FROM runs WHERE id = ? AND profile = ?")?.exists([id, profile])?)
}

pub(super) fn share(app: &App, run: String) -> Result<PendingDocument> {
    Ok(files::hold(app, app.store.read(|db| load_run(db, &run))?))
}

/// The best runs of a level on this device. Assisted ones come after all the others.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Records {
    by_measure: Vec<RecordRow>,
    by_time: Vec<RecordRow>,
    /// The portraits of the players named in the rows, by profile.
    portraits: BTreeMap<String, String>,
    /// What tells those of them apart who share their name with another alias, by profile.
    namesakes: BTreeMap<String, Reputation>,
    /// Whether watching a run would spoil a reveal that the player has still to win.
    is_veiled: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct RecordRow {
    run: String,
    name: String,
    profile: Option<String>,
    stars: Stars,
    measure: u32,
    millis: i64,
    /// Whether it took a move from a hint.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    assisted: bool,
    /// Whether today's rules play it differently. It keeps its stars, and cannot be watched.
    is_from_earlier_rules: bool,
    #[serde(skip)]
    body: String,
}

pub(super) fn tables(app: &App, digest: String) -> Result<Records> {
    let level = app.store.read(|db| Ok(load_level(db, &digest).ok()))?;
    let measure = match level.as_ref().map(|level| level.rules().better()) {
        Some(Better::Higher) => "measure DESC",
        _ => "measure",
    };
    let mut records = app.store.read(|db| {
        let mut portraits = db.prepare(
            "SELECT id, portrait FROM profiles
             WHERE portrait IS NOT NULL AND id IN (SELECT profile FROM runs WHERE level = ?)",
        )?;
        let sealed = sealed_runs(app, db)?;
        Ok(Records {
            by_measure: table(db, &digest, &sealed, &format!("{measure}, millis"))?,
            by_time: table(db, &digest, &sealed, &format!("millis, {measure}"))?,
            portraits: portraits.query_map([&digest], |row| row.try_into())?.collect::<Result<_, _>>()?,
            namesakes: namesakes(app, db, &digest)?,
            is_veiled: level.as_ref().map_or(Ok(None), |level| levels::veiled(db, level))?.is_some(),
        })
    })?;
    if let Some(level) = level {
        let rows = Vec::from_iter(records.by_measure.iter_mut().chain(&mut records.by_time));
        let scores =
            level.rules().scores(&level, &Vec::from_iter(rows.iter().map(|row| row.body.as_str())))?;
        for (row, score) in rows.into_iter().zip(scores) {
            row.is_from_earlier_rules = score != Some(Score { stars: row.stars, measure: row.measure });
        }
    }
    Ok(records)
}

fn namesakes(app: &App, db: &Connection, level: &str) -> Result<BTreeMap<String, Reputation>> {
    let mut select = db.prepare(
        "SELECT id FROM (
           SELECT id, count(*) OVER (PARTITION BY name) AS bearers FROM profiles WHERE deleted_at IS NULL
         ) WHERE bearers > 1 AND id IN (SELECT profile FROM runs WHERE level = ?)",
    )?;
    let entries = select.query_and_then([level], |row| {
        let profile: String = row.get(0)?;
        player::reputation(app, db, &profile).map(|reputation| (profile, reputation))
    })?;
    entries.collect()
}

fn table(db: &Connection, level: &str, sealed: &Value, order: &str) -> Result<Vec<RecordRow>> {
    let mut select = db.prepare(&format!(
        "SELECT runs.id, coalesce(name, author), profile, stars, measure, millis, body, assisted
         FROM {OFFERED_RUNS} AND {IS_NO_TRIAL} ORDER BY assisted, {order}, finished_at LIMIT {TABLE_ROWS}"
    ))?;
    let rows = select.query_map((level, sealed), |row| {
        Ok(RecordRow {
            run: row.get(0)?,
            name: row.get(1)?,
            profile: row.get(2)?,
            stars: Stars::from_bits(row.get(3)?),
            measure: row.get(4)?,
            millis: row.get(5)?,
            is_from_earlier_rules: false,
            body: row.get(6)?,
            assisted: row.get(7)?,
        })
    })?;
    Ok(rows.collect::<Result<_, _>>()?)
}
