//! Notices a session's wins, and decides which to announce and which are new enough to store.

use caper_formats::{AnyLevel, Playable};
use caper_rules::{
    game::{Score, Stars, Status},
    run::Play,
};
use rusqlite::{Connection, OptionalExtension, params};

use super::{
    borrowed::BorrowedStart,
    frame::Win,
    records::{Finished, Owner},
    save_slot::SaveSlot,
};
use crate::{App, Result};

pub(super) struct Wins {
    slot: SaveSlot,
    level: AnyLevel,
    pub borrowed: Option<BorrowedStart>,
    unsaved: Vec<Finished>,
    is_won: bool,
    /// The stars that this attempt has been cheered for.
    announced: Stars,
    /// Whether play went on from a win, perhaps to another that is not stored yet.
    has_played_on: bool,
}

impl Wins {
    pub fn new<G: Playable>(
        slot: &SaveSlot,
        level: &AnyLevel,
        play: &Play<G>,
        borrowed: Option<BorrowedStart>,
    ) -> Self {
        let mut wins = Self {
            slot: slot.clone(),
            level: level.clone(),
            borrowed: None,
            unsaved: Vec::new(),
            is_won: false,
            announced: Stars::default(),
            has_played_on: false,
        };
        wins.resume(play, borrowed);
        wins
    }

    /// Takes up a game whose win, if it has one, has been cheered before.
    pub fn resume<G: Playable>(&mut self, play: &Play<G>, borrowed: Option<BorrowedStart>) {
        let won = if let Status::Won(score) = play.status() { Some(score.stars) } else { None };
        let announced = won.filter(|_| borrowed.is_none()).unwrap_or_default();
        (self.borrowed, self.is_won, self.announced) = (borrowed, won.is_some(), announced);
    }

    pub fn changed<G: Playable>(&mut self, play: &Play<G>) {
        self.has_played_on = play.position().plays_on_after_win();
        if play.run().inputs.is_empty() || !self.has_played_on {
            self.announced = Stars::default();
        }
    }

    /// Looks at the position after a change. Every return to a win counts, but only a new star
    /// interrupts the player.
    pub fn look<G: Playable>(&mut self, app: &App, play: &Play<G>) -> Option<Win> {
        let Status::Won(score) = play.status() else {
            self.is_won = false;
            return None;
        };
        let was_won = std::mem::replace(&mut self.is_won, true);
        if was_won && !self.has_played_on {
            return None;
        }
        let stars = self.announced.union(score.stars);
        let has_new_star = std::mem::replace(&mut self.announced, stars) != stars;
        if was_won && !has_new_star { None } else { self.finish(app, play).filter(|_| has_new_star) }
    }

    /// Counts the position that play went on to, as the player leaves it.
    pub fn leave<G: Playable>(&mut self, app: &App, play: &Play<G>) {
        if self.has_played_on {
            self.finish(app, play);
        }
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Call [`Wins::saved`] once the transaction is committed.
    pub fn store(&self, db: &Connection, now: i64) -> Result<()> {
        self.unsaved.iter().try_for_each(|win| win.store(db, &self.level, &Owner::Player(&self.slot), now))
    }

    pub fn saved(&mut self) {
        self.unsaved.clear();
    }

    fn finish<G: Playable>(&mut self, app: &App, play: &Play<G>) -> Option<Win> {
        let Status::Won(score) = play.status() else { return None };
        self.has_played_on = false;
        if self.borrowed.as_ref().is_some_and(|borrowed| borrowed.covers(app, play, score) == Ok(true)) {
            // Nothing was cheered, so these stars are still news when the player earns them.
            self.announced = Stars::default();
            return None;
        }
        let outcome = G::digests(play).ok()?.whole;
        let millis = G::PACE.millis(play.run().ticks);
        let assisted = play.run().conduct.assisted;
        if let Some(run) = self.known(app, &outcome, score, millis, assisted) {
            return Some(Win { run, score, millis, assisted });
        }
        let run = serde_json::to_string(play.run()).ok()?;
        let finished = Finished::new(&self.slot.name(), &self.level, run, score, millis);
        let win = Win { run: finished.id.clone(), score, millis, assisted };
        self.unsaved.push(Finished {
            outcome: Some(outcome),
            seconds_left: play.position().seconds_left(),
            ..finished
        });
        Some(win)
    }

    /// The id of a run in which this slot has already reached `outcome` in the same way, at least as fast.
    fn known(&self, app: &App, outcome: &str, score: Score, millis: u64, assisted: bool) -> Option<String> {
        let unsaved = self.unsaved.iter().find(|it| {
            (it.outcome.as_deref(), it.score, it.assisted) == (Some(outcome), score, assisted)
                && it.millis <= millis
        });
        let stored = || {
            let Self { slot, level, .. } = self;
            let sql = "SELECT id FROM runs WHERE level = ? AND measure = ? AND millis <= ?
                       AND +profile = ? AND +stage IS ? AND outcome = ? AND stars = ? AND assisted = ?";
            let (measure, stars) = (score.measure, score.stars.bits());
            let values = params![
                level.digest,
                measure,
                millis as i64,
                slot.profile,
                slot.stage,
                outcome,
                stars,
                assisted
            ];
            app.store.read(|db| Ok(db.query_row(sql, values, |row| row.get(0)).optional()?)).ok()?
        };
        unsaved.map(|it| it.id.clone()).or_else(stored)
    }
}
