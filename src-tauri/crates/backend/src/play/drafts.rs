//! Runs in progress, so that a player can close the app and carry on.
//!
//! A draft stays when its game ends, with no inputs: it tells a merge that the older draft is done
//! with. A game that was started over or displaced is set aside, as a deleted draft of its own, which
//! is likewise emptied when the game is brought back.

use caper_formats::{AnyLevel, LevelRef, Playable, digest, replay};
use caper_messages::msg;
use caper_rules::{
    game::{Game, Status},
    run::{Conduct, Play, Run},
};
use rusqlite::{Connection, OptionalExtension, params};
use serde_json::{Value, json};

use super::{borrowed::BorrowedStart, games::GameEntry, load_level, save_slot::SaveSlot};
use crate::{
    Failure, Result,
    files::Kept,
    storage::Version,
    work::{
        Content, WorkKind, WorkTable,
        trash::{TrashPicture, TrashSource},
    },
};

pub(super) const DRAFTS: WorkTable = WorkTable {
    kind: WorkKind::Game,
    name: "drafts",
    key: "id",
    gone: || msg!("gone-game"),
    parts: &[("draft_inputs", "draft")],
    in_use: "deleted_at IS NULL AND NOT won
             AND (ticks > 0 OR EXISTS (SELECT 1 FROM draft_inputs WHERE draft = id))",
    content: |db, id| {
        let draft = Draft::find(db, id)?;
        let digest = (!draft.inputs.is_empty()).then(|| draft.set_aside_id());
        // Of two games that are as far on, the one with more against it stays.
        let Conduct { assisted, nudged, slipped } = draft.conduct;
        let marks = [assisted, nudged, slipped].into_iter();
        let size = marks.fold(draft.inputs.len(), |size, mark| 2 * size + usize::from(mark));
        Ok(Content { title: load_level(db, &draft.level)?.title, size, digest })
    },
    keep_twice: |diverged| Draft::find(diverged.from, diverged.id)?.set_aside(diverged.into, diverged.now),
};

pub(super) const TRASH: TrashSource = TrashSource {
    kind: WorkKind::Game,
    select: "SELECT id, deleted_at FROM drafts WHERE profile = ?1 AND deleted_at NOT NULL
             AND EXISTS (SELECT 1 FROM draft_inputs WHERE draft = id)",
    describe: |app, db, id| {
        let draft = Draft::find(db, id)?;
        let level = load_level(db, &draft.level)?;
        match (GameEntry::of(app, &level)?.thumbnail)(&level, &draft)? {
            Some(thumbnail) => Ok((level.title, TrashPicture::Build { thumbnail })),
            None => TrashPicture::of_level(level),
        }
    },
    restore: |db, id, now| {
        let mut draft = Draft::find(db, id)?;
        if !take_back(db, id)? {
            return Err(Failure::gone((DRAFTS.gone)()));
        }
        // A stage that has been won cannot be opened again, so its game goes on outside the job.
        if db.prepare("SELECT 1 FROM runs WHERE stage = ?")?.exists([&draft.slot.stage])? {
            draft.slot.stage = None;
        }
        let present = Draft::load(db, &draft.slot.draft_id(&draft.level))?;
        draft.conduct = draft.conduct.union(present.map(|it| it.lasting_conduct()).unwrap_or_default());
        draft.displace(db, now)?;
        draft.save(db, 0, now)?;
        let level = load_level(db, &draft.level)?;
        let kept = Kept::level(level.game(), reference(&level, draft.slot.endless));
        Ok(draft.slot.stage.is_none().then_some(kept))
    },
};

/// Empties the game that was set aside as `id`. False if there is none.
fn take_back(db: &Connection, id: &str) -> Result<bool> {
    let sql =
        "DELETE FROM draft_inputs WHERE draft = (SELECT id FROM drafts WHERE id = ? AND deleted_at NOT NULL)";
    let was_there = db.prepare_cached(sql)?.execute([id])? > 0;
    if was_there {
        DRAFTS.edit(db, "ticks = 0", [id])?;
    }
    Ok(was_there)
}

/// How many inputs the games in progress in a job's stage hold.
pub(crate) fn moves_in_stage(db: &Connection, stage: &str) -> Result<u32> {
    let sql =
        "SELECT count(*) FROM drafts JOIN draft_inputs ON draft = id WHERE stage = ? AND deleted_at IS NULL";
    Ok(db.prepare_cached(sql)?.query_row([stage], |row| row.get(0))?)
}

/// The way to a level that has a draft. An endless one keeps its number and its difficulty.
pub(super) fn reference(level: &AnyLevel, endless: Option<LevelRef>) -> LevelRef {
    endless.unwrap_or_else(|| level.reference())
}

/// A draft of any game.
pub(crate) struct Draft {
    pub slot: SaveSlot,
    /// A digest.
    pub level: String,
    pub borrowed: Option<BorrowedStart>,
    rules: u32,
    ticks: u32,
    won: bool,
    conduct: Conduct,
    /// Each as JSON.
    inputs: Vec<String>,
}

impl Draft {
    /// The draft of `play`, without its first `skipped` inputs. A game that is over has no inputs.
    pub fn of<G: Playable>(
        slot: &SaveSlot,
        level: &AnyLevel,
        play: &Play<G>,
        skipped: usize,
        borrowed: Option<&BorrowedStart>,
    ) -> Result<Self> {
        let ended = Run::default();
        let run = if play.is_over() { &ended } else { play.run() };
        Ok(Self {
            slot: slot.clone(),
            level: level.digest.clone(),
            borrowed: borrowed.filter(|_| !run.inputs.is_empty()).cloned(),
            rules: level.rules().rules_version(level),
            ticks: if run.inputs.is_empty() && !G::LOOKING_IS_PLAY { 0 } else { run.ticks },
            won: matches!(play.status(), Status::Won(_)),
            conduct: if play.is_over() { play.lasting_conduct() } else { run.conduct },
            inputs: run.inputs.iter().skip(skipped).map(serde_json::to_string).collect::<Result<_, _>>()?,
        })
    }

