//! Levels of `swap` from seeds: a walk down the grid, with a bay at the depth where one decoy is level.

use super::{plan::SwapPlan, protocol::PickpocketDecoyKind as Kind, route::Planner};
use crate::{
    game::Difficulty,
    pickpocket::{
        PickpocketItem, PickpocketLevel, PickpocketPocket,
        generate::{path_through, try_winding_cells, varied_level},
        geometry::{self, Point},
        level::PocketPlan,
        pocket::FINE,
    },
    rng::Rng,
};

const ATTEMPTS: usize = 40;
const KINDS: [Kind; 3] = [Kind::Spoon, Kind::Soap, Kind::Shot];
const BOTTOM_ROW: i32 = 3;

pub(in crate::pickpocket) fn level(rng: &mut Rng, difficulty: Difficulty) -> PickpocketLevel {
    varied_level(rng, difficulty, [PickpocketItem::Watch, PickpocketItem::Pearls], |rng, item, index| {
        pocket(rng, difficulty, item, index)
    })
}

fn pocket(rng: &mut Rng, difficulty: Difficulty, item: PickpocketItem, index: usize) -> PocketPlan {
    let offered = &KINDS[..difficulty.pick([2, 2, 3, 3, 3])];
    // One item is a win, so from the middle difficulty the first bay is too high for like for like.
    let kind =
        if index == 0 && difficulty.get() >= 3 { Kind::Shot } else { offered[rng.below(offered.len())] };
    let sew = |cells: &[Point]| {
        let mut plan = PocketPlan::new(item, difficulty.pick([180, 180, 178, 174, 170]), path_through(cells));
        let (spine, give) = (plan.spine(), difficulty.pick([220, 190, 160, 150, 140]));
        let mut bays = vec![first_at(&spine, kind.in_pocket(&spine).meets_at)];
        // A bay that is too deep for any decoy.
        bays.extend((difficulty.get() >= 4).then(|| first_at(&spine, 800 * FINE)));
        plan.swap = Some(SwapPlan { decoys: offered.into(), bays, give });
        plan
    };
    let count = difficulty.pick([6, 7, 8, 9, 10]) + index.min(1);
    let found = (0..ATTEMPTS).find_map(|_| {
        let cells = try_winding_cells(rng, count, BOTTOM_ROW)?;
        // Where the pocket climbs, the item must sink, and the decoy has to go back to allow it.
        let climbs =
            Vec::from_iter(cells.array_windows().filter(|[from, to]| to.1 < from.1).map(|[_, to]| to.1));
        let is_apt = !climbs.contains(&0) && climbs.is_empty() == (difficulty.get() < 4);
        is_apt.then(|| sew(&cells)).filter(|plan| can_keep_level(plan, kind))
    });
    found.unwrap_or_else(|| {
        sew(&[(1, 0), (2, 0), (2, 1), (1, 1), (1, 2), (2, 2), (2, 3)].map(|(x, y)| Point(x, y)))
    })
}

/// Where `spine` first gets down to `y`, as a point of a plan.
fn first_at(spine: &[Point], y: i32) -> Point {
    let mut points = (0..).map_while(|index| geometry::along(spine, index * 10 * FINE));
    points.find(|(point, _)| point.1 >= y).map_or(spine[0], |(point, _)| point).scaled(1, FINE)
}

fn can_keep_level(plan: &PocketPlan, kind: Kind) -> bool {
    let pocket = PickpocketPocket::sewn(plan);
    let weight = kind.in_pocket(&pocket.spine).weight;
    pocket.swap.as_ref().is_some_and(|swap| Planner::new(&pocket, swap).can_keep_level(weight))
}
