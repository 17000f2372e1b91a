//! Levels of `forks` from seeds: a long walk down the grid, torn where it runs beside itself.
//!
//! Folds and streets are tuned until a plan is in time and the lazy tactics are not.

use super::{
    map::Map,
    plan::{FoldPlan, ForksPlan, WayPlan},
    protocol::PickpocketForks,
    route::{CAUTION_MILLIS, LAZY, Planner, Tactic, affordable_taps},
};
use crate::{
    game::Difficulty,
    pickpocket::{
        PickpocketItem, PickpocketLevel, PickpocketPocket,
        generate::{centre_of, path_through, try_winding_cells, varied_level},
        geometry::Point,
        level::PocketPlan,
        takings::USUAL_SPEED,
    },
    rng::Rng,
};

const LAYOUTS: usize = 200;
const CHANGES_PER_LAYOUT: usize = 30;
/// A plan is in time by this much, and the lazy tactics are late by as much.
const MARGIN_MILLIS: i32 = 400;
/// The streets last no longer than a plan needs, and this.
const LONGEST_LEAD: i32 = 4000;
const SHORTEST_MILLIS: u32 = 4400;
const NEVER: i32 = 1_000_000;
/// A lazy hand must be late at each. The quickest is not always the luckiest.
const LAZY_SPEEDS: [i32; 3] = [USUAL_SPEED + 4, USUAL_SPEED + 1, USUAL_SPEED - 2];

pub(in crate::pickpocket) fn level(rng: &mut Rng, difficulty: Difficulty) -> PickpocketLevel {
    let tap = difficulty.pick([12, 20, 34, 34, 36]);
    let level =
        varied_level(rng, difficulty, [PickpocketItem::Wallet, PickpocketItem::Key], |rng, item, index| {
            pocket(rng, difficulty, item, index, tap)
        });
    PickpocketLevel { tap: Some(tap), ..level }
}

fn pocket(rng: &mut Rng, difficulty: Difficulty, item: PickpocketItem, index: usize, tap: i32) -> PocketPlan {
    let width = difficulty.pick([192, 186, 180, 174, 168]);
    // Few layouts foil every lazy tactic. One item is a win, so the first pocket is worth the longest search.
    let patience = if index == 0 { LAYOUTS * 3 / 4 } else { LAYOUTS / 8 };
    let found = (0..LAYOUTS).find_map(|attempt| {
        let cells = try_winding_cells(rng, difficulty.pick([13, 14, 16, 16, 16]), 2)?;
        let mut tears = tears(&cells, difficulty.pick([3, 3, 5, 5, 5]));
        rng.shuffle(&mut tears);
        tears.truncate(difficulty.pick([3, 4, 6, 6, 6]));
        let lazy = match difficulty.get() {
            1 => &LAZY[2..3],
            2 => &LAZY[1..3],
            _ if attempt < patience => &LAZY[..],
            _ => &LAZY[..3],
        };
        let trial =
            Trial { speed: difficulty.pick([24, 28, 34, 35, 36]), lazy, taps: affordable_taps(0, tap) };
        trial.tune(torn(item, width, &cells, &tears), rng)
    });
    found.unwrap_or_else(|| {
        let cells = [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 2)].map(|(x, y)| Point(x, y));
        torn(item, width, &cells, &[[cells[0], cells[5]]])
    })
}

/// The pairs of cells that are side by side on the grid, but at least `apart` cells apart along the pocket.
fn tears(cells: &[Point], apart: usize) -> Vec<[Point; 2]> {
    let pairs = cells
        .iter()
        .enumerate()
        .flat_map(|(index, &one)| cells.iter().skip(index + apart).map(move |&other| [one, other]));
    pairs.filter(|&[one, other]| (one - other).dot(one - other) == 1).collect()
}

