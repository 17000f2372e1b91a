//! An unguarded museum: a grid of rooms, joined by doorways and furnished.

use super::Brief;
use crate::{
    heist::{
        Cell, Facing, Tile,
        space::{Grid, flood},
    },
    rng::Rng,
};

/// A rectangle of floor, by two of its corners.
#[derive(Debug, Clone, Copy)]
pub(super) struct Room {
    pub first: Cell,
    pub last: Cell,
}

impl Room {
    pub fn contains(self, cell: Cell) -> bool {
        (self.first.0..=self.last.0).contains(&cell.0) && (self.first.1..=self.last.1).contains(&cell.1)
    }

    /// Clockwise.
    pub fn corners(self) -> [Cell; 4] {
        [self.first, Cell(self.last.0, self.first.1), self.last, Cell(self.first.0, self.last.1)]
    }

    /// Any cell that is at least `margin` from the walls.
    pub fn any_cell(self, rng: &mut Rng, margin: i16) -> Cell {
        let mut between =
            |low: i16, high: i16| rng.range((low + margin).into()..=(high - margin).into()) as i16;
        Cell(between(self.first.0, self.last.0), between(self.first.1, self.last.1))
    }
}

pub(super) struct FloorPlan {
    pub tiles: Grid<Tile>,
    pub rooms: Vec<Room>,
    pub doorways: Vec<Cell>,
}

impl FloorPlan {
    pub fn new(rng: &mut Rng, brief: Brief) -> Self {
        let (columns, rows) = (spans(rng, brief, brief.columns), spans(rng, brief, brief.rows));
        let room = |x: &(i16, i16), y: &(i16, i16)| Room { first: Cell(x.0, y.0), last: Cell(x.1, y.1) };
        let rooms = Vec::from_iter(rows.iter().flat_map(|y| columns.iter().map(move |x| room(x, y))));
        let Cell(right, bottom) = rooms[rooms.len() - 1].last;
        let tile = |cell| if rooms.iter().any(|room| room.contains(cell)) { Tile::Floor } else { Tile::Wall };
        let mut plan = Self { tiles: Grid::new(right + 2, bottom + 2, tile), rooms, doorways: Vec::new() };
        plan.join_rooms(rng);
        plan.furnish(rng, brief);
        plan.place_loot(rng, brief);
        plan
    }

    /// Opens a wall wherever it parts two rooms that are not yet joined, and now and then besides.
    fn join_rooms(&mut self, rng: &mut Rng) {
        let mut walls = Vec::new();
        for room in &self.rooms {
            let Cell(x, y) = room.any_cell(rng, 0);
            walls.extend([(Cell(room.last.0 + 1, y), Facing::E), (Cell(x, room.last.1 + 1), Facing::S)]);
        }
        walls.retain(|&(wall, way)| self.tiles.get(wall.step(way)).is_some());
        rng.shuffle(&mut walls);
        for (wall, way) in walls {
            let is_joined =
                self.reach(wall.step(way)).iter().any(|&(cell, _)| cell == wall.step(way.turned(4)));
            if !is_joined || rng.chance(45) {
                self.tiles[wall] = Tile::Floor;
                self.doorways.push(wall);
            }
        }
    }

    /// Furniture keeps off the walls and comes one to a room, so it never cuts the floor in two.
    fn furnish(&mut self, rng: &mut Rng, brief: Brief) {
        for &room in &self.rooms {
            let choices =
                [Tile::Wall, Tile::Wall, Tile::Case, if brief.has_hides { Tile::Hide } else { Tile::Case }];
            self.tiles[room.any_cell(rng, 1)] = choices[rng.below(choices.len())];
        }
    }

