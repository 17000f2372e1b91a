//! Starts a game's session, and saves its draft and its wins as it goes.

use caper_formats::{AnyLevel, Playable, replay};
use caper_rules::{game::Pace, run::Play};
use rusqlite::Connection;

use super::{
    Autosave, Started, borrowed::BorrowedStart, drafts::Draft, frame::Win, open::Opening,
    save_slot::SaveSlot, session::Session, sessions, store_level, wins::Wins,
};
use crate::{App, Result, storage::Version, work::Hold};

/// How much real-time play may pass between saves.
const SAVE_EVERY_MILLIS: u64 = 500;

pub(super) fn start<G: Playable>(app: &App, level: &AnyLevel, opening: Opening) -> Result<Started> {
    let fresh = Play::<G>::new(&level.typed::<G>()?)?;
    let (slot, play, borrowed, version) = match opening {
        Opening::Watch(run) => return sessions::add(app, Session::watching(fresh, replay::read::<G>(&run))),
        Opening::Reopen { slot, run, borrowed_from } => {
            let mut play = replay::longest_start(&fresh, &replay::read::<G>(&run));
            let draft = app.store.read(|db| Draft::load(db, &slot.draft_id(&level.digest)))?;
            if let Some(draft) = draft.filter(|_| !play.is_over()) {
                play.inherit(draft.lasting_conduct());
            }
            let borrowed = borrowed_from.map(|run| BorrowedStart { run, inputs: play.run().inputs.len() });
            (slot, play, borrowed, None)
        }
        Opening::Resume(slot) => {
            let id = slot.draft_id(&level.digest);
            if let Some(started) = sessions::take_over(app, &id)? {
                return Ok(started);
            }
            let (draft, version) =
                app.store.read(|db| Ok((Draft::load(db, &id)?, Draft::version(db, &id)?)))?;
            let run = draft.as_ref().map(Draft::run::<G>).unwrap_or_default();
            (slot, replay::playable_start(&fresh, &run), draft.and_then(|draft| draft.borrowed), version)
        }
    };
    let autosave = GameAutosave {
        _holds: [Hold::new(app, &slot.draft_id(&level.digest)), Hold::new(app, &slot.profile)],
        id: slot.draft_id(&level.digest),
        wins: Wins::new(&slot, level, &play, borrowed),
        level: level.clone(),
        slot,
        version,
        saved_inputs: 0,
        saved_ticks: play.run().ticks,
        has_new_inputs: false,
        has_new_conduct: false,
        has_moved: false,
        set_aside: Vec::new(),
        borrowed_before_restart: None,
    };
    sessions::start(app, play, autosave)
}

struct GameAutosave {
    /// The draft's.
    id: String,
    /// On the draft and its player. A draft that changed before they began is noticed by its version.
    _holds: [Hold; 2],
    level: AnyLevel,
    slot: SaveSlot,
    wins: Wins,
    /// The version of the draft that this game carries on. Any other is not ours to write over.
    version: Option<Version>,
    /// How many of the run's first inputs this session has stored.
    saved_inputs: usize,
    saved_ticks: u32,
    has_new_inputs: bool,
    has_new_conduct: bool,
    /// Whether the player has done more than look.
    has_moved: bool,
    /// Games that were started over, and are not stored yet.
    set_aside: Vec<Draft>,
    borrowed_before_restart: Option<BorrowedStart>,
}

impl GameAutosave {
    fn is_behind(&self) -> bool {
        self.has_new_inputs || self.has_new_conduct || self.wins.has_unsaved() || !self.set_aside.is_empty()
    }

    fn is_due<G: Playable>(&self, play: &Play<G>, now: bool) -> bool {
        let is_turn_based = G::PACE == Pace::TurnBased;
        let waited = G::PACE.millis(play.run().ticks.abs_diff(self.saved_ticks));
        // A real-time clock runs only in play. A turn-based one also runs while the player looks.
        let has_begun = G::LOOKING_IS_PLAY || !play.run().inputs.is_empty();
        let has_waited = waited > 0 && has_begun && (self.has_moved || !is_turn_based);
        let is_time = now || is_turn_based || play.is_over() || waited >= SAVE_EVERY_MILLIS;
        self.wins.has_unsaved()
            || self.has_new_conduct
            || !self.set_aside.is_empty()
            || (is_time && (self.has_new_inputs || has_waited))
    }

    fn draft<G: Playable>(&self, play: &Play<G>, skipped: usize) -> Result<Draft> {
        Draft::of(&self.slot, &self.level, play, skipped, self.wins.borrowed.as_ref())
    }

    /// Returns the draft's new version, unless another game has taken its place and this one has not moved.
    fn save_draft<G: Playable>(&self, db: &Connection, play: &Play<G>, now: i64) -> Result<Option<Version>> {
        let is_ours = Draft::version(db, &self.id)? == self.version;
        if !is_ours && !self.has_new_inputs {
            if self.has_new_conduct {
                Draft::add_hints(db, &self.id, play.run().conduct)?;
            }
            return Ok(None);
        }
        let kept = if is_ours && !play.is_over() { self.saved_inputs } else { 0 };
        let draft = self.draft(play, kept)?;
        if !is_ours {
            draft.displace(db, now)?;
        }
        draft.save(db, kept, now)?;
        Draft::version(db, &self.id)
    }
}

impl<G: Playable> Autosave<G> for GameAutosave {
    fn unsaved(&self) -> Option<&str> {
        self.is_behind().then_some(&self.id)
    }

    fn changed(&mut self, play: &Play<G>, unchanged_inputs: usize) {
        self.saved_inputs = self.saved_inputs.min(unchanged_inputs);
        (self.has_new_inputs, self.has_moved) = (true, true);
        self.wins.changed(play);
    }

    fn conduct_changed(&mut self) {
        self.has_new_conduct = true;
    }

    fn level(&self) -> Option<&AnyLevel> {
        Some(&self.level)
    }

    fn is_lesson(&self) -> bool {
        let digest = self.slot.base_level.as_ref().unwrap_or(&self.level.digest);

        self.level.rules().shipped_with(digest).is_some_and(|shipped| shipped.is_lesson)
    }

    fn moved(&mut self, kept: usize) {
        self.wins.borrowed = self.wins.borrowed.take().and_then(|borrowed| borrowed.cut_to(kept));
    }

    fn set_aside(&mut self, play: &Play<G>) {
        self.set_aside.extend(self.draft(play, 0));
        self.borrowed_before_restart = self.wins.borrowed.clone();
    }

    fn restarted(&mut self, play: &Play<G>, is_undone: bool) {
        self.wins.resume(play, self.borrowed_before_restart.take_if(|_| is_undone));
    }

    fn win(&mut self, app: &App, play: &Play<G>) -> Option<Win> {
        self.wins.look(app, play)
    }

    fn save(&mut self, app: &App, play: &Play<G>, now: bool) -> Result<()> {
        if now {
            self.wins.leave(app, play);
        }
        if !self.is_due(play, now) {
            return Ok(());
        }
        let version = app.store.write(|db| {
            store_level(db, &self.level)?;
            self.wins.store(db, app.now())?;
            self.set_aside.iter().try_for_each(|draft| draft.set_aside(db, app.now()))?;
            self.save_draft(db, play, app.now())
        })?;
        self.wins.saved();
        self.set_aside.clear();
        self.saved_inputs = if play.is_over() { 0 } else { play.run().inputs.len() };
        self.saved_ticks = play.run().ticks;
        (self.has_new_inputs, self.has_new_conduct) = (false, false);
        self.version = version;
        Ok(())
    }
}
