//! Choosing a way out, well or lazily, from what the scene and the views show.

use std::{cmp::Reverse, collections::BinaryHeap, iter::successors};

use super::{
    map::{Link, Map},
    next_tap_price,
    protocol::PickpocketForks,
};
use crate::pickpocket::{
    PickpocketInput, PickpocketPocket, TICKS_PER_SECOND,
    bot::{Guide, Skill, Step},
    suspicion::SPEED_LIMIT,
};

/// How long a person takes to see that the folds have swapped, and the margin they leave before they do.
pub(super) const CAUTION_MILLIS: u32 = 300;
/// No price allows more.
const MOST_TAPS: usize = 4;

/// How a thief picks a way.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::pickpocket) enum Tactic {
    /// Reads the street ahead, and taps only if nothing else is in time.
    #[default]
    Plan,
    /// Keeps clear of every fold.
    LongWay,
    /// Takes the shortest way, and waits at each shut fold.
    Wait,
    /// Takes the shortest way, and taps at each shut fold while that is not fatal.
    Tap,
    /// Takes the shortest way that is open now, whatever is coming.
    OpenNow,
}

pub(in crate::pickpocket) const LAZY: [(&str, Tactic); 4] = [
    ("taps", Tactic::Tap),
    ("waits", Tactic::Wait),
    ("long way", Tactic::LongWay),
    ("open now", Tactic::OpenNow),
];

/// Where and when a hand is, and how many taps it has planned so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Moment {
    millis: u32,
    taps: usize,
    node: usize,
}

impl Moment {
    const START: Self = Self { millis: 0, taps: 0, node: Map::BOTTOM };
}

/// Something to do, and when to begin it.
#[derive(Debug, Clone, Copy)]
enum Move {
    Go(Link, u32),
    Tap(u32),
}

impl Move {
    fn millis(self) -> u32 {
        let (Self::Go(_, millis) | Self::Tap(millis)) = self;
        millis
    }
}

/// Each move, and the moment after it.
type Itinerary = Vec<(Move, Moment)>;

pub(super) struct Planner<'a> {
    pub map: &'a Map,
    pub forks: &'a PickpocketForks,
    /// Distance in a tick.
    pub speed: i32,
    pub caution_millis: u32,
    /// Whether the taps that were really made have left the folds swapped.
    pub tapped_over: bool,
    pub taps_left: usize,
}

impl Planner<'_> {
    /// When `tactic` gets the item out from the bottom, even if that is after the streets end.
    pub fn millis_taken(&self, tactic: Tactic) -> Option<u32> {
        let (_, end) = self.itinerary(Moment::START, tactic).pop()?;
        (end.node == Map::OUT).then_some(end.millis)
    }

    /// How many folds lie across the shortest way out.
    pub fn folds_on_shortest(&self) -> usize {
        self.shortest(Moment::START, Tactic::Wait).iter().filter(|link| link.fold.is_some()).count()
    }

    /// The moves from `start`. They stop short of the way out if `tactic` would wait for ever.
    fn itinerary(&self, start: Moment, tactic: Tactic) -> Itinerary {
        if tactic == Tactic::Plan {
            let mut best = Itinerary::new();
            for taps in 0..=self.taps_left {
                best = self.search(start, taps, |at, link| self.cross(at, link));
                if best.last().is_some_and(|(_, end)| end.millis <= self.forks.millis) {
                    break;
                }
            }
            return best;
        }
        let (mut moves, mut at) = (Itinerary::new(), start);
        let mut ahead = self.shortest(at, tactic);
        while let Some(&link) = ahead.last() {
            let street = self.corners_by(at.millis);
            let is_shut = link.fold.is_some_and(|fold| !self.is_open(fold, at.millis, at.taps));
            let crossing = self.cross(at, link).filter(|(step, _)| self.corners_by(step.millis()) == street);
            if let Some((step, after)) = crossing {
                moves.push((step, after));
                ahead.pop();
                at = after;
            } else if is_shut && tactic == Tactic::Tap && at.taps < self.taps_left {
                moves.push(self.tap(at));
                at = self.tap(at).1;
            } else if let Some(&corner) = self.forks.corners.get(street) {
                at.millis = corner;
            } else {
                break;
            }
            if tactic == Tactic::OpenNow && self.corners_by(at.millis) > street {
                ahead = self.shortest(at, tactic);
            }
        }
        moves
    }

    /// The shortest way through the folds that `tactic` will consider, the nearest link last.
    fn shortest(&self, start: Moment, tactic: Tactic) -> Vec<Link> {
        let allows = |fold| match tactic {
            Tactic::LongWay => false,
            Tactic::OpenNow => self.is_open(fold, start.millis, start.taps),
            _ => true,
        };
        let moves = self.search(Moment { taps: 0, ..start }, 0, |at, link| {
            link.fold.is_none_or(allows).then(|| self.go(at, link, at.millis))
        });
        let link_of = |(step, _)| if let Move::Go(link, _) = step { Some(link) } else { None };
        moves.into_iter().rev().filter_map(link_of).collect()
    }

    /// Dijkstra's search by time of arrival, which holds because a hand may always wait.
    fn search(
        &self,
        start: Moment,
        taps: usize,
        cross: impl Fn(Moment, Link) -> Option<(Move, Moment)>,
    ) -> Itinerary {
        let index = |at: Moment| at.node * (taps + 1) + at.taps;
        let mut reached: Vec<Option<(Moment, Move, Moment)>> = vec![None; self.map.links.len() * (taps + 1)];
        let mut open = BinaryHeap::from([Reverse(start)]);
        while let Some(Reverse(at)) = open.pop() {
            if at.node == Map::OUT {
                let back = successors(reached[index(at)], |&(before, ..)| reached[index(before)]);
                let mut moves = Vec::from_iter(back.map(|(_, step, after)| (step, after)));
                moves.reverse();
                return moves;
            }
            let tap = (at.taps < taps).then(|| self.tap(at));
            for (step, after) in self.map.links[at.node].iter().filter_map(|&link| cross(at, link)).chain(tap)
            {
                let is_sooner = reached[index(after)].is_none_or(|(.., known)| after.millis < known.millis);
                if is_sooner && index(after) != index(start) {
                    reached[index(after)] = Some((at, step, after));
                    open.push(Reverse(after));
                }
            }
        }
        Itinerary::new()
    }

    /// Goes along `link` as soon as its fold will stay open for long enough.
    fn cross(&self, at: Moment, link: Link) -> Option<(Move, Moment)> {
        let Some(fold) = link.fold else { return Some(self.go(at, link, at.millis)) };
        let corners = &self.forks.corners;
        (self.corners_by(at.millis)..=corners.len()).find_map(|street| {
            let seen_to_start = street.checked_sub(1).map_or(0, |last| corners[last] + self.caution_millis);
            let leaves = at.millis.max(seen_to_start);
            let (step, after) = self.go(at, link, leaves);
            let is_in_time =
                corners.get(street).is_none_or(|&end| after.millis + self.caution_millis / 2 <= end);
            (is_in_time && self.is_open(fold, leaves, at.taps)).then_some((step, after))
        })
    }

    fn go(&self, at: Moment, link: Link, leaves: u32) -> (Move, Moment) {
        let millis = leaves + (link.length() * 1000 / (self.speed * TICKS_PER_SECOND)).unsigned_abs();
        (Move::Go(link, leaves), Moment { millis, node: link.to, ..at })
    }

    fn tap(&self, at: Moment) -> (Move, Moment) {
        (Move::Tap(at.millis), Moment { millis: at.millis + self.caution_millis, taps: at.taps + 1, ..at })
    }

    fn corners_by(&self, millis: u32) -> usize {
        self.forks.corners.partition_point(|&corner| corner <= millis)
    }

    fn is_open(&self, fold: usize, millis: u32, taps: usize) -> bool {
        let swapped = self.tapped_over ^ ((self.corners_by(millis) + taps) % 2 == 1);
        self.forks.folds[fold].starts_open != swapped
    }
}

