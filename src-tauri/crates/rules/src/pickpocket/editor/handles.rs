//! The parts of a pocket that are dragged, added and taken out.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    editor::{part, remove},
    game::Fault,
    pickpocket::{
        PickpocketPocket, PickpocketPoint,
        forks::plan::{FoldPlan, WAYS, WayPlan},
        geometry::{self, Point},
        level::{ACROSS, BELLS, COAT, CORNERS, DOWN, PLACE, PocketPlan},
        pocket::FINE,
        swap::plan::BAYS,
    },
};

/// How far the path may move from under a bay or a short cut, and still be the same stretch.
const DRIFT: i32 = 30 * FINE;

/// Something that can be added to a pocket.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PocketPart {
    Corner,
    Bell,
    Way,
    Bay,
}

/// Names a part of a pocket. The path's first corner is the mouth, and the item lies at its last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "is", rename_all = "camelCase")]
pub enum PocketHandle {
    Corner {
        index: usize,
    },
    Bell {
        index: usize,
    },
    Bay {
        index: usize,
    },
    /// A corner of a short cut.
    Way {
        way: usize,
        index: usize,
    },
    Fold {
        way: usize,
        index: usize,
    },
}

/// A handle where it is on the coat.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct PocketGrip {
    handle: PocketHandle,
    at: PickpocketPoint,
    can_remove: bool,
}

impl PocketPlan {
    pub(super) fn grips(&self) -> Vec<PocketGrip> {
        let sewn = PickpocketPocket::sewn(self);
        let mut grips = Vec::new();
        let mut add = |handle, at, can_remove| grips.push(PocketGrip { handle, at, can_remove });
        for (index, &at) in self.path.iter().enumerate() {
            add(PocketHandle::Corner { index }, at, self.is_bend(index));
        }
        for (index, at) in sewn.bells.iter().enumerate() {
            add(PocketHandle::Bell { index }, at.scaled(1, FINE), true);
        }
        let bays = sewn.swap.map(|swap| swap.bays).unwrap_or_default();
        for (index, at) in bays.iter().enumerate() {
            add(PocketHandle::Bay { index }, at.scaled(1, FINE), bays.len() > *BAYS.start());
        }
        if let Some((plan, forks)) = self.forks.as_ref().zip(sewn.forks) {
            for (way, WayPlan { path, .. }) in plan.ways.iter().enumerate() {
                for (index, &at) in path.iter().enumerate() {
                    add(PocketHandle::Way { way, index }, at, plan.ways.len() > *WAYS.start());
                }
                for (index, fold) in forks.folds.iter().filter(|fold| fold.way == way).enumerate() {
                    add(
                        PocketHandle::Fold { way, index },
                        (fold.ends[0] + fold.ends[1]).scaled(1, 2 * FINE),
                        true,
                    );
                }
            }
        }
        grips
    }

    pub(super) fn parts(&self) -> Vec<(PocketPart, bool)> {
        let has_room = |count: usize, limits: RangeInclusive<usize>| count < *limits.end();
        let mut parts = vec![
            (PocketPart::Corner, has_room(self.path.len(), CORNERS)),
            (PocketPart::Bell, has_room(self.bells.len(), BELLS)),
        ];
        parts.extend(self.forks.iter().map(|forks| (PocketPart::Way, has_room(forks.ways.len(), WAYS))));
        parts.extend(self.swap.iter().map(|swap| (PocketPart::Bay, has_room(swap.bays.len(), BAYS))));
        parts
    }

    pub(super) fn drag(&mut self, handle: PocketHandle, to: Point) -> Result<(), Fault> {
        let (to, spine) = (on_coat(to), self.spine());
        match handle {
            PocketHandle::Corner { index: 0 } => self.path[0].0 = to.0,
            PocketHandle::Corner { index } => *part(self.path.get_mut(index))? = to,
            PocketHandle::Bell { index } => *part(self.bells.get_mut(index))? = place_on(&spine, to),
            PocketHandle::Bay { index } => *part(part(self.swap.as_mut())?.bays.get_mut(index))? = to,
            PocketHandle::Way { way, index } => *part(self.way(way)?.path.get_mut(index))? = to,
            PocketHandle::Fold { way, index } => {
                let way = self.way(way)?;
                let place = place_on(&way.spine(&spine), to);
                part(way.folds.get_mut(index))?.place = place;
            }
        }
        self.rejoin(&spine);
        Ok(())
    }

