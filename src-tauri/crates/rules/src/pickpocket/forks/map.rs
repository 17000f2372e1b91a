//! A pocket as a small graph. Its nodes are the junctions, and the places to wait beside each fold.

use super::protocol::PickpocketForks;
use crate::pickpocket::{
    PickpocketPocket,
    bot::{self, WAYPOINT_GAP},
    geometry::{self, Point},
    pocket::{ITEM_RADIUS, MOUTH},
};

/// How far from a fold a careful hand waits.
const BERTH: i32 = ITEM_RADIUS + 270;

/// A stretch of the spine or of a way, in one direction.
#[derive(Debug, Clone, Copy)]
pub(super) struct Link {
    pub to: usize,
    /// The index of the fold across it.
    pub fold: Option<usize>,
    /// The index of its way, unless it is on the spine.
    way: Option<usize>,
    /// How far along that it starts and ends.
    span: [i32; 2],
}

impl Link {
    pub fn length(self) -> i32 {
        (self.span[1] - self.span[0]).abs()
    }

    /// The points to steer for, the nearest last.
    pub fn stroke(self, pocket: &PickpocketPocket, forks: &PickpocketForks) -> Vec<Point> {
        let ([start, end], steps) = (self.span, self.length() / WAYPOINT_GAP + 1);
        let distances = (0..=steps).map(|step| end + (start - end) * step / steps);
        match self.way {
            Some(way) => {
                distances.filter_map(|it| Some(geometry::along(&forks.ways[way].spine, it)?.0)).collect()
            }
            None => {
                let route = bot::route(pocket);
                distances
                    .filter_map(|it| route.get((it / WAYPOINT_GAP) as usize).or(route.last()))
                    .copied()
                    .collect()
            }
        }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Map {
    /// The links that leave each node.
    pub links: Vec<Vec<Link>>,
}

impl Map {
    pub const OUT: usize = 0;
    pub const BOTTOM: usize = 1;

    pub fn of(pocket: &PickpocketPocket, forks: &PickpocketForks) -> Self {
        let mut map = Self { links: vec![Vec::new(); 2] };
        // A little above the mouth, so that a hand that gets there is surely out.
        let out = MOUTH - pocket.spine[0].1 - 300;
        let mut junctions = vec![(out, Self::OUT), (geometry::length_of(&pocket.spine), Self::BOTTOM)];
        for (index, way) in forks.ways.iter().enumerate() {
            let [first, last] = [way.spine[0], way.spine[way.spine.len() - 1]].map(|end| {
                let node = map.add_node();
                junctions.push((geometry::nearest(&pocket.spine, end).1, node));
                node
            });
            map.add_way(forks, index, first, last);
        }
        junctions.sort_unstable();
        junctions.array_windows().for_each(|&[from, to]| map.join(from, to, None, None));
        map
    }

    fn add_way(&mut self, forks: &PickpocketForks, way: usize, first: usize, last: usize) {
        let spine = &forks.ways[way].spine;
        let length = geometry::length_of(spine);
        let folds = forks.folds.iter().enumerate().filter(|(_, fold)| fold.way == way);
        let mut folds = Vec::from_iter(folds.map(|(index, fold)| {
            (geometry::nearest(spine, (fold.ends[0] + fold.ends[1]).scaled(1, 2)).1, index)
        }));
        folds.sort_unstable();
        let mut from = (0, first);
        for (distance, fold) in folds {
            let [before, after] =
                [-BERTH, BERTH].map(|by| ((distance + by).clamp(from.0, length), self.add_node()));
            self.join(from, before, Some(way), None);
            self.join(before, after, Some(way), Some(fold));
            from = after;
        }
        self.join(from, (length, last), Some(way), None);
    }

    fn add_node(&mut self) -> usize {
        self.links.push(Vec::new());
        self.links.len() - 1
    }

    /// Links two nodes both ways. Each comes with its distance along the spine or the way.
    fn join(&mut self, one: (i32, usize), other: (i32, usize), way: Option<usize>, fold: Option<usize>) {
        for (from, to) in [(one, other), (other, one)] {
            self.links[from.1].push(Link { to: to.1, fold, way, span: [from.0, to.0] });
        }
    }
}
