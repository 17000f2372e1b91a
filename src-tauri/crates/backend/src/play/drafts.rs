//! Runs in progress, so that a player can close the app and carry on.

use caper_rules::{
    game::{Game, GameId, Status},
    run::{Play, Run},
};
use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;
use ts_rs::TS;

use super::{LevelRef, Puzzle};
use crate::{App, Result, player, storage::digest};

/// Who plays a level, and as part of what. Each seat has its own draft.
pub(super) struct Seat {
    pub profile: String,
    pub campaign_id: Option<String>,
    pub stage: Option<String>,
}

impl Seat {
    /// Tells this seat's runs from the same ones played elsewhere.
    pub fn name(&self) -> String {
        format!("{}{}", self.profile, self.stage.as_deref().unwrap_or_default())
    }

    fn draft_id(&self, puzzle: &Puzzle) -> String {
        digest(&[&self.name(), &puzzle.digest])
    }

    pub fn load<G: Game>(&self, db: &Connection, puzzle: &Puzzle) -> Result<Run<G::Input>> {
        let id = self.draft_id(puzzle);
        let ticks =
            db.query_row("SELECT ticks FROM drafts WHERE id = ?", [&id], |row| row.get(0)).optional()?;
        let mut select = db.prepare("SELECT body FROM draft_inputs WHERE draft = ? ORDER BY number")?;
        let rows = select.query_map([&id], |row| row.get::<_, String>(0))?;
        let inputs = rows.map(|body| Ok(serde_json::from_str(&body?)?)).collect::<Result<_>>()?;
        Ok(Run { inputs, ticks: ticks.unwrap_or(0) })
    }

    /// Saves `play`, whose first `saved` inputs are stored already.
    pub fn save<G: Game>(
        &self,
        db: &Connection,
        puzzle: &Puzzle,
        play: &Play<G>,
        saved: usize,
        now: i64,
    ) -> Result<()> {
        let (id, run) = (self.draft_id(puzzle), play.run());
        db.prepare_cached(
            "INSERT INTO drafts (id, profile, level, campaign_id, stage, rules_version, ticks, won, updated_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET ticks = excluded.ticks, won = excluded.won, updated_at = excluded.updated_at",
        )?
        .execute(params![
            id,
            self.profile,
            puzzle.digest,
            self.campaign_id,
            self.stage,
            G::RULES_VERSION,
            run.ticks,
            matches!(play.status(), Status::Won(_)),
            now
        ])?;
        db.prepare_cached("DELETE FROM draft_inputs WHERE draft = ? AND number >= ?")?
            .execute(params![id, saved as i64])?;
        let mut insert =
            db.prepare_cached("INSERT INTO draft_inputs (draft, number, body) VALUES (?, ?, ?)")?;
        for (number, input) in run.inputs.iter().enumerate().skip(saved) {
            insert.execute(params![id, number as i64, serde_json::to_string(input)?])?;
        }
        Ok(())
    }

    pub fn discard(&self, db: &Connection, puzzle: &Puzzle) -> Result<()> {
        db.prepare_cached("DELETE FROM drafts WHERE id = ?")?.execute([self.draft_id(puzzle)])?;
        Ok(())
    }
}

/// The level that the current player last left unfinished.
#[derive(Serialize, TS)]
pub(super) struct Unfinished {
    game: GameId,
    level: LevelRef,
    title: String,
}

pub(super) fn latest(app: &App, (): ()) -> Result<Option<Unfinished>> {
    app.store.read(|db| {
        let row = db.query_row(
            "SELECT game, title, digest, campaign_id FROM drafts JOIN levels ON digest = level
             WHERE profile = ? AND stage IS NULL AND NOT won ORDER BY updated_at DESC LIMIT 1",
            [player::current_id(db)?],
            |row| <(String, String, String, Option<String>)>::try_from(row),
        );
        let Some((game, title, digest, campaign_id)) = row.optional()? else { return Ok(None) };
        let level = campaign_id.map_or(LevelRef::Stored { digest }, |id| LevelRef::Campaign { id });
        Ok(Some(Unfinished { game: game.parse()?, level, title }))
    })
}
