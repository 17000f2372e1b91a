//! A level, checked and made ready to play: all that stays the same from tick to tick.

use std::sync::OnceLock;

use caper_messages::{Message, msg};

use super::{
    Cell, Circuit, Dog, Level, Look, Problem, Router, Tile, Watcher, check,
    fittings::Fittings,
    security::Security,
    sight::is_clear,
    space::{Distances, Grid, distances},
    watchers::{
        hound::Scents,
        interface::{Behaviour, Faulty, Site},
    },
};
use crate::game::{Fault, Stars};

/// How far a coin flies, as the crow does.
const THROW: u8 = 5;
/// How far its noise carries along the floor.
const EARSHOT: u32 = 6;

#[derive(Debug)]
pub(super) struct Museum {
    pub tiles: Grid<Tile>,
    pub start: Cell,
    pub partner: Option<Cell>,
    /// Loot, keys and doors, in the order of their bits in a bag.
    pub things: Vec<Cell>,
    pub masks: Masks,
    pub watchers: Vec<(Watcher, Box<dyn Behaviour>)>,
    /// The indices of the watchers that walk.
    pub walkers: Vec<usize>,
    pub dogs: Vec<Dog>,
    pub scents: Scents,
    pub fittings: Fittings,
    /// The ticks after which all that go by the clock repeat together.
    pub cycle: u32,
    /// Over the floor that guards walk.
    pub router: Router,
    pub coins: u8,
    pub par: Option<u32>,
    pub getaway: Option<u32>,
    pub look: Look,
    bits: Grid<u64>,
    targets: Grid<OnceLock<Vec<Cell>>>,
    earshots: Grid<OnceLock<Distances>>,
}

/// The bits of each kind of thing.
#[derive(Debug, Clone, Copy)]
pub(super) struct Masks {
    pub prizes: u64,
    pub gems: u64,
    pub keys: u64,
    /// Those that take a key from the map.
    pub doors: u64,
    /// The door whose key the thief brings with him.
    pub pass: u64,
}

impl Museum {
    pub fn new(level: &Level) -> Result<Self, Fault> {
        let (museum, problems) = Self::lenient(read_within_limits(level)?, level);
        problems.into_iter().next().map_or(Ok(museum), |problem| Err(problem.into()))
    }

    /// Blinds whatever is faulty and lists it, so that the editor can still draw it.
    pub fn lenient(tiles: Grid<Tile>, level: &Level) -> (Self, Vec<Problem>) {
        let router = Router::over(tiles.like(|cell| tiles[cell].is_open()));
        let (mut watchers, mut walkers, mut problems) = (Vec::new(), Vec::new(), check::map(&tiles));
        let (mut dogs, mut fittings) = (Vec::new(), Fittings::default());
        let circuits = circuits_worked(level);
        for (id, settings) in level.watchers() {
            let mut site = Site {
                name: id.name(),
                tiles: &tiles,
                router: &router,
                slot: walkers.len(),
                circuits,
                dogs: &mut dogs,
                fittings: &mut fittings,
            };
            let watcher = settings.get().prepare(&mut site).unwrap_or_else(|problem| {
                problems.push(Problem { watcher: Some(id), ..problem });
                Box::new(Faulty(settings))
            });
            walkers.extend(watcher.walker().map(|_| watchers.len()));
            watchers.push((id, watcher));
        }

        let locked_exit = level.pass.filter(|&at| tiles.get(at) == Some(&Tile::Exit));
        let things = tiles.cells().filter(|&cell| tiles[cell].is_thing()).chain(locked_exit);
        let things = Vec::from_iter(things.take(check::MOST_THINGS));
        let mut bits = tiles.like(|_| 0);
        things.iter().enumerate().for_each(|(index, &cell)| bits[cell] = 1 << index);
        let mask = |tile| things.iter().filter(|&&cell| tiles[cell] == tile).map(|&cell| bits[cell]).sum();
        let [prizes, gems, keys, doors, exits] =
            [Tile::Prize, Tile::Gem, Tile::Key, Tile::Door, Tile::Exit].map(mask);
        let pass = level.pass.and_then(|at| bits.get(at)).map_or(0, |bit| bit & (doors | exits));
        let find = |tile| tiles.cells().find(|&cell| tiles[cell] == tile);
        let museum = Self {
            start: find(Tile::Start).unwrap_or(Cell(0, 0)),
            partner: find(Tile::Partner),
            masks: Masks { prizes, gems, keys, doors: doors & !pass, pass },
            cycle: watchers.iter().map(|(_, watcher)| watcher.cycle()).fold(1, common_cycle),
            coins: level.coins,
            par: level.par,
            getaway: level.getaway,
            look: level.look(),
            targets: tiles.like(|_| OnceLock::new()),
            earshots: tiles.like(|_| OnceLock::new()),
            tiles,
            things,
            bits,
            watchers,
            walkers,
            dogs,
            scents: Scents::default(),
            fittings,
            router,
        };
        if problems.is_empty() {
            problems.extend(museum.watched_start());
        }
        (museum, problems)
    }

