//! One A* search over the thieves, their coins and the state of security.

use std::cell::{Cell as Shared, RefCell};

use pathfinding::directed::astar::astar;
use rustc_hash::FxHashSet;

use super::{Act, POLL_EVERY, Plan, Verdict, estimate::Estimate, futures::Futures, moves::Position};
use crate::{game::Stop, heist::Heist};

/// Costs are in sixteenths of a tick, which leaves room to prefer waiting to pacing about.
const TICK: u32 = 16;
/// A coin is not thrown to save less than this. The price also puts off trying its many targets.
const COIN: u32 = 6 * TICK;
/// The turn is not passed to save less than this.
const SWAP: u32 = TICK;
/// How many times over a hasty search counts the way that is left.
const HASTE: u32 = 3;

pub(super) struct Search<'a> {
    pub heist: &'a Heist,
    /// The loot to leave with.
    pub wanted: u64,
    /// A hasty search finds a run sooner, but not always the best. Both kinds try everything before
    /// they call a level impossible.
    pub is_hasty: bool,
    pub positions: usize,
    pub stop: Stop<'a>,
}

impl Search<'_> {
    pub fn run(&self, futures: &mut Futures) -> Verdict {
        let (museum, first) = (&*self.heist.museum, Position::of(self.heist, futures));
        let unguarded = RefCell::new(Estimate::new(museum, self.wanted));
        let ticks_left = |position: &Position| unguarded.borrow_mut().ticks_left(position.crew());
        let (met, has_given_up) = (Shared::new(0), Shared::new(false));
        let (mut expanded, mut rounds) = (FxHashSet::default(), 0_usize..);
        let successors = |position: &Position| {
            let is_stopped =
                rounds.next().is_some_and(|round| round.is_multiple_of(POLL_EVERY)) && (self.stop)();
            has_given_up.set(is_stopped || met.get() + futures.weight() > self.positions);
            // Haste finds better ways to old positions all the time, and following them up costs dear.
            let is_new = !self.is_hasty || expanded.insert(*position);
            let mut moves = if is_new { self.moves(futures, *position) } else { Vec::new() };
            moves.retain(|(next, _)| {
                let countdown = museum.fittings.ticks_left(&futures.get(next.moment).mains);
                ticks_left(next).is_some_and(|needed| countdown.is_none_or(|left| needed as i32 <= left))
            });
            moves
        };
        let estimate = |position: &Position| {
            met.set(met.get() + 1);
            let ticks = ticks_left(position).unwrap_or(0);
            if self.is_hasty {
                (ticks + (self.wanted & !position.bag).count_ones()) * TICK * HASTE
            } else {
                ticks * (TICK + 1)
            }
        };
        let is_won = |position: &Position| position.is_won(museum, self.wanted);
        let found = astar(&first, successors, estimate, |position| is_won(position) || has_given_up.get());
        match found {
            Some((path, _)) if path.last().is_some_and(is_won) => Verdict::Plan(self.plan(futures, &path)),
            _ if has_given_up.get() => Verdict::GaveUp,
            _ => Verdict::Impossible,
        }
    }

    fn moves(&self, futures: &mut Futures, now: Position) -> Vec<(Position, u32)> {
        let museum = &*self.heist.museum;
        if now.crew().is_out(museum) {
            return Vec::new();
        }
        if now.is_aiming {
            let throw = |&target| Some((now.thrown(museum, futures, target)?, TICK));
            return museum.targets(now.at).iter().filter_map(throw).collect();
        }
        let mut moves = Vec::with_capacity(7);
        let step = |cell| Some((now.stepped(museum, futures, cell)?, TICK + u32::from(cell != now.at)));
        moves.extend(now.cells().filter_map(step));
        moves.extend((now.coins > 0).then_some((Position { is_aiming: true, ..now }, COIN)));
        moves.extend(now.swapped(museum).map(|next| (next, SWAP)));
        moves
    }

    fn plan(&self, futures: &mut Futures, path: &[Position]) -> Plan {
        let museum = &*self.heist.museum;
        let act = |pair: &[Position]| {
            let (now, next) = (pair[0], pair[1]);
            if next.is_aiming {
                None
            } else if now.is_aiming {
                let mut targets = museum.targets(now.at).iter().copied();
                targets.find(|&target| now.thrown(museum, futures, target) == Some(next)).map(Act::Throw)
            } else if now.swapped(museum) == Some(next) {
                Some(Act::Swap)
            } else if now.waiting != next.waiting {
                now.cells().find(|&exit| now.stepped(museum, futures, exit) == Some(next)).map(Act::Leave)
            } else {
                Some(Act::Go(next.at))
            }
        };
        let has_all_loot = path.last().is_some_and(|last| last.is_won(museum, museum.loot()));
        Plan { acts: path.windows(2).filter_map(act).collect(), has_all_loot }
    }
}