/// A pocket with an open fold in each tear, and one street.
fn torn(item: PickpocketItem, width: i32, cells: &[Point], tears: &[[Point; 2]]) -> PocketPlan {
    let way = |ends: &[Point; 2]| WayPlan {
        path: ends.map(centre_of).into(),
        folds: vec![FoldPlan::half_way(true)],
    };
    let forks = ForksPlan { ways: tears.iter().map(way).collect(), streets: vec![8] };
    PocketPlan { forks: Some(forks), ..PocketPlan::new(item, width, path_through(cells)) }
}

/// What a pocket has to show.
struct Trial<'a> {
    /// A hand this slow is in time with a plan, and without a tap.
    speed: i32,
    /// These are late.
    lazy: &'a [(&'a str, Tactic)],
    taps: usize,
}

impl Trial<'_> {
    /// Changes one fold or street at a time, and keeps each change that leaves the lead no worse.
    fn tune(&self, mut plan: PocketPlan, rng: &mut Rng) -> Option<PocketPlan> {
        let pocket = PickpocketPocket::sewn(&plan);
        let mut best = pocket.forks.clone()?;
        let map = Map::of(&pocket, &best);
        // One tap would open a lone fold, and a very short way leaves nothing to plan.
        let all_open = planner(&map, &best, USUAL_SPEED, 0);
        let folds_wanted = if self.lazy.iter().any(|it| it.1 == Tactic::Tap) { 2 } else { 1 };
        if all_open.folds_on_shortest() < folds_wanted
            || all_open.millis_taken(Tactic::Wait)? < SHORTEST_MILLIS
        {
            return None;
        }
        best.folds.iter_mut().for_each(|fold| fold.starts_open = rng.chance(50));
        best.corners = corners(rng);
        let mut best_lead = i32::MIN;
        let seconds = (0..CHANGES_PER_LAYOUT).find_map(|_| {
            let mut forks = best.clone();
            match forks.folds.get_mut(rng.below(best.folds.len() + 3)) {
                Some(fold) => fold.starts_open ^= true,
                None => forks.corners = corners(rng),
            }
            let (needed, lead) = self.lead(&map, &forks, best_lead)?;
            (best, best_lead) = (forks, lead);
            Some((needed + lead) / 1000).filter(|seconds| seconds * 1000 >= needed)
        })?;
        let tuned = plan.forks.as_mut()?;
        for (way, fold) in tuned.ways.iter_mut().zip(&best.folds) {
            way.folds = vec![FoldPlan::half_way(fold.starts_open)];
        }
        let corners = best.corners.iter().map(|&millis| millis as i32 / 1000).filter(|&at| at < seconds);
        let ends = Vec::from_iter([0].into_iter().chain(corners).chain([seconds]));
        tuned.streets = ends.array_windows().map(|[from, to]| to - from).collect();
        (tuned.streets.len() > 1).then_some(plan)
    }

    /// The milliseconds that a plan needs, and its lead over the lazy tactics, if that is at least `least`.
    fn lead(&self, map: &Map, forks: &PickpocketForks, least: i32) -> Option<(i32, i32)> {
        let millis = |tactic, speed, taps_left| {
            planner(map, forks, speed, taps_left).millis_taken(tactic).map_or(NEVER, |millis| millis as i32)
        };
        let needed = millis(Tactic::Plan, self.speed, 0) + MARGIN_MILLIS;
        let mut lazy =
            LAZY_SPEEDS.iter().flat_map(|&speed| self.lazy.iter().rev().map(move |it| (it.1, speed)));
        let lead = lazy.try_fold(LONGEST_LEAD, |lead, (tactic, speed)| {
            Some(lead.min(millis(tactic, speed, self.taps) - MARGIN_MILLIS - needed))
                .filter(|&lead| lead >= least)
        })?;
        Some((needed, lead))
    }
}

fn corners(rng: &mut Rng) -> Vec<u32> {
    let first = rng.range(2..=5);
    [first, first + rng.range(3..=9)].map(|seconds| seconds.unsigned_abs() * 1000).into()
}

fn planner<'a>(map: &'a Map, forks: &'a PickpocketForks, speed: i32, taps_left: usize) -> Planner<'a> {
    Planner { map, forks, speed, caution_millis: CAUTION_MILLIS, tapped_over: false, taps_left }
}