/// How many taps, the first at `price`, leave suspicion short of being caught.
pub(super) fn affordable_taps(suspicion: i32, price: i32) -> usize {
    let totals =
        successors(Some(price), |&price| Some(next_tap_price(price))).scan(suspicion, |total, price| {
            *total += price;
            Some(*total)
        });
    totals.take(MOST_TAPS).take_while(|&total| total < 100).count()
}

/// Whether a hand at the limit of what is unhurried can be out before the streets end.
pub(in crate::pickpocket) fn can_be_left(
    pocket: &PickpocketPocket,
    forks: &PickpocketForks,
    tap_price: i32,
) -> bool {
    let planner = Planner {
        map: &Map::of(pocket, forks),
        forks,
        speed: SPEED_LIMIT,
        caution_millis: 0,
        tapped_over: false,
        taps_left: affordable_taps(0, tap_price),
    };
    planner.millis_taken(Tactic::Plan).is_some_and(|millis| millis <= forks.millis)
}

/// Thinks again at every node, since no hand keeps exactly to its plan.
pub(in crate::pickpocket) fn guide(
    pocket: &PickpocketPocket,
    forks: &PickpocketForks,
    skill: Skill,
    tactic: Tactic,
) -> Guide {
    let (map, pocket, forks) = (Map::of(pocket, forks), pocket.clone(), forks.clone());
    let lag = skill.reaction_ticks as u32 * 1000 / TICKS_PER_SECOND.unsigned_abs();
    let mut node = Map::BOTTOM;
    Box::new(move |seen| {
        let street = seen.street.filter(|_| node != Map::OUT)?;
        let corners_passed = forks.corners.partition_point(|&corner| corner <= street.millis);
        let planner = Planner {
            map: &map,
            forks: &forks,
            speed: skill.speed,
            caution_millis: CAUTION_MILLIS,
            tapped_over: street.swapped ^ (corners_passed % 2 == 1),
            taps_left: affordable_taps(seen.suspicion, street.tap_price),
        };
        let now = Moment { millis: street.millis + lag, taps: 0, node };
        let first = planner.itinerary(now, tactic).first().map(|&(step, _)| step);
        Some(match first.filter(|step| step.millis() == now.millis) {
            Some(Move::Tap(_)) => Step::Do(PickpocketInput::Tap),
            Some(Move::Go(link, _)) => {
                node = link.to;
                Step::Stroke(link.stroke(&pocket, &forks))
            }
            None => Step::Wait,
        })
    })
}
