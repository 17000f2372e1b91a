//! The search's estimate: the steps left if nobody were watching.

use pathfinding::directed::dijkstra::dijkstra_reach;
use rustc_hash::FxHashMap;

use crate::heist::{Cell, museum::Museum, space::Grid, thief::Thief};

/// Each thing that is tracked doubles the tables. This bounds their cells in all.
const MOST_CELLS: usize = 200_000;

/// Each bit of `mask` by itself, the lowest first.
pub(super) fn bits(mask: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).map(move |index| mask & 1 << index).filter(|&bit| bit != 0)
}

pub(super) struct Unguarded<'a> {
    museum: &'a Museum,
    wanted: u64,
    /// The other things count as taken or unlocked already, which can only lower the estimate.
    tracked: u64,
    /// For each bag, the steps left from each cell.
    tables: FxHashMap<u64, Grid<Option<u32>>>,
}

impl<'a> Unguarded<'a> {
    pub fn new(museum: &'a Museum, wanted: u64) -> Self {
        let room = (MOST_CELLS / museum.tiles.cells().count()).ilog2();
        // Keys and doors make sense only all together.
        let locks = museum.masks.keys | museum.masks.doors;
        let groups = bits(museum.masks.prizes).chain([locks]).chain(bits(wanted));
        let tracked =
            groups.fold(
                0,
                |tracked: u64, group| {
                    if (tracked | group).count_ones() <= room { tracked | group } else { tracked }
                },
            );
        Self { museum, wanted, tracked, tables: FxHashMap::default() }
    }

    /// `None` if even an empty museum could not be left from here.
    pub fn ticks_left(&mut self, thief: Thief) -> Option<u32> {
        let bag = thief.bag | !self.tracked;
        if let Some(table) = self.tables.get(&bag) {
            return table[thief.at];
        }
        let table = self.table(bag);
        self.tables.entry(bag).or_insert(table)[thief.at]
    }

    /// Works backwards from the exits, and from each thing that can be taken next.
    fn table(&mut self, bag: u64) -> Grid<Option<u32>> {
        let museum = self.museum;
        let mut ends = Vec::new();
        for at in museum.tiles.cells() {
            let thief = Thief { at, bag };
            if thief.is_out(museum) && thief.has(self.wanted) {
                ends.push((Some(at), 0));
            } else if let Some(richer) = thief.moved(museum, at).filter(|richer| richer.bag != bag) {
                ends.extend(self.ticks_left(richer).map(|ticks| (Some(at), ticks)));
            }
        }
        let can_stand = |at: Cell| {
            let thief = Thief { at, bag };
            thief.moved(museum, at) == Some(thief)
        };
        let earlier = |cell: &Option<Cell>| match cell {
            None => ends.clone(),
            Some(cell) => {
                cell.neighbours().into_iter().filter(|&at| can_stand(at)).map(|at| (Some(at), 1)).collect()
            }
        };
        let mut table = museum.tiles.like(|_| None);
        for reached in dijkstra_reach(&None, earlier) {
            if let Some(cell) = reached.node {
                table[cell] = Some(reached.total_cost);
            }
        }
        table
    }
}
