//! What a level of a variety is built round: a barred room, and something that opens it.

use super::floor_plan::{FloorPlan, Room};
use crate::{
    heist::{
        Blackout, Camera, Cell, Circuit, Dog, Facing, Guard, Laser, Level, Lever, Plate, Shutter, Tile,
        Wiring, level::rows_of,
    },
    rng::Rng,
};

/// What keeps a thief from a room until a circuit is live.
#[derive(Debug, Clone, Copy)]
pub(super) enum Bar {
    Shutters,
    Lasers,
    /// A camera that never looks away from the goal, and lights that can be put out.
    Floodlight,
    /// Shutters that fall when the alarm rings.
    Lockdown,
}

/// What makes a circuit live.
#[derive(Debug, Clone, Copy)]
pub(super) enum Opener {
    Lever,
    /// A plate that stays down for just long enough.
    Timer,
    /// A plate near a guard, and a coin.
    Lure,
    /// A plate beside a hiding place, on which a dog can be left.
    Kennel,
    /// A plate that only a second thief can keep down.
    Hold,
    /// Two such plates, one of them inside, so that each thief lets the other through.
    Relay,
}

/// A level under construction. Each step gives `None` if the floor has no place for it.
pub(super) struct Builder<'a> {
    pub rng: &'a mut Rng,
    pub floor: FloorPlan,
    pub level: Level,
}

impl Builder<'_> {
    /// The level as it stands.
    pub fn level(&self) -> Level {
        Level { rows: rows_of(&self.floor.tiles), ..self.level.clone() }
    }

    /// Bars the room that holds `goal`, and adds what opens it.
    pub fn bar(&mut self, goal: Tile, bar: Bar, opener: Opener, circuit: Circuit) -> Option<()> {
        let goal = self.floor.find(goal)?;
        let start = self.floor.find(Tile::Start)?;
        let room = self.floor.room_of(goal).filter(|room| !room.contains(start))?;
        let doorways = self.floor.doorways_of(room);
        let unless = Wiring { when: None, unless: Some(circuit) };
        match bar {
            Bar::Shutters => self.shut(&doorways, unless),
            Bar::Lockdown => self.shut(&doorways, Wiring { when: Some(Circuit::Alarm), ..unless }),
            Bar::Lasers => self.level.lasers.extend(doorways.iter().map(|&at| Laser {
                off: 0,
                wiring: unless,
                ..Laser::between(at, at)
            })),
            Bar::Floodlight => self.floodlight(room, goal, circuit)?,
        }
        self.open(room, goal, opener, circuit)
    }

    /// Lays a dog in the only way that it leaves to the prize.
    pub fn add_dog(&mut self) -> Option<()> {
        let room = self.floor.room_of(self.floor.find(Tile::Prize)?)?;
        let doorways = self.floor.doorways_of(room);
        let &at = self.rng.pick(&doorways)?;
        doorways.into_iter().filter(|&other| other != at).for_each(|other| self.floor.wall_up(other));
        self.level.dogs.push(Dog { stride: self.rng.range(1..=3) as u8, ..Dog::sleeping(at) });
        Some(())
    }

    pub fn add_partner(&mut self) -> Option<()> {
        let start = self.floor.find(Tile::Start)?;
        let at = self.free_cell(|cell| cell.manhattan(start) <= 2)?;
        self.floor.tiles[at] = Tile::Partner;
        Some(())
    }

    fn shut(&mut self, doorways: &[Cell], wiring: Wiring) {
        self.level.shutters.extend(doorways.iter().map(|&at| Shutter { at, wiring }));
    }

    fn floodlight(&mut self, room: Room, goal: Cell, circuit: Circuit) -> Option<()> {
        let facing = *self.rng.pick(&Facing::STRAIGHT)?;
        let at = self.floor.wall_behind(room, goal, facing).filter(|wall| wall.manhattan(goal) > 1)?;
        self.level.cameras.push(Camera { looks: vec![facing], sight: 5, ..Camera::sweeping(at, facing) });
        let wiring = Wiring { when: Some(circuit), unless: None };
        self.level.blackouts.push(Blackout { from: room.first, to: room.last, wiring });
        Some(())
    }

    fn open(&mut self, room: Room, goal: Cell, opener: Opener, circuit: Circuit) -> Option<()> {
        let doorways = self.floor.doorways_of(room);
        let is_apart =
            |cell: Cell| !room.contains(cell) && doorways.iter().all(|way| way.manhattan(cell) > 2);
        let at = self.free_cell(is_apart)?;
        let mut plate = Plate { at, circuit, hold: 0 };
        match opener {
            Opener::Lever => {
                self.level.levers.push(Lever { at, circuit });
                return Some(());
            }
            Opener::Timer => plate.hold = self.floor.distance(at, goal)? as u8 + 8,
            Opener::Lure => {
                let post = self.free_cell(|cell| (2..=3).contains(&cell.manhattan(at)))?;
                self.level
                    .guards
                    .push(Guard { sight: 2, ..Guard::standing(post, vec![Facing::towards(post, at)]) });
                self.level.coins += 1;
            }
            Opener::Kennel => {
                let hide = self.free_cell(|cell| cell.manhattan(at) == 2)?;
                self.floor.tiles[hide] = Tile::Hide;
            }
            Opener::Hold => {}
            Opener::Relay => {
                let inside = self.free_cell(|cell| room.contains(cell))?;
                self.level.plates.push(Plate { at: inside, ..plate });
            }
        }
        self.level.plates.push(plate);
        Some(())
    }

    /// Any plain cell of a room that has no switch yet.
    fn free_cell(&mut self, is_wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        let Self { floor, level, .. } = &*self;
        let is_free = |&cell: &Cell| {
            floor.tiles[cell] == Tile::Floor
                && floor.room_of(cell).is_some()
                && !level.levers.iter().any(|lever| lever.at == cell)
                && !level.plates.iter().any(|plate| plate.at == cell)
        };
        let cells = Vec::from_iter(floor.tiles.cells().filter(is_free).filter(|&cell| is_wanted(cell)));
        self.rng.pick(&cells).copied()
    }
}
