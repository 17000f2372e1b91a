//! `swap`: a decoy goes down the pocket while the item comes up.
//!
//! Each pulls on the coat by its weight times its depth, and the mark feels any change in the sum. The two
//! can pass only while one rests in a bay, and the decoy's weight decides at what depth they can meet.

pub(super) mod generate;
pub(super) mod plan;
pub(super) mod protocol;
pub(super) mod route;

use self::protocol::{PickpocketBalance, PickpocketSwap};
use super::{
    PickpocketPocket, PickpocketSway,
    geometry::Point,
    pocket::{ITEM_RADIUS, MOUTH, Obstacle, Swept},
};

fn depth(thing: Point) -> i32 {
    (thing.1 - MOUTH).max(0)
}

impl PickpocketPocket {
    /// How much more the pocket pulls than it did, in the depth of an item that would do the same.
    fn surplus(&self, item: Point, decoy: Point, weight: i32) -> i32 {
        depth(item) + weight * depth(decoy) - depth(self.bottom())
    }

    /// What a thing at rest is to the other: nothing, if it is in a bay.
    pub(super) fn obstacle_at(&self, thing: Point) -> Option<Obstacle> {
        let is_parked = self.swap.as_ref()?.bay_of(thing).is_some();
        (!is_parked).then_some(Obstacle { ends: [thing; 2], reach: 2 * ITEM_RADIUS })
    }
}

impl PickpocketSwap {
    fn bay_of(&self, thing: Point) -> Option<usize> {
        // With a little to spare, for a thing that lies against the bay's cloth.
        self.bays.iter().position(|&bay| (bay - thing).length() <= self.bay_width / 2 - ITEM_RADIUS + 20)
    }

    /// Whether some decoy could be level with the item in a bay, and again as the item leaves.
    pub(super) fn can_be_level(&self, pocket: &PickpocketPocket) -> bool {
        let deepest = pocket.spine.iter().copied().map(depth).max().unwrap_or_default();
        let meets = |weight: i32, bay| {
            pocket.surplus(bay, bay, weight).abs() <= self.give + (1 + weight) * self.bay_width / 2
        };
        deepest - depth(pocket.bottom()) <= self.give + pocket.slack()
            && self.decoys.iter().any(|decoy| self.bays.iter().any(|&bay| meets(decoy.weight, bay)))
    }
}

/// The decoy in play.
#[derive(Debug, Clone, Copy)]
pub(super) struct Balance {
    chosen: usize,
    /// Its place in the pocket at rest.
    pub decoy: Point,
    /// Its moves since the last tick.
    pub push: Point,
    pub holds_decoy: bool,
}

impl Balance {
    /// The first decoy at the mouth, if `pocket` has any.
    pub fn new(pocket: &PickpocketPocket) -> Option<Self> {
        let decoy = pocket.swap.as_ref()?.start;
        Some(Self { chosen: 0, decoy, push: Point::ZERO, holds_decoy: false })
    }

    pub fn with_decoy(self, chosen: usize, pocket: &PickpocketPocket) -> Option<Self> {
        pocket.swap.as_ref()?.decoys.get(chosen).map(|_| Self { chosen, ..self })
    }

    pub fn feed(&mut self, push: Point, pocket: &PickpocketPocket, item: Point) -> Swept {
        let swept = pocket.sweep(self.decoy, push, pocket.obstacle_at(item).as_slice());
        self.decoy = swept.end;
        swept
    }

    /// How much further from level the weight is than the mark ignores.
    pub fn excess(self, pocket: &PickpocketPocket, item: Point) -> i32 {
        pocket.swap.as_ref().map_or(0, |swap| {
            pocket.surplus(item, self.decoy, swap.decoys[self.chosen].weight).abs() - swap.give
        })
    }

    /// The balance once every move so far has been made.
    pub fn view(
        mut self,
        pocket: &PickpocketPocket,
        item: Point,
        sway: PickpocketSway,
    ) -> Option<PickpocketBalance> {
        let swap = pocket.swap.as_ref()?;
        self.feed(self.push, pocket, item);
        let weight = swap.decoys[self.chosen].weight;
        let surplus = pocket.surplus(item, self.decoy, weight);
        let (held, held_weight, resting) =
            if self.holds_decoy { (self.decoy, weight, item) } else { (item, 1, self.decoy) };
        Some(PickpocketBalance {
            chosen: self.chosen,
            decoy: self.decoy + sway.at(self.decoy),
            holds_decoy: self.holds_decoy,
            tilt: surplus * 100 / swap.give,
            level_between: [-swap.give, swap.give]
                .map(|edge| MOUTH + depth(held) + (edge - surplus) / held_weight),
            parked_in: swap.bay_of(resting),
        })
    }
}
