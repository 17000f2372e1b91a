//! A pocket's shape, and the swept collision of an item with its cloth and bells.

use std::iter::once;

use super::{
    PickpocketPocket, PickpocketSway,
    geometry::{self, Point},
    level::{self, PocketPlan},
};

/// Play is this much finer than a level's plan, so that sliding along cloth is smooth.
pub(super) const FINE: i32 = 10;
pub(super) const COAT: Point = Point(level::COAT.0 * FINE, level::COAT.1 * FINE);
pub(super) const MOUTH: i32 = level::MOUTH * FINE;
pub(super) const ITEM_RADIUS: i32 = 460;
/// An item this near to a bell's centre rings it.
pub(super) const BELL_REACH: i32 = ITEM_RADIUS + 170;
/// The thinnest fold keeps an item's centre two radii from the far side, so this cannot cross one.
const LONGEST_STEP: i32 = ITEM_RADIUS / 5;

/// A point this near to the path, such as the end of a way, is moved on to it.
const SNAP: i32 = 100 * FINE;

/// Something in an item's way: a shut fold, or the other thing of a swap.
#[derive(Debug, Clone, Copy)]
pub(super) struct Obstacle {
    pub ends: [Point; 2],
    /// How near an item's centre may come to the line between the ends.
    pub reach: i32,
}

impl Obstacle {
    pub fn touches(self, item: Point) -> bool {
        self.squared_distance(item) < i64::from(self.reach).pow(2)
    }

    /// An item that is already too near may always move away, so nothing traps it.
    fn blocks(self, from: Point, to: Point) -> bool {
        self.touches(to) && self.squared_distance(to) < self.squared_distance(from)
    }

    fn squared_distance(self, item: Point) -> i64 {
        let offset = item - item.nearest_on_segment(self.ends[0], self.ends[1]);
        offset.dot(offset)
    }
}

/// Where a pushed item ended up, and what it met.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Swept {
    pub end: Point,
    /// How much of the push was made against cloth.
    pub scraped: i32,
    /// Whether it met an obstacle.
    pub blocked: bool,
    /// A bit for each bell touched.
    pub bells: u8,
}

impl Swept {
    /// This sweep, with all that `other` met in the same tick.
    pub fn and(self, other: Self) -> Self {
        Self {
            end: self.end,
            scraped: self.scraped + other.scraped,
            blocked: self.blocked || other.blocked,
            bells: self.bells | other.bells,
        }
    }
}

impl PocketPlan {
    pub fn spine(&self) -> Vec<Point> {
        geometry::smoothed(&Vec::from_iter(self.path.iter().map(|corner| corner.scaled(FINE, 1))))
    }
}

/// Where a plan's `point` joins `spine`.
pub(super) fn snapped(spine: &[Point], point: Point) -> Point {
    geometry::nearest(spine, point.scaled(FINE, 1)).0
}

pub(super) fn is_on(spine: &[Point], point: Point) -> bool {
    (snapped(spine, point) - point.scaled(FINE, 1)).length() <= SNAP
}

impl PickpocketPocket {
    pub(super) fn sewn(plan: &PocketPlan) -> Self {
        let spine = plan.spine();
        let (width, length) = (plan.width * FINE, geometry::length_of(&spine));
        let bells = plan.bells.iter().zip([1, -1].into_iter().cycle()).filter_map(|(percent, side)| {
            let (middle, heading) = geometry::along(&spine, length * percent / 100)?;
            Some(middle + heading.turned().with_length(side * width / 2))
        });
        Self {
            item: plan.item,
            value: plan.item.value(),
            width,
            bells: bells.collect(),
            forks: plan.forks.as_ref().map(|forks| forks.sewn(&spine, width)),
            swap: plan.swap.as_ref().map(|swap| swap.sewn(&spine)),
            spine,
        }
    }

    pub(super) fn bottom(&self) -> Point {
        self.spine.last().copied().unwrap_or_default()
    }

    /// How far an item's centre may stray from the spine.
    pub(super) fn slack(&self) -> i32 {
        self.width / 2 - ITEM_RADIUS
    }

    /// Pushes an item in short steps, sliding it along any cloth, until the push is spent or it is out.
    pub(super) fn sweep(&self, from: Point, push: Point, obstacles: &[Obstacle]) -> Swept {
        let mut swept = Swept { end: from, scraped: 0, blocked: false, bells: 0 };
        let steps = push.length() / LONGEST_STEP + 1;
        for index in 0..steps {
            let step = push.scaled(index + 1, steps) - push.scaled(index, steps);
            let wanted = swept.end + step;
            let next = self.confined(wanted).unwrap_or(swept.end);
            if obstacles.iter().any(|obstacle| obstacle.blocks(swept.end, next)) {
                swept.blocked = true;
            } else {
                swept.end = next;
            }
            if swept.end != wanted {
                swept.scraped += step.length();
            }
            swept.bells |= self.bells_touching(swept.end);
            if swept.end.1 < MOUTH {
                break;
            }
        }
        swept
    }

    fn bells_touching(&self, item: Point) -> u8 {
        let touching =
            self.bells.iter().enumerate().filter(|&(_, &bell)| (bell - item).length() < BELL_REACH);
        touching.fold(0, |bits, (index, _)| bits | 1 << index)
    }

    /// The nearest place where an item fits, if there is one within a step or two.
    fn confined(&self, item: Point) -> Option<Point> {
        let ways = self.forks.iter().flat_map(|forks| &forks.ways);
        let bays = self.swap.iter().flat_map(|swap| {
            swap.bays.iter().map(move |&bay| confined_to(&[bay, bay], swap.bay_width, item))
        });
        let places = once(confined_to(&self.spine, self.width, item))
            .chain(ways.map(|way| confined_to(&way.spine, way.width, item)))
            .chain(bays);
        places.flatten().min_by_key(|&place| (place - item).dot(place - item))
    }
}

/// [`PickpocketPocket::confined`], for one tube of cloth.
fn confined_to(spine: &[Point], width: i32, item: Point) -> Option<Point> {
    let slack = width / 2 - ITEM_RADIUS;
    let reach = slack + 2 * LONGEST_STEP;
    let near = |at: i32, from: i32, to: i32| from.min(to) - reach <= at && at <= from.max(to) + reach;
    let off_spine = spine
        .array_windows()
        .filter(|[from, to]| near(item.0, from.0, to.0) && near(item.1, from.1, to.1))
        .map(|&[from, to]| item - item.nearest_on_segment(from, to))
        .min_by_key(|offset| offset.dot(*offset))?;
    let fits = off_spine.length() <= slack;
    Some(if fits { item } else { item - off_spine + off_spine.with_length(slack) })
}

impl PickpocketSway {
    /// How far the cloth that rests at `point` has moved.
    pub(super) fn at(self, point: Point) -> Point {
        Point(self.top + (self.hem - self.top) * point.1 / COAT.1, self.bob)
    }
}
