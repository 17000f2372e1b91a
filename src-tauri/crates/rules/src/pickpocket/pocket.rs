//! A pocket's shape, and the swept collision of an item with its cloth and bells.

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

/// Where a pushed item ended up, and what it met.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Swept {
    pub end: Point,
    /// How much of the push was made against cloth.
    pub scraped: i32,
    /// A bit for each bell touched.
    pub bells: u8,
}

impl PickpocketPocket {
    pub(super) fn sewn(plan: &PocketPlan) -> Self {
        let corners: Vec<_> = plan.path.iter().map(|corner| corner.scaled(FINE, 1)).collect();
        let spine = geometry::smoothed(&corners);
        let (width, length) = (plan.width * FINE, geometry::length_of(&spine));
        let bells = plan.bells.iter().zip([1, -1].into_iter().cycle()).filter_map(|(percent, side)| {
            let (middle, heading) = geometry::along(&spine, length * percent / 100)?;
            Some(middle + heading.turned().with_length(side * width / 2))
        });
        Self { item: plan.item, value: plan.item.value(), width, bells: bells.collect(), spine }
    }

    pub(super) fn bottom(&self) -> Point {
        self.spine.last().copied().unwrap_or_default()
    }

    /// How far an item's centre may stray from the spine.
    pub(super) fn slack(&self) -> i32 {
        self.width / 2 - ITEM_RADIUS
    }

    /// Pushes an item in short steps, sliding it along any cloth, until the push is spent or it is out.
    pub(super) fn sweep(&self, from: Point, push: Point) -> Swept {
        let mut swept = Swept { end: from, scraped: 0, bells: 0 };
        let steps = push.length() / LONGEST_STEP + 1;
        for index in 0..steps {
            let step = push.scaled(index + 1, steps) - push.scaled(index, steps);
            let wanted = swept.end + step;
            swept.end = self.confined(wanted).unwrap_or(swept.end);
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
        let reach = self.slack() + 2 * LONGEST_STEP;
        let near = |at: i32, from: i32, to: i32| from.min(to) - reach <= at && at <= from.max(to) + reach;
        let off_spine = self
            .spine
            .array_windows()
            .filter(|[from, to]| near(item.0, from.0, to.0) && near(item.1, from.1, to.1))
            .map(|&[from, to]| item - item.nearest_on_segment(from, to))
            .min_by_key(|offset| offset.dot(*offset))?;
        let fits = off_spine.length() <= self.slack();
        Some(if fits { item } else { item - off_spine + off_spine.with_length(self.slack()) })
    }
}

impl PickpocketSway {
    /// How far the cloth that rests at `point` has moved.
    pub(super) fn at(self, point: Point) -> Point {
        Point(self.top + (self.hem - self.top) * point.1 / COAT.1, self.bob)
    }
}
