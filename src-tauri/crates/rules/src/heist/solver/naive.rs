//! The wait-and-walk bot, which shows whether a level needs an idea.
//!
//! It picks loot, a key or an exit, and takes a shortest way there, through the shutters or round those
//! that are shut. It times its waits perfectly, and passes the turn on any post. It never throws a coin,
//! and never takes a step that leads away.

use pathfinding::directed::dijkstra::dijkstra_reach;
use rustc_hash::FxHashMap;

use super::{Effort, POLL_EVERY, futures::Futures, moves::Position};
use crate::{
    game::{Fault, Rules, Stop},
    heist::{
        Cell, Heist, Level, Tile,
        museum::Museum,
        space::{Distances, distances},
    },
};

impl Level {
    /// The most stars that waiting and walking earn in one run, if the search can tell.
    pub fn naive_stars(&self, effort: Effort, stop: Stop) -> Result<Option<u32>, Fault> {
        let heist = Heist::start(self)?;
        let museum = &*heist.museum;
        let exits = Vec::from_iter(museum.tiles.cells().filter(|&cell| museum.tiles[cell] == Tile::Exit));
        let mut bot =
            Bot { museum, futures: Futures::new(museum), exits, ways: FxHashMap::default(), weight: 0 };
        let first = (Position::of(&heist, &mut bot.futures), None);
        let is_too_large = std::cell::Cell::new(false);
        let reached = dijkstra_reach(&first, |&(position, goal)| {
            let moves = bot.moves(position, goal);
            // A step meets about one new position, and a choice one for each goal. Each costs double here.
            bot.weight += 2 * if goal.is_some() { 1 } else { moves.len() };
            is_too_large.set(bot.weight + bot.futures.weight() > effort.0);
            moves
        });
        let mut stars = 0;
        for (round, item) in reached.enumerate() {
            let (position, _) = item.node;
            if position.crew().is_out(museum) {
                stars = stars.max(museum.stars(position.bag, item.total_cost).count());
                // Whatever comes later is slower.
                if position.is_won(museum, museum.loot()) {
                    break;
                }
            }
            if is_too_large.get() || (round.is_multiple_of(POLL_EVERY) && stop()) {
                return Ok(None);
            }
        }
        Ok(Some(stars))
    }
}

/// A position, and where the bot is heading once it has chosen.
type Heading = (Position, Option<Cell>);

struct Bot<'a> {
    museum: &'a Museum,
    futures: Futures<'a>,
    exits: Vec<Cell>,
    /// The steps to a goal, with these doors and shutters closed.
    ways: FxHashMap<(Cell, u64, u64), Distances>,
    /// The memory in use beside the futures, counted in positions.
    weight: usize,
}

impl Bot<'_> {
    /// Each with the ticks that it takes.
    fn moves(&mut self, now: Position, goal: Option<Cell>) -> Vec<(Heading, u32)> {
        let museum = self.museum;
        if now.crew().is_out(museum) {
            return Vec::new();
        }
        let Some(goal) = goal else { return self.goals(now).map(|goal| ((now, Some(goal)), 0)).collect() };
        let mut moves = Vec::from_iter(now.swapped(museum).map(|next| ((next, None), 0)));
        for cell in now.cells() {
            if (cell == now.at || self.leads_to(goal, now, cell))
                && let Some(next) = now.stepped(museum, &mut self.futures, cell)
            {
                let goes_on = cell != goal && next.waiting == now.waiting;
                moves.push(((next, goes_on.then_some(goal)), 1));
            }
        }
        moves
    }

    /// An exit counts while it is locked too, as one thief may wait near it for the other.
    fn goals(&self, now: Position) -> impl Iterator<Item = Cell> {
        let masks = self.museum.masks;
        let is_leaving = now.waiting.is_some() || now.crew().thief.has(masks.prizes);
        let things = self.museum.places((self.museum.loot() | masks.keys) & !now.bag);
        things.into_iter().chain(self.exits.iter().copied().filter(move |_| is_leaving))
    }

    fn leads_to(&mut self, goal: Cell, now: Position, cell: Cell) -> bool {
        let museum = self.museum;
        let locked = museum.masks.doors & !now.bag;
        let has_key = now.crew().thief.keys(museum) > 0;
        let doors = [locked, if has_key { 0 } else { locked }];
        let shutters = [self.futures.get(now.moment).mains.shut, 0];
        doors.into_iter().flat_map(|doors| shutters.map(|shut| (doors, shut))).any(|(doors, shut)| {
            let is_open = |cell| {
                museum.tiles.holds(cell, |tile| !tile.is_solid())
                    && (museum.bit(cell) & doors) | (museum.fittings.shutter_bit(cell) & shut) == 0
            };
            let way = self.ways.entry((goal, doors, shut)).or_insert_with(|| {
                let way = distances(goal, u32::MAX, is_open);
                self.weight += way.len() / 4;
                way
            });
            way.get(&cell).zip(way.get(&now.at)).is_some_and(|(then, now)| then < now)
        })
    }
}