    fn watched_start(&self) -> Option<Problem> {
        let first = Security::new(self);
        self.starts().find_map(|at| {
            let watcher = first.watcher_of(self, at);
            let text = msg!("heist-level-start-watched", name = watcher?.name(), at);
            Some(Problem { watcher, ..Problem::at(at, text) })
        })
    }

    /// Where the thief begins, and then his partner.
    pub fn starts(&self) -> impl Iterator<Item = Cell> {
        [self.start].into_iter().chain(self.partner)
    }

    /// The bit of the thing on `cell`, or 0.
    pub fn bit(&self, cell: Cell) -> u64 {
        self.bits[cell]
    }

    pub fn loot(&self) -> u64 {
        self.masks.prizes | self.masks.gems
    }

    /// What an escape with this bag earns.
    pub fn stars(&self, bag: u64, ticks: u32) -> Stars {
        let has_all = bag & self.loot() == self.loot();
        Stars([true, has_all, self.par.map_or(has_all, |par| ticks <= par)])
    }

    /// Where the things with these bits are.
    pub fn places(&self, mask: u64) -> Vec<Cell> {
        self.things.iter().copied().filter(|&cell| self.bit(cell) & mask != 0).collect()
    }

    pub fn tile_rows(&self) -> Vec<Vec<Tile>> {
        self.tiles.rows().map(Vec::from).collect()
    }

    pub fn patrols(&self) -> Vec<Vec<Cell>> {
        self.watchers.iter().filter_map(|(_, watcher)| watcher.patrol()).collect()
    }

    pub fn alarm_patrols(&self) -> Vec<Vec<Cell>> {
        self.watchers.iter().filter_map(|(_, watcher)| watcher.alarm_patrol()).collect()
    }

    /// Why a coin cannot go from one cell to another, if it cannot.
    pub fn bad_throw(&self, from: Cell, to: Cell) -> Option<Message> {
        let (right, down) = from.offset_to(to);
        if !self.tiles.holds(to, Tile::is_open) {
            Some(msg!("heist-throw-needs-floor"))
        } else if right * right + down * down > i32::from(THROW).pow(2) {
            Some(msg!("heist-throw-too-far"))
        } else if from == to {
            Some(msg!("heist-throw-at-self"))
        } else {
            (!is_clear(&self.tiles, from, to)).then(|| msg!("heist-throw-blocked"))
        }
    }

    /// Where a coin can land.
    pub fn targets(&self, from: Cell) -> &[Cell] {
        self.targets[from]
            .get_or_init(|| from.around(THROW).filter(|&to| self.bad_throw(from, to).is_none()).collect())
    }

    /// The cells that a noise reaches, with their distances along the floor.
    pub fn earshot(&self, noise: Cell) -> &Distances {
        self.earshots[noise]
            .get_or_init(|| distances(noise, EARSHOT, |cell| self.tiles.holds(cell, Tile::is_open)))
    }

    /// [`Museum::earshot`] as rings of cells, from the inside out.
    pub fn rings(&self, noise: Cell) -> Vec<Vec<Cell>> {
        let heard = self.earshot(noise);
        let ring = |distance| {
            noise.around(EARSHOT as u8).filter(|cell| heard.get(cell) == Some(&distance)).collect()
        };
        (0..=EARSHOT).map(ring).take_while(|ring: &Vec<_>| !ring.is_empty()).collect()
    }
}

/// The map of a level that is within the limits, which even a draft must be.
pub(super) fn read_within_limits(level: &Level) -> Result<Grid<Tile>, Fault> {
    level.watchers().try_for_each(|(id, _)| {
        let (kind, index) = id.kind_and_index();
        check::count(index + 1, kind.into())
    })?;
    check::tiles(&level.rows, |row| msg!("heist-level-row", row))
}

/// A bit for each circuit that something can make live.
fn circuits_worked(level: &Level) -> u8 {
    let switches =
        level.levers.iter().map(|lever| lever.circuit).chain(level.plates.iter().map(|plate| plate.circuit));
    switches.chain(level.alarms.first().map(|_| Circuit::Alarm)).fold(0, |bits, circuit| bits | circuit.bit())
}

/// The least common multiple, or a cycle longer than any run.
fn common_cycle(a: u32, b: u32) -> u32 {
    let (mut divisor, mut rest) = (a, b);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    if a == u32::MAX { a } else { (a / divisor).saturating_mul(b) }
}