    fn place_loot(&mut self, rng: &mut Rng, brief: Brief) {
        let start = self.rooms[self.rooms.len() - 1 - rng.below(brief.columns)].corners()[2 + rng.below(2)];
        self.tiles[start] = Tile::Start;
        let mut taken = vec![start];
        for tile in [Tile::Prize, Tile::Exit].into_iter().chain(std::iter::repeat_n(Tile::Gem, brief.gems)) {
            let cell = self.farthest_from(&taken);
            self.tiles[cell] = tile;
            taken.push(cell);
        }
        if brief.has_lock {
            self.lock_prize(start, taken[1], self.farthest_from(&taken));
        }
    }

    /// Fits a door to every way into the prize's room, if that leaves the key within reach.
    fn lock_prize(&mut self, start: Cell, prize: Cell, key: Cell) {
        let before = self.tiles.clone();
        let Some(room) = self.room_of(prize) else { return };
        for doorway in self.doorways_of(room) {
            self.tiles[doorway] = Tile::Door;
        }
        self.tiles[key] = Tile::Key;
        let outside = self.reach(start);
        let mut needed = self.tiles.cells().filter(|&cell| {
            cell == key || (!room.contains(cell) && matches!(self.tiles[cell], Tile::Exit | Tile::Gem))
        });
        if !needed.all(|cell| outside.iter().any(|&(reached, _)| reached == cell)) {
            self.tiles = before;
        }
    }

    fn farthest_from(&self, taken: &[Cell]) -> Cell {
        let mut gaps = self.tiles.like(|_| u32::MAX);
        for (cell, distance) in taken.iter().flat_map(|&cell| self.reach(cell)) {
            gaps[cell] = gaps[cell].min(distance);
        }
        let free = self
            .tiles
            .cells()
            .filter(|&cell| self.tiles[cell] == Tile::Floor && !self.doorways.contains(&cell));
        free.max_by_key(|&cell| gaps[cell]).expect("there is more floor than loot")
    }

    pub fn find(&self, tile: Tile) -> Option<Cell> {
        self.tiles.cells().find(|&cell| self.tiles[cell] == tile)
    }

    pub fn room_of(&self, cell: Cell) -> Option<Room> {
        self.rooms.iter().copied().find(|room| room.contains(cell))
    }

    pub fn doorways_of(&self, room: Room) -> Vec<Cell> {
        let leads_in = |cell: &Cell| cell.neighbours().into_iter().any(|it| room.contains(it));
        self.doorways.iter().copied().filter(leads_in).collect()
    }

    pub fn wall_up(&mut self, doorway: Cell) {
        self.tiles[doorway] = Tile::Wall;
        self.doorways.retain(|&other| other != doorway);
    }

    /// The wall of `room`, or the pillar in it, from which one faces `spot` this way.
    pub fn wall_behind(&self, room: Room, spot: Cell, facing: Facing) -> Option<Cell> {
        let is_wall = |cell: Cell| self.tiles[cell] == Tile::Wall;
        let mut behind = std::iter::successors(Some(spot), |cell| Some(cell.step(facing.turned(4))));
        behind.find(|&cell| is_wall(cell) || !room.contains(cell)).filter(|&cell| is_wall(cell))
    }

    pub fn distance(&self, from: Cell, to: Cell) -> Option<usize> {
        self.reach(from).into_iter().find(|&(cell, _)| cell == to).map(|(_, steps)| steps as usize)
    }

    fn reach(&self, from: Cell) -> Vec<(Cell, u32)> {
        let mut is_free = self.tiles.like(|cell| self.tiles[cell].is_open());
        flood(from, |cell, _| is_free.get(cell) == Some(&true) && std::mem::take(&mut is_free[cell]))
    }
}

/// The first and last floor cell of each of `count` rooms in a line, with a wall between them.
fn spans(rng: &mut Rng, brief: Brief, count: usize) -> Vec<(i16, i16)> {
    let widest = if count > 2 { 4 } else { 5 } - i32::from(brief.is_compact);
    let mut wall = 0;
    let span = |_| {
        let first = wall + 1;
        wall = first + rng.range((widest - 1).max(3)..=widest) as i16;
        (first, wall - 1)
    };
    (0..count).map(span).collect()
}
