//! Searches the rules themselves for a winning run.

mod estimate;
mod futures;
mod moves;
mod naive;
mod search;
mod unguarded;

use self::{futures::Futures, search::Search};
use super::{Cell, Heist, Input, Level, Mechanic, fittings::Fittings, museum::Museum};
use crate::{
    game::{Fault, Rules, Stop},
    run::{Run, Timed},
};

/// The positions that the search for the very best run may meet, before a hastier one takes over.
const CAREFUL_POSITIONS: usize = 120_000;
/// How many positions a search takes up between two looks at its [`Stop`].
pub const POLL_EVERY: usize = 1024;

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
    /// A quick escape, whatever loot it leaves.
    Dash,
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

/// What the thief does next. All but a swap take one tick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Act {
    Go(Cell),
    Throw(Cell),
    Swap,
    /// The first of two thieves steps into this exit.
    Leave(Cell),
}

impl Act {
    pub fn takes_a_tick(self) -> bool {
        self != Self::Swap
    }

    /// The input that does it, and nothing more.
    pub fn input(self) -> Input {
        match self {
            Self::Go(cell) | Self::Leave(cell) => Input::Route { cells: vec![cell] },
            Self::Throw(at) => Input::Throw { at },
            Self::Swap => Input::Swap,
        }
    }
}

/// A way to win.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plan {
    pub(super) acts: Vec<Act>,
    /// Whether it takes every gem.
    pub has_all_loot: bool,
}

impl Plan {
    /// A time that leaves a person room to hesitate: a quarter more, two seconds, one for each throw,
    /// and half of one for each change of turn.
    pub fn par(&self) -> u32 {
        let spare = |act: &Act| match act {
            Act::Go(_) => 0,
            Act::Swap | Act::Leave(_) => 2,
            Act::Throw(_) => 4,
        };
        self.ticks() * 5 / 4 + 8 + self.acts.iter().map(spare).sum::<u32>()
    }

    pub(super) fn ticks(&self) -> u32 {
        self.acts.iter().filter(|act| act.takes_a_tick()).count() as u32
    }

    /// The inputs that carry it out.
    pub fn run(&self) -> Run<Input> {
        let mut inputs: Vec<Timed<Input>> = Vec::new();
        let (mut tick, mut is_walking) = (0, false);
        for &act in &self.acts {
            match (act.input(), inputs.last_mut().filter(|_| is_walking).map(|timed| &mut timed.input)) {
                (Input::Route { cells: step }, Some(Input::Route { cells })) => cells.extend(step),
                (input, _) => inputs.push(Timed { tick, input }),
            }
            tick += u32::from(act.takes_a_tick());
            is_walking = matches!(act, Act::Go(_));
        }
        Run::new(inputs, tick)
    }
}

impl Level {
    /// Searches for a quick win, with all the loot if that can be had.
    pub fn solve(&self, effort: Effort, stop: Stop) -> Result<Verdict, Fault> {
        Ok(solve(&Heist::start(self)?, Goal::Best, effort, stop))
    }

    /// Whether it takes a coin to win, if the solver can tell.
    pub fn needs_coin(&self, effort: Effort, stop: Stop) -> Result<Option<bool>, Fault> {
        self.needs(Mechanic::Coin, effort, stop)
    }

    /// Whether it cannot be won [without](Level::without) `mechanic`, if the solver can tell.
    pub fn needs(&self, mechanic: Mechanic, effort: Effort, stop: Stop) -> Result<Option<bool>, Fault> {
        Heist::start(self)?;
        // Only a start that a dead plate leaves watched can spoil a sound level.
        let Ok(heist) = Heist::start(&self.without(mechanic)) else { return Ok(Some(true)) };
        Ok(match solve(&heist, Goal::Escape, effort, stop) {
            Verdict::Plan(_) => Some(false),
            Verdict::Impossible => Some(true),
            Verdict::GaveUp => None,
        })
    }
}

/// How many positions each one counts as, so that a level crammed with dogs and fittings gives up as soon.
///
/// Guards, cameras and lasers alone never count, as the pars of imported levels depend on it.
fn burden(museum: &Museum) -> usize {
    let Fittings { levers, plates, shutters, blackouts, countdown } = &museum.fittings;
    let fittings = levers.len() + plates.len() + shutters.len() + blackouts.len();
    let summoned = countdown.map_or(0, |_| museum.walkers.len());
    1 + (fittings + 4 * (museum.dogs.len() + summoned)) / 32
}

/// Solves from any position in which no throw is pending.
pub(super) fn solve(heist: &Heist, goal: Goal, effort: Effort, stop: Stop) -> Verdict {
    match solve_untimed(heist, goal, effort, stop) {
        Verdict::Plan(plan) if !heist.is_in_time(&plan) => match goal {
            Goal::Best => solve(heist, Goal::Dash, effort, stop),
            Goal::Dash | Goal::Escape | Goal::AllLoot => Verdict::GaveUp,
        },
        verdict => verdict,
    }
}

/// As if there were no limit on the getaway.
fn solve_untimed(heist: &Heist, goal: Goal, effort: Effort, stop: Stop) -> Verdict {
    if heist.caught.is_some() {
        return Verdict::Impossible;
    }
    let museum = &*heist.museum;
    let search = |wanted, is_hasty, positions: usize| {
        let positions = positions / burden(museum);
        Search { heist, wanted, is_hasty, positions, stop }.run(&mut Futures::new(museum))
    };
    let hasty = |wanted| search(wanted, true, effort.0);
    let careful = |wanted| search(wanted, false, effort.0.min(CAREFUL_POSITIONS));
    let (prizes, loot) = (museum.masks.prizes, museum.loot());
    match goal {
        Goal::Escape => hasty(prizes),
        Goal::Dash => careful(prizes).plan().map_or_else(|| hasty(prizes), Verdict::Plan),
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
