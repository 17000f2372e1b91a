//! Planning a swap, well or lazily: a search over where along the pocket each of the two things is.

use pathfinding::prelude::dijkstra;

use super::protocol::PickpocketSwap;
use crate::pickpocket::{
    PickpocketInput as Input, PickpocketPocket,
    bot::{self, Step, WAYPOINT_GAP},
    geometry::Point,
    pocket::{ITEM_RADIUS, MOUTH},
    suspicion::cost_of_tipping,
};

/// The most places that a search tells apart along a pocket.
const MOST_STOPS: usize = 128;
const STEP_COST: i32 = 4;
const SWITCH_COST: i32 = 30;
/// The planner keeps this much inside the give, and this much more for each item that the decoy weighs.
const MARGIN: i32 = 130;
/// How near the middle of a bay a thing is left.
const PARKED: i32 = 450;
/// How far apart the two are kept outside a bay.
const APART: i32 = 2 * ITEM_RADIUS + 350;

/// How a thief goes about a swap.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::pickpocket) enum Tactic {
    /// Takes the decoy, the bay and the order of moves that the mark feels least.
    #[default]
    Plan,
    /// Parks this decoy in a bay and draws the item past it, whatever the weight.
    Park(usize),
    /// Takes the decoy that is nearest to the item's weight, wherever the bays are, and then does its best.
    LikeForLike,
}

pub(in crate::pickpocket) const LAZY: [(&str, Tactic); 4] = [
    ("parks the first decoy", Tactic::Park(0)),
    ("parks the second", Tactic::Park(1)),
    ("parks the third", Tactic::Park(2)),
    ("like for like", Tactic::LikeForLike),
];

const ITEM: usize = 0;
const DECOY: usize = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// The stops of the item and the decoy.
    at: [usize; 2],
    held: usize,
}

pub(super) struct Planner<'a> {
    pocket: &'a PickpocketPocket,
    swap: &'a PickpocketSwap,
    /// Evenly spaced, from above the mouth to the bottom.
    stops: Vec<Point>,
    is_bay: Vec<bool>,
    /// [`APART`], in stops.
    apart: usize,
}

impl<'a> Planner<'a> {
    pub fn new(pocket: &'a PickpocketPocket, swap: &'a PickpocketSwap) -> Self {
        let route = bot::route(pocket);
        let stride = route.len().div_ceil(MOST_STOPS).max(2);
        let stops = Vec::from_iter(route.into_iter().step_by(stride));
        let is_bay = stops.iter().map(|&stop| swap.bays.iter().any(|&bay| (bay - stop).length() <= PARKED));
        let apart = ((APART / WAYPOINT_GAP) as usize).div_ceil(stride);
        Self { pocket, swap, is_bay: is_bay.collect(), stops, apart }
    }

    /// Whether a decoy of this weight can get the item out with nothing felt.
    pub fn can_keep_level(&self, weight: i32) -> bool {
        self.search(|state| (self.surplus(state, weight).abs() <= self.swap.give - MARGIN).then_some(0))
            .is_some()
    }

    fn least_felt(&self, weight: i32) -> Option<(Vec<State>, i32)> {
        let give = self.swap.give - MARGIN * (1 + weight);
        self.search(|state| Some(cost_of_tipping(self.surplus(state, weight).abs() - give)))
    }

    fn surplus(&self, State { at, .. }: State, weight: i32) -> i32 {
        self.pocket.surplus(self.stops[at[ITEM]], self.stops[at[DECOY]], weight)
    }

    /// The cheapest way out, where `felt` prices a step into a state or forbids it.
    fn search(&self, felt: impl Fn(State) -> Option<i32>) -> Option<(Vec<State>, i32)> {
        let mouth = self.stops.iter().position(|stop| stop.1 >= MOUTH)?;
        let successors = |&state: &State| {
            let steps =
                [-1, 1].map(|by| self.step(state, by).and_then(|next| Some((next, STEP_COST + felt(next)?))));
            // A switch takes about as long as three steps.
            let switch =
                felt(state).map(|cost| (State { held: 1 - state.held, ..state }, SWITCH_COST + 3 * cost));
            steps.into_iter().chain([switch]).flatten()
        };
        let start = State { at: [self.stops.len() - 1, mouth], held: ITEM };
        dijkstra(&start, successors, |state| state.at[ITEM] < mouth && state.at[DECOY] > mouth)
    }

    fn step(&self, mut state: State, by: isize) -> Option<State> {
        let (from, other) = (state.at[state.held], state.at[1 - state.held]);
        let to = from.checked_add_signed(by).filter(|&to| to < self.stops.len())?;
        let is_crowding = to.abs_diff(other) < self.apart;
        state.at[state.held] = to;
        (!is_crowding || self.is_bay[other]).then_some(state)
    }
}

pub(in crate::pickpocket) fn steps(
    pocket: &PickpocketPocket,
    swap: &PickpocketSwap,
    tactic: Tactic,
) -> Vec<Step> {
    let planner = Planner::new(pocket, swap);
    let decoys = swap.decoys.iter().map(|decoy| decoy.weight).enumerate();
    let careful = |(index, weight)| Some((index, planner.least_felt(weight)?));
    let best = match tactic {
        Tactic::Plan => decoys.filter_map(careful).min_by_key(|&(_, (_, cost))| cost),
        Tactic::LikeForLike => decoys.min_by_key(|&(_, weight)| weight).and_then(careful),
        Tactic::Park(index) => planner.search(|_| Some(0)).map(|found| (index % swap.decoys.len(), found)),
    };
    // With no plan at all, a tug at the item at least starts the clock.
    let Some((decoy, (states, _))) = best else { return vec![Step::Stroke(bot::route(pocket))] };

    let mut steps = vec![Step::Do(Input::Decoy(decoy))];
    for turn in states.chunk_by(|one, other| one.held == other.held) {
        let stroke = turn.iter().rev().map(|state| planner.stops[state.at[state.held]]);
        steps.extend([Step::Stroke(stroke.collect()), Step::Do(Input::Switch)]);
    }
    // The last turn is the item's, and goes on until it is surely out.
    steps.pop();
    steps.push(Step::Stroke(vec![planner.stops[0]]));
    steps
}
