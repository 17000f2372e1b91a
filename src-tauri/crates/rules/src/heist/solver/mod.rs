//! Searches the rules themselves for a winning run.

mod futures;
mod search;
mod unguarded;

use self::{futures::Futures, search::Search};
use super::{Cell, Heist, Input, Level};
use crate::{
    game::{Fault, Rules, Stop},
    run::{Run, Timed},
};

/// The positions that the search for the very best run may meet, before a hastier one takes over.
const CAREFUL_POSITIONS: usize = 120_000;

/// How many positions a search may meet. It is no measure of time, so every device agrees.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Effort(pub(super) usize);

impl Effort {
    /// For work that a player waits for without having asked.
    pub const QUICK: Self = Self(150_000);
    /// As much as fits in 200 MB.
    pub const FULL: Self = Self(1_200_000);

    /// A limit of one's own.
    pub const fn positions(positions: usize) -> Self {
        Self(positions)
    }
}

/// What the solver is to find.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// Any escape.
    Escape,
    /// Any escape with all the loot.
    AllLoot,
    /// A quick escape with all the loot, or failing that without.
    Best,
}

/// What the solver found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// This wins.
    Plan(Plan),
    /// Every position that can be reached was tried.
    Impossible,
    /// The search was stopped, or grew too large.
    GaveUp,
}

impl Verdict {
    /// The plan, if there is one.
    pub fn plan(self) -> Option<Plan> {
        if let Self::Plan(plan) = self { Some(plan) } else { None }
    }
}

/// How the thief spends one tick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Act {
    Go(Cell),
    Throw(Cell),
}

/// A way to win.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plan {
    pub(super) acts: Vec<Act>,
    /// Whether it takes every gem.
    pub has_all_loot: bool,
}

impl Plan {
    /// A time that leaves a person room to hesitate: a quarter more, two seconds, and one for each throw.
    pub fn par(&self) -> u32 {
        let throws = self.acts.iter().filter(|act| matches!(act, Act::Throw(_))).count();
        (self.acts.len() * 5 / 4 + 8 + 4 * throws) as u32
    }

    /// The inputs that carry it out.
    pub fn run(&self) -> Run<Input> {
        let mut inputs: Vec<Timed<Input>> = Vec::new();
        for (tick, &act) in (0..).zip(&self.acts) {
            match (act, inputs.last_mut().map(|timed| &mut timed.input)) {
                (Act::Go(cell), Some(Input::Route { cells })) => cells.push(cell),
                (Act::Go(cell), _) => inputs.push(Timed { tick, input: Input::Route { cells: vec![cell] } }),
                (Act::Throw(at), _) => inputs.push(Timed { tick, input: Input::Throw { at } }),
            }
        }
        Run::new(inputs, self.acts.len() as u32)
    }
}

impl Level {
    /// Searches for a quick win, with all the loot if that can be had.
    pub fn solve(&self, effort: Effort, stop: Stop) -> Result<Verdict, Fault> {
        Ok(solve(&Heist::start(self)?, Goal::Best, effort, stop))
    }

    /// Whether it takes a coin to win, if the solver can tell.
    pub fn needs_coin(&self, effort: Effort, stop: Stop) -> Result<Option<bool>, Fault> {
        let penniless = Heist { coins: 0, ..Heist::start(self)? };
        Ok(match solve(&penniless, Goal::Escape, effort, stop) {
            Verdict::Plan(_) => Some(false),
            Verdict::Impossible => Some(true),
            Verdict::GaveUp => None,
        })
    }
}

/// Solves from any position in which no throw is pending.
pub(super) fn solve(heist: &Heist, goal: Goal, effort: Effort, stop: Stop) -> Verdict {
    if heist.caught.is_some() {
        return Verdict::Impossible;
    }
    let museum = &*heist.museum;
    let search = |wanted, is_hasty, positions| {
        Search { heist, wanted, is_hasty, positions, stop }.run(&mut Futures::new(museum))
    };
    let hasty = |wanted| search(wanted, true, effort.0);
    let careful = |wanted| search(wanted, false, effort.0.min(CAREFUL_POSITIONS));
    let (prizes, loot) = (museum.masks.prizes, museum.loot());
    match goal {
        Goal::Escape => hasty(prizes),
        Goal::AllLoot => hasty(loot),
        Goal::Best => {
            // Any win comes first, so that there is an answer if time runs out.
            let first = match search(loot, true, effort.0.min(Effort::QUICK.0)) {
                Verdict::Plan(plan) => plan,
                _ => match hasty(prizes) {
                    Verdict::Plan(escape) => escape,
                    verdict => return verdict,
                },
            };
            Verdict::Plan(match careful(loot) {
                Verdict::Plan(best) => best,
                Verdict::Impossible => careful(prizes).plan().unwrap_or(first),
                Verdict::GaveUp if first.has_all_loot => first,
                Verdict::GaveUp => hasty(loot).plan().unwrap_or(first),
            })
        }
    }
}
