//! Answers about what would happen, found by playing on a copy.

use caper_messages::Message;

use super::{
    Answer, Cell, Event, Guide, Heist, Hint, Input, Target, View, guide,
    security::Stir,
    solver::{self, Act, Effort, Goal, Verdict},
    stroke,
};
use crate::{
    game::{Rules, Status, Stop},
    run::Run,
};

pub(super) const MOST_FRAMES: u32 = 240;
const FARTHEST_FORECAST: u32 = 10_000;

impl Heist {
    /// Where the thief is at each tick of a run that was recorded from this position.
    pub fn trail(self, run: &Run<Input>) -> Vec<Cell> {
        let [trail, _] = self.trails(run);
        trail
    }

    /// [`Heist::trail`], and the same for the partner. Each ends where he gets out.
    pub fn trails(mut self, run: &Run<Input>) -> [Vec<Cell>; 2] {
        let mut inputs = run.inputs.iter().peekable();
        let mut trails = [Vec::new(), Vec::new()];
        let mut events = Vec::new();
        loop {
            let turn = usize::from(self.is_partners_turn);
            let exit = events
                .drain(..)
                .find_map(|event| if let Event::Left { at } = event { Some(at) } else { None });
            trails[turn].push(self.crew.thief.at);
            trails[1 - turn].extend(self.crew.waiting.or(exit));
            if self.ticks >= run.ticks || self.status() != Status::Playing {
                return trails;
            }
            while let Some(timed) = inputs.next_if(|timed| timed.tick <= self.ticks) {
                if self.apply(&timed.input, &mut events).is_err() {
                    return trails;
                }
            }
            self.tick(&mut events);
        }
    }

    /// A tick in which the watch goes on, even if the heist is over.
    fn drift(&mut self) {
        if self.status() == Status::Playing {
            self.tick(&mut Vec::new());
        } else {
            self.security = self.security.next(&self.museum, &Stir::still(&self.museum, self.crew));
            self.ticks += 1;
        }
    }

    fn glimpse(&self) -> View {
        View { route: Vec::new(), ..self.view() }
    }

    /// The position from which a new route would start.
    fn after_throw(&self) -> Self {
        let mut then = self.clone();
        if then.throwing.is_some() {
            then.drift();
        }
        then
    }

    pub(super) fn trace(&self, stroke: &[Cell], stop: Stop) -> Answer {
        let mut future = self.after_throw();
        let cells = stroke::route(&future, stroke, stop);
        future.route = cells.iter().copied().collect();
        let danger = cells.iter().position(|_| {
            future.drift();
            future.caught.is_some()
        });
        Answer::Trace { cells, danger, tip: Box::new(future.glimpse()) }
    }

    pub(super) fn forecast(&self, route: Option<&[Cell]>, from: u32, ticks: u32) -> Answer {
        let mut future = self.clone();
        if let Some(route) = route {
            future.route = route.iter().copied().collect();
        }
        let mut views = Vec::new();
        for tick in 0..=ticks.min(from.saturating_add(MOST_FRAMES)).min(FARTHEST_FORECAST) {
            views.extend((tick >= from).then(|| future.glimpse()));
            future.drift();
        }
        Answer::Forecast { views }
    }

    pub(super) fn aim(&self) -> Answer {
        let target = |&at: &Cell| {
            let hearer = self.security.hearer(&self.museum, at);
            let route = hearer.and_then(|(_, from)| self.museum.router.path(from, at)).unwrap_or_default();
            Target { at, guard: hearer.map(|(index, _)| index), route }
        };
        let cells = if self.coins > 0 { self.museum.targets(self.crew.thief.at) } else { &[] };
        Answer::Aim { targets: cells.iter().map(target).collect() }
    }

    pub(super) fn guide(&self, stop: Stop) -> Guide {
        let from = self.after_throw();
        match solver::solve(&from, Goal::Best, Effort::FULL, stop) {
            Verdict::Plan(plan) => guide::explain(&from, &plan),
            Verdict::Impossible => Guide::Impossible,
            Verdict::GaveUp => Guide::GaveUp { idea: self.idea.map(Message::from) },
        }
    }

    pub(super) fn hint(&self, stop: Stop) -> Hint {
        let plan = match solver::solve(&self.after_throw(), Goal::Best, Effort::FULL, stop) {
            Verdict::Plan(plan) => plan,
            Verdict::Impossible => return Hint::Impossible,
            Verdict::GaveUp => return Hint::GaveUp,
        };
        let mut cells = Vec::new();
        for act in plan.acts {
            match act {
                Act::Throw(at) => return Hint::Go { cells, throw: Some(at), swap: false },
                Act::Swap => return Hint::Go { cells, throw: None, swap: true },
                Act::Go(cell) => cells.push(cell),
                Act::Leave(exit) => {
                    cells.push(exit);
                    break;
                }
            }
        }
        Hint::Go { cells, throw: None, swap: false }
    }
}
