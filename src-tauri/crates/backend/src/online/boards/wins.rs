//! An alias's wins, and what became of each on its way to the server.

use caper_formats::AnyLevel;
use caper_rules::game::{Better, GameId};
use rusqlite::{Connection, OptionalExtension, params};

use crate::{Result, play::IS_NO_TRIAL};

/// As `online_runs` has it.
#[derive(Clone, Copy)]
pub enum Fate {
    Sent,
    /// It could not matter, or the server would not have it for now.
    Passed,
    /// The server's rules do not see it win.
    Invalid,
}

impl Fate {
    fn name(self) -> &'static str {
        match self {
            Self::Sent => "sent",
            Self::Passed => "passed",
            Self::Invalid => "invalid",
        }
    }
}

/// The levels that have a win with no fate yet, in the order in which they were won.
pub fn waiting_levels(db: &Connection, alias: &str) -> Result<Vec<String>> {
    let mut select = db.prepare_cached(&format!(
        "SELECT level FROM runs WHERE profile = ? AND id NOT IN (SELECT run FROM online_runs) AND {IS_NO_TRIAL}
         GROUP BY level ORDER BY min(finished_at), min(rowid)"
    ))?;
    Ok(select.query_map([alias], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

pub fn on_level(db: &Connection, alias: &str, level: &str) -> Result<Vec<String>> {
    let mut select = db.prepare_cached("SELECT id FROM runs WHERE level = ? AND +profile = ?")?;
    Ok(select.query_map([level, alias], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// The orders whose first win can matter: the one that would stand on the board, and the latest sculpture.
pub fn orders(level: &AnyLevel) -> &'static [&'static str] {
    const LOWEST: &str = "assisted, measure, millis, finished_at";
    match (level.game(), level.rules().better()) {
        _ if level.rules().has_secret(level) => &["finished_at, runs.rowid"],
        (GameId::Shadow, _) => &[LOWEST, "finished_at DESC, runs.rowid DESC"],
        (_, Better::Lower) => &[LOWEST],
        (_, Better::Higher) => &["assisted, measure DESC, millis, finished_at"],
    }
}

/// The first valid win in `order`, unless it has been sent.
pub fn unsent_first(
    db: &Connection,
    alias: &str,
    level: &str,
    order: &str,
    with_trials: bool,
) -> Result<Option<String>> {
    let counts = if with_trials { "TRUE" } else { IS_NO_TRIAL };
    let sql = format!(
        "SELECT id, fate IS 'sent' FROM runs LEFT JOIN online_runs ON run = id
         WHERE level = ? AND +profile = ? AND fate IS NOT 'invalid' AND {counts} ORDER BY {order} LIMIT 1"
    );
    let first: Option<(_, bool)> = db.query_row(&sql, [level, alias], |row| row.try_into()).optional()?;
    Ok(first.and_then(|(run, is_sent)| (!is_sent).then_some(run)))
}

/// Only [`Fate::Passed`] gives way to another.
pub fn settle(db: &Connection, run: &str, fate: Fate) -> Result<()> {
    let mut insert = db.prepare_cached(
        "INSERT INTO online_runs (run, fate) VALUES (?1, ?2)
         ON CONFLICT DO UPDATE SET fate = ?2 WHERE fate = 'passed' AND ?2 != 'passed'",
    )?;
    Ok(insert.execute(params![run, fate.name()]).map(drop)?)
}

/// Returns whether any win on the level had been sent.
pub fn forget_sent(db: &Connection, level: &str) -> Result<bool> {
    let sql = "DELETE FROM online_runs WHERE fate = 'sent' AND run IN (SELECT id FROM runs WHERE level = ?)";
    Ok(db.execute(sql, [level])? > 0)
}

pub fn forget_all(db: &Connection) -> Result<()> {
    Ok(db.execute("DELETE FROM online_runs", []).map(drop)?)
}

/// Where a level is from, as far as its wins tell.
pub enum Origin {
    /// The campaign, perhaps with a job's edge.
    Shipped,
    /// The daily job of this date.
    Daily(String),
    /// It may be private.
    Other,
}

/// A tool makes a level that no server lists, so a win with one tells nothing.
pub fn origin(db: &Connection, level: &AnyLevel) -> Result<Origin> {
    let (base, day): (Option<String>, Option<String>) = db.query_row(
        r#"SELECT max(base_level), max(job) FROM runs
         LEFT JOIN job_attempts ON job_attempts.id = substr(stage, 1, instr(stage, '/') - 1) AND origin = 'daily'
         WHERE level = ? AND coalesce(changes, '') NOT LIKE '%"tool"%'"#,
        [&level.digest],
        |row| row.try_into(),
    )?;
    let is_shipped = base.iter().chain([&level.digest]).any(|it| level.rules().shipped_with(it).is_some());
    Ok(if is_shipped { Origin::Shipped } else { day.map_or(Origin::Other, Origin::Daily) })
}