    pub fn load(db: &Connection, id: &str) -> Result<Option<Self>> {
        let sql = "SELECT profile, stage, endless, level, loan, rules_version, ticks, won, conduct
                   FROM drafts WHERE id = ?";
        let row = db.query_row(sql, [id], |row| row.try_into()).optional()?;
        let Some((profile, stage, endless, level, borrowed, rules, ticks, won, conduct)) = row else {
            return Ok(None);
        };
        let (profile, endless, borrowed): (String, Option<Value>, Option<Value>) =
            (profile, endless, borrowed);
        let borrowed = borrowed.map(serde_json::from_value).transpose()?;
        let endless = endless.map(serde_json::from_value).transpose()?;
        let conduct = serde_json::from_value(conduct).unwrap_or_default();
        let mut select =
            db.prepare_cached("SELECT body FROM draft_inputs WHERE draft = ? ORDER BY number")?;
        let inputs = select.query_map([id], |row| row.get(0))?.collect::<Result<_, _>>()?;
        let slot = SaveSlot { stage, endless, ..SaveSlot::free(&profile) };
        Ok(Some(Self { slot, level, borrowed, rules, ticks, won, conduct, inputs }))
    }

    fn find(db: &Connection, id: &str) -> Result<Self> {
        Self::load(db, id)?.ok_or_else(|| Failure::gone((DRAFTS.gone)()))
    }

    /// `None` if there is no such draft.
    pub fn version(db: &Connection, id: &str) -> Result<Option<Version>> {
        let mut select = db.prepare_cached("SELECT version FROM drafts WHERE id = ?")?;
        Ok(select.query_row([id], |row| row.get(0)).optional()?)
    }

    pub fn is_unfinished(&self) -> bool {
        !self.won && !self.inputs.is_empty()
    }

    pub fn run<G: Game>(&self) -> Run<G::Input> {
        let inputs = self.inputs.iter().map(|input| serde_json::from_str(input).ok());
        Run { conduct: self.conduct, ..replay::known_start(inputs, self.ticks) }
    }

    /// What a game that takes its place inherits. See [`Play::lasting_conduct`].
    pub fn lasting_conduct(&self) -> Conduct {
        if self.won { Conduct::default() } else { self.conduct.restarted() }
    }

    /// Adds the hints of another game on the same level to the draft `id`.
    pub fn add_hints(db: &Connection, id: &str, conduct: Conduct) -> Result<()> {
        DRAFTS.edit(db, "conduct = json_patch(conduct, ?)", params![json!(conduct.restarted()), id])
    }

    /// Makes this its slot's draft. Its inputs follow the first `kept` of those that are stored.
    pub fn save(&self, db: &Connection, kept: usize, now: i64) -> Result<()> {
        if kept == 0 {
            // What is in play again is no longer set aside.
            take_back(db, &self.set_aside_id())?;
        }
        self.write(db, &self.slot.draft_id(&self.level), kept, now)
    }

    /// Sets aside the draft whose place this one is about to take, unless this one carries it on.
    pub fn displace(&self, db: &Connection, now: i64) -> Result<()> {
        match Self::load(db, &self.slot.draft_id(&self.level))? {
            Some(stored) if !self.inputs.starts_with(&stored.inputs) => stored.set_aside(db, now),
            _ => Ok(()),
        }
    }

    /// This is always a change of this writer's. A first version that all devices shared would lose
    /// to the emptied row of any device that had once brought the same game back.
    pub fn set_aside(&self, db: &Connection, now: i64) -> Result<()> {
        let id = self.set_aside_id();
        self.write(db, &id, 0, now)?;
        db.execute("UPDATE drafts SET deleted_at = ? WHERE id = ?", params![now, id])?;
        Ok(())
    }

    /// Made of its inputs, so the same game is set aside only once, on however many devices.
    fn set_aside_id(&self) -> String {
        digest(&[&self.slot.draft_id(&self.level), &self.inputs.concat()])
    }

    fn write(&self, db: &Connection, id: &str, kept: usize, now: i64) -> Result<()> {
        let Self { slot, level, borrowed, rules, ticks, won, conduct, inputs } = self;
        let (endless, borrowed) =
            (slot.endless.as_ref().map(|it| json!(it)), borrowed.as_ref().map(|it| json!(it)));
        db.prepare_cached(
            "INSERT INTO drafts (id, profile, stage, level, endless, loan, rules_version, ticks, won,
                                 updated_at, conduct, version)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, edited(NULL))
             ON CONFLICT DO UPDATE SET endless = coalesce(?5, endless), loan = ?6, rules_version = ?7,
                                       ticks = ?8, won = ?9, updated_at = ?10, conduct = ?11,
                                       version = edited(version)",
        )?
        .execute(params![
            id,
            slot.profile,
            slot.stage,
            level,
            endless,
            borrowed,
            rules,
            ticks,
            won,
            now,
            json!(conduct)
        ])?;
        db.prepare_cached("DELETE FROM draft_inputs WHERE draft = ? AND number >= ?")?
            .execute(params![id, kept as i64])?;
        let mut insert =
            db.prepare_cached("INSERT INTO draft_inputs (draft, number, body) VALUES (?, ?, ?)")?;
        for (number, input) in (kept as i64..).zip(inputs) {
            insert.execute(params![id, number, input])?;
        }
        Ok(())
    }
}
