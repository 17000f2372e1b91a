//! What the editors of a safe, a pocket and a bomb share. Each edits its game's own level.
//!
//! A draft can always be drawn, but may break a rule, such as having two answers. [`appraise`] says which.

use std::ops::RangeInclusive;

use caper_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    game::{Fault, Game, Pace, Rules, Shown, Solved, Stars, Status, Stop, Stored},
    run::Play,
};

/// A game whose levels an [`Editor`] can change.
pub trait Editable: Game {
    /// One change, which is one step of undo.
    type Edit: Stored + TS;
    /// All that the editor draws, secrets included.
    type Sketch: Shown;

    /// Refuses a draft that cannot be drawn or edited. The other functions get only drafts that pass.
    fn check_draft(draft: &Self::Level) -> Result<(), Fault>;

    /// `level` without what a job added to it, where the editor could not show that.
    fn draft_of(level: &Self::Level) -> Self::Level {
        level.clone()
    }

    /// Makes a change. The draft is thrown away if this fails.
    fn edit(draft: &mut Self::Level, edit: &Self::Edit) -> Result<(), Fault>;

    /// See [`Editable::Sketch`].
    fn sketch(draft: &Self::Level) -> Self::Sketch;

    /// Refuses a draft that the game's text form would refuse.
    fn check_rules(draft: &Self::Level) -> Result<(), Fault> {
        Self::start(draft).map(drop)
    }

    /// What its maker should know of a level that keeps the rules. It may say less if it is stopped.
    fn remarks(level: &Self::Level, stop: Stop) -> Result<Vec<Message>, Fault>;
}

/// A level of `G` that is being edited.
#[derive(Clone)]
pub struct Editor<G: Editable>(G::Level);

impl<G: Editable> Editor<G> {
    /// The level as it stands.
    pub fn level(&self) -> &G::Level {
        &self.0
    }
}

impl<G: Editable> Rules for Editor<G> {
    const PACE: Pace = Pace::TurnBased;
    const TAKE_BACKS: bool = true;

    type Level = G::Level;
    type Input = G::Edit;
    type Scene = ();
    type View = G::Sketch;
    type Event = ();
    type Query = ();
    type Answer = ();

    fn start(draft: &G::Level) -> Result<Self, Fault> {
        G::check_draft(draft)?;
        Ok(Self(G::draft_of(draft)))
    }

    fn apply(&mut self, edit: &G::Edit, _: &mut Vec<()>) -> Result<(), Fault> {
        let mut draft = self.0.clone();
        G::edit(&mut draft, edit)?;
        G::check_draft(&draft)?;
        self.0 = draft;
        Ok(())
    }

    fn status(&self) -> Status {
        Status::Playing
    }

    fn scene(&self) {}

    fn view(&self) -> G::Sketch {
        G::sketch(&self.0)
    }

    fn ask(&self, (): &(), _: Stop) {}
}

/// The solver's verdict on a draft.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Appraisal {
    /// The solver won it.
    Winnable {
        /// What its run earned.
        stars: Stars,
        /// See [`Editable::remarks`].
        remarks: Vec<Message>,
    },
    /// It keeps the rules, but the solver found no win.
    GaveUp {
        /// See [`Editable::remarks`].
        remarks: Vec<Message>,
    },
    /// It breaks a rule, and so is no level.
    Flawed {
        /// Which rule.
        why: Message,
    },
}

/// Checks a draft, solves it, and plays the solution.
pub fn appraise<G: Editable>(draft: &G::Level, stop: Stop) -> Appraisal {
    let appraise = || -> Result<Appraisal, Fault> {
        G::check_rules(draft)?;
        let remarks = G::remarks(draft, stop)?;
        if let Solved::Run(run) = G::solve(draft, stop)?
            && let Status::Won(score) = Play::<G>::replay(draft, &run)?.status()
        {
            return Ok(Appraisal::Winnable { stars: score.stars, remarks });
        }
        Ok(Appraisal::GaveUp { remarks })
    };
    appraise().unwrap_or_else(|fault| Appraisal::Flawed { why: fault.text().clone() })
}

/// A figure of a draft, and how far it can go.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub(crate) struct Gauge {
    pub value: i32,
    pub least: i32,
    pub most: i32,
}

impl Gauge {
    pub fn of<T: TryInto<i32>>(value: T, range: RangeInclusive<T>) -> Self {
        let (least, most) = range.into_inner();
        let [value, least, most] = [value, least, most].map(|figure| figure.try_into().unwrap_or(i32::MAX));
        Self { value, least, most }
    }
}

/// The part of a draft that an edit names, if it has one.
pub(crate) fn part<T>(found: Option<T>) -> Result<T, Fault> {
    found.ok_or_else(|| Fault::new(msg!("editors-no-such-part")))
}

pub(crate) fn remove<T>(parts: &mut Vec<T>, index: usize) -> Result<T, Fault> {
    part((index < parts.len()).then(|| parts.remove(index)))
}

/// `draft` after each of `edits`, none of which may be refused.
#[cfg(test)]
pub(crate) fn edited<G: Editable>(draft: &G::Level, edits: &[G::Edit]) -> G::Level {
    let mut editor = Editor::<G>::start(draft).unwrap();
    edits.iter().for_each(|edit| editor.apply(edit, &mut Vec::new()).unwrap());
    editor.0
}

/// The key of the rule that `draft` breaks, or else of each remark on it.
#[cfg(test)]
pub(crate) fn said_of<G: Editable>(draft: &G::Level) -> (&'static str, Vec<String>) {
    let (verdict, said) = match appraise::<G>(draft, &|| false) {
        Appraisal::Winnable { remarks, .. } => ("winnable", remarks),
        Appraisal::GaveUp { remarks } => ("gave up", remarks),
        Appraisal::Flawed { why } => ("flawed", vec![why]),
    };
    (verdict, said.iter().map(|message| message.key().to_owned()).collect())
}