    /// Puts the new part where the others of its kind leave most room.
    pub(super) fn add(&mut self, new: PocketPart) -> Result<(), Fault> {
        let spine = self.spine();
        match new {
            PocketPart::Corner => {
                let span = |&index: &usize| (self.path[index] - self.path[index - 1]).length();
                let index = part((1..self.path.len()).max_by_key(span))?;
                self.path.insert(index, on_coat((self.path[index - 1] + self.path[index]).scaled(1, 2)));
            }
            PocketPart::Bell => self.bells.push(clearest(&self.bells)),
            PocketPart::Bay => {
                let bays = &mut part(self.swap.as_mut())?.bays;
                let taken = Vec::from_iter(bays.iter().map(|&bay| place_on(&spine, bay)));
                bays.push(point_at(&spine, clearest(&taken)));
            }
            PocketPart::Way => {
                let ways = &mut part(self.forks.as_mut())?.ways;
                let from = 20 + 7 * ways.len() as i32;
                let path = vec![point_at(&spine, from), point_at(&spine, from + 35)];
                ways.push(WayPlan { path, folds: vec![FoldPlan::half_way(false)] });
            }
        }
        self.rejoin(&spine);
        Ok(())
    }

    /// Any corner of a short cut takes the whole of it out.
    pub(super) fn take_out(&mut self, handle: PocketHandle) -> Result<(), Fault> {
        let spine = self.spine();
        match handle {
            PocketHandle::Corner { index } => {
                self.path.remove(part(self.is_bend(index).then_some(index))?);
            }
            PocketHandle::Bell { index } => _ = remove(&mut self.bells, index)?,
            PocketHandle::Bay { index } => _ = remove(&mut part(self.swap.as_mut())?.bays, index)?,
            PocketHandle::Way { way, .. } => _ = remove(&mut part(self.forks.as_mut())?.ways, way)?,
            PocketHandle::Fold { way, index } => _ = remove(&mut self.way(way)?.folds, index)?,
        }
        self.rejoin(&spine);
        Ok(())
    }

    pub(super) fn mirrored(&self) -> Self {
        let mut mirrored = self.clone();
        let ways = mirrored.forks.iter_mut().flat_map(|forks| &mut forks.ways).flat_map(|way| &mut way.path);
        let bays = mirrored.swap.iter_mut().flat_map(|swap| &mut swap.bays);
        mirrored.path.iter_mut().chain(ways).chain(bays).for_each(|Point(x, _)| *x = COAT.0 - *x);
        mirrored
    }

    pub(super) fn way(&mut self, index: usize) -> Result<&mut WayPlan, Fault> {
        part(part(self.forks.as_mut())?.ways.get_mut(index))
    }

    fn is_bend(&self, corner: usize) -> bool {
        (1..self.path.len() - 1).contains(&corner)
    }

    /// Keeps the bays and the ends of the short cuts on the path, whose middle line was `before`. One that
    /// the path has left goes as far along it as it was, since the nearest place may be on another stretch.
    fn rejoin(&mut self, before: &[Point]) {
        let spine = self.spine();
        let join = |point: &mut Point| {
            let (was, distance) = geometry::nearest(before, point.scaled(FINE, 1));
            let is = geometry::nearest(&spine, was).0;
            *point = if (is - was).length() <= DRIFT {
                on_coat(is.scaled(1, FINE))
            } else {
                point_at(&spine, 100 * distance / geometry::length_of(before).max(1))
            };
        };
        self.swap.iter_mut().flat_map(|swap| &mut swap.bays).for_each(join);
        for way in self.forks.iter_mut().flat_map(|forks| &mut forks.ways) {
            if let [first, .., last] = way.path.as_mut_slice() {
                [first, last].into_iter().for_each(join);
            }
        }
    }
}

fn clamped(value: i32, range: RangeInclusive<i32>) -> i32 {
    value.clamp(*range.start(), *range.end())
}

fn on_coat(Point(x, y): Point) -> Point {
    Point(clamped(x, ACROSS), clamped(y, DOWN))
}

/// How far along `spine` a bell or a fold would be, in percent, to be nearest to `point`.
fn place_on(spine: &[Point], point: Point) -> i32 {
    let distance = geometry::nearest(spine, point.scaled(FINE, 1)).1;
    clamped(100 * distance / geometry::length_of(spine).max(1), PLACE)
}

fn point_at(spine: &[Point], percent: i32) -> Point {
    let found = geometry::along(spine, geometry::length_of(spine) * percent.min(100) / 100);
    on_coat(found.map_or(spine[0], |(point, _)| point).scaled(1, FINE))
}

/// The place, in percent, that is furthest from both ends and from all that are `taken`.
fn clearest(taken: &[i32]) -> i32 {
    let room = |place: &i32| taken.iter().chain(&[0, 100]).map(|other| other.abs_diff(*place)).min();
    PLACE.max_by_key(room).unwrap_or_default()
}
