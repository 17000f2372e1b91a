//! One A* search over the thief, his coins and the state of security.

use std::cell::{Cell as Shared, RefCell};

use pathfinding::directed::astar::astar;
use rustc_hash::FxHashSet;

use super::{
    Act, Plan, Verdict,
    futures::{Futures, Moment},
    unguarded::Unguarded,
};
use crate::{
    game::Stop,
    heist::{Cell, Heist, thief::Thief},
};

/// Costs are in sixteenths of a tick, which leaves room to prefer waiting to pacing about.
const TICK: u32 = 16;
/// A coin is not thrown to save less than this. The price also puts off trying its many targets.
const COIN: u32 = 6 * TICK;
/// How many times over a hasty search counts the way that is left.
const HASTE: u32 = 3;
const POLL_EVERY: usize = 1024;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    bag: u64,
    at: Cell,
    moment: Moment,
    coins: u8,
    /// He has resolved to throw, but not yet chosen where. No time passes.
    is_aiming: bool,
}

impl Position {
    fn thief(self) -> Thief {
        Thief { at: self.at, bag: self.bag }
    }
}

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
        let Heist { ref museum, ref security, thief: Thief { at, bag }, coins, .. } = *self.heist;
        let first = Position { bag, at, moment: futures.number(security.clone()), coins, is_aiming: false };
        let unguarded = RefCell::new(Unguarded::new(museum, self.wanted));
        let ticks_left = |position: &Position| unguarded.borrow_mut().ticks_left(position.thief());
        let (met, has_given_up) = (Shared::new(0), Shared::new(false));
        let (mut expanded, mut rounds) = (FxHashSet::default(), 0_usize..);
        let successors = |position: &Position| {
            let is_stopped =
                rounds.next().is_some_and(|round| round.is_multiple_of(POLL_EVERY)) && (self.stop)();
            has_given_up.set(is_stopped || met.get() + futures.weight() > self.positions);
            // Haste finds better ways to old positions all the time, and following them up costs dear.
            let is_new = !self.is_hasty || expanded.insert(*position);
            let mut moves = if is_new { self.moves(futures, *position) } else { Vec::new() };
            moves.retain(|(next, _)| ticks_left(next).is_some());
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
        let is_won =
            |position: &Position| position.thief().is_out(museum) && position.thief().has(self.wanted);
        let found = astar(&first, successors, estimate, |position| is_won(position) || has_given_up.get());
        match found {
            Some((path, _)) if path.last().is_some_and(is_won) => Verdict::Plan(self.plan(futures, &path)),
            _ if has_given_up.get() => Verdict::GaveUp,
            _ => Verdict::Impossible,
        }
    }

    fn moves(&self, futures: &mut Futures, now: Position) -> Vec<(Position, u32)> {
        let museum = &*self.heist.museum;
        let is_safe = |futures: &Futures, next: &Position| {
            futures.get(next.moment).capture(museum, futures.get(now.moment), now.at, next.at).is_none()
        };
        if now.thief().is_out(museum) {
            return Vec::new();
        }
        if now.is_aiming {
            let throw = |&target: &Cell| {
                let moment = futures.after_noise(now.moment, target)?;
                let next = Position { moment, coins: now.coins - 1, is_aiming: false, ..now };
                is_safe(futures, &next).then_some((next, TICK))
            };
            return museum.targets(now.at).iter().filter_map(throw).collect();
        }
        let moment = futures.next(now.moment);
        let mut moves = Vec::with_capacity(6);
        for cell in [now.at].into_iter().chain(now.at.neighbours()) {
            let next =
                now.thief().moved(museum, cell).map(|Thief { at, bag }| Position { at, bag, moment, ..now });
            let cost = TICK + u32::from(cell != now.at);
            moves.extend(next.filter(|next| is_safe(futures, next)).map(|next| (next, cost)));
        }
        moves.extend((now.coins > 0).then_some((Position { is_aiming: true, ..now }, COIN)));
        moves
    }

    fn plan(&self, futures: &mut Futures, path: &[Position]) -> Plan {
        let museum = &*self.heist.museum;
        let act = |pair: &[Position]| match (pair[0], pair[1]) {
            (_, Position { is_aiming: true, .. }) => None,
            (Position { is_aiming: false, .. }, next) => Some(Act::Go(next.at)),
            (aiming, next) => {
                let mut targets = museum.targets(aiming.at).iter().copied();
                targets
                    .find(|&target| futures.after_noise(aiming.moment, target) == Some(next.moment))
                    .map(Act::Throw)
            }
        };
        let has_all_loot = path.last().is_some_and(|last| last.thief().has(museum.loot()));
        Plan { acts: path.windows(2).filter_map(act).collect(), has_all_loot }
    }
}
