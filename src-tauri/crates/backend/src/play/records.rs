//! Winning runs, and the tables made of them.

use caper_rules::game::{Better, Score, Stars};
use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;
use ts_rs::TS;

use super::{Puzzle, RunFile, drafts::Seat};
use crate::{
    App, Failure, Result,
    files::{self, Parcel},
    storage::digest,
};

const TABLE_ROWS: u32 = 10;

/// Whose a run is.
pub(super) enum Owner<'a> {
    Player(&'a Seat),
    Guest { author: &'a str },
}

/// A winning run that is ready to be stored.
pub(super) struct Finished {
    pub id: String,
    pub run: String,
    pub score: Score,
    pub millis: u64,
}

impl Finished {
    pub fn new(owner: &str, puzzle: &Puzzle, run: String, score: Score, millis: u64) -> Self {
        Self { id: digest(&[owner, &puzzle.digest, &run]), run, score, millis }
    }

    pub fn store(&self, db: &Connection, puzzle: &Puzzle, owner: &Owner, now: i64) -> Result<()> {
        let (seat, author) = match *owner {
            Owner::Player(seat) => (Some(seat), None),
            Owner::Guest { author } => (None, Some(author)),
        };
        db.execute(
            "INSERT OR IGNORE INTO runs (id, game, level, campaign_id, stage, profile, author, stars, measure,
                                         millis, finished_at, rules_version, body)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                self.id,
                puzzle.game.name(),
                puzzle.digest,
                seat.and_then(|seat| seat.campaign_id.as_ref()),
                seat.and_then(|seat| seat.stage.as_ref()),
                seat.map(|seat| &seat.profile),
                author,
                self.score.stars.bits(),
                self.score.measure,
                self.millis as i64,
                now,
                puzzle.rules().rules_version(),
                self.run
            ],
        )?;
        Ok(())
    }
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
        params![file.puzzle.digest, score.measure, file.run, file.author],
        |row| row.get(0),
    );
    if let Some(id) = own.optional()? {
        return Ok(id);
    }
    let finished = Finished::new(&file.author, &file.puzzle, file.run.clone(), score, millis);
    file.puzzle.store(db)?;
    finished.store(db, &file.puzzle, &Owner::Guest { author: &file.author }, now)?;
    Ok(finished.id)
}

pub(crate) fn load_run(db: &Connection, id: &str) -> Result<RunFile> {
    let row = db.query_row(
        "SELECT level, coalesce(name, author), body
         FROM runs LEFT JOIN profiles ON profiles.id = profile WHERE runs.id = ?",
        [id],
        |row| <(String, String, String)>::try_from(row),
    );
    let (level, author, run) = row.optional()?.ok_or_else(|| Failure::not_found("That run"))?;
    Ok(RunFile { puzzle: Puzzle::load(db, &level)?, author, run })
}

pub(super) fn share(app: &App, run: String) -> Result<Parcel> {
    Ok(files::hold(app, app.store.read(|db| load_run(db, &run))?))
}

/// The best runs of a level on this device.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Records {
    by_measure: Vec<RecordRow>,
    by_time: Vec<RecordRow>,
    /// The portraits of the players named in the rows, by profile.
    portraits: std::collections::BTreeMap<String, String>,
}

#[derive(Serialize, TS)]
struct RecordRow {
    run: String,
    name: String,
    profile: Option<String>,
    stars: Stars,
    measure: u32,
    millis: i64,
}

pub(super) fn tables(app: &App, level: String) -> Result<Records> {
    app.store.read(|db| {
        let measure = match Puzzle::load(db, &level).map(|puzzle| puzzle.rules().better()) {
            Ok(Better::Higher) => "measure DESC",
            _ => "measure",
        };
        let mut portraits = db.prepare(
            "SELECT id, portrait FROM profiles
             WHERE portrait IS NOT NULL AND id IN (SELECT profile FROM runs WHERE level = ?)",
        )?;
        Ok(Records {
            by_measure: table(db, &level, &format!("{measure}, millis"))?,
            by_time: table(db, &level, &format!("millis, {measure}"))?,
            portraits: portraits.query_map([&level], |row| row.try_into())?.collect::<Result<_, _>>()?,
        })
    })
}

fn table(db: &Connection, level: &str, order: &str) -> Result<Vec<RecordRow>> {
    let mut select = db.prepare(&format!(
        "SELECT runs.id, coalesce(name, author), profile, stars, measure, millis
         FROM runs LEFT JOIN profiles ON profiles.id = profile
         WHERE level = ? AND deleted_at IS NULL ORDER BY {order}, finished_at LIMIT {TABLE_ROWS}"
    ))?;
    let rows = select.query_map([level], |row| {
        Ok(RecordRow {
            run: row.get(0)?,
            name: row.get(1)?,
            profile: row.get(2)?,
            stars: Stars::from_bits(row.get(3)?),
            measure: row.get(4)?,
            millis: row.get(5)?,
        })
    })?;
    Ok(rows.collect::<Result<_, _>>()?)
}
