//! What a kind of watcher must say for itself: [`Settings`] in a level, and [`Behaviour`] in play.

use std::{
    fmt::{self, Debug, Display},
    panic::RefUnwindSafe,
};

use caper_messages::{Message, msg};

use super::{Watch, Watcher, WatcherSettings, walker::Walker};
use crate::{
    game::Fault,
    heist::{
        Advice, Cell, Dog, Problem, Router, Tile, Wiring, fittings::Fittings, museum::Museum,
        security::Security, space::Grid, words::Words,
    },
};

/// A watcher as a level holds it. It may be faulty. It displays as its line of text, after the colon.
pub(in crate::heist) trait Settings: Display {
    /// Reads what it displays.
    fn read(words: &mut Words) -> Result<Self, Fault>
    where
        Self: Sized;

    /// What the editor's tool makes of a stroke: it adds to `list`, or changes the one that it starts on.
    fn place(list: &mut Vec<Self>, tiles: &Grid<Tile>, stroke: &[Cell]) -> Result<(), Fault>
    where
        Self: Sized;

    /// Refuses what is too large even for a draft.
    fn check_limits(&self) -> Result<(), Fault> {
        Ok(())
    }

    /// Checks it against the map, and works out all that never changes.
    fn prepare(&self, site: &mut Site) -> Result<Box<dyn Behaviour>, Problem>;

    /// Adds it to `watch` as the editor draws it while it is faulty: in its place, and blind.
    fn show_faulty(&self, museum: &Museum, watch: &mut Watch);

    /// Its entry in a scene's patrols while it is faulty, if its kind has one.
    fn faulty_patrol(&self) -> Option<Vec<Cell>> {
        None
    }

    /// Whether the eraser finds it on `cell`.
    fn covers(&self, cell: Cell) -> bool;

    /// What it lies over and under, where several things share a cell.
    fn layer(&self) -> Layer {
        Layer::Lookout
    }

    /// The cells that place it, which move when the map is resized.
    fn anchors(&mut self) -> Vec<&mut Cell>;

    /// How far it sees, if it has eyes that a job can sharpen.
    fn sight_mut(&mut self) -> Option<&mut u8> {
        None
    }

    /// When it works, if it is of a kind that can be wired.
    fn wiring_mut(&mut self) -> Option<&mut Wiring> {
        None
    }
}

/// From the top down, which is the order in which the editor's eraser takes them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::heist) enum Layer {
    /// A guard, a camera or a laser.
    Lookout,
    /// Whatever else stands or hangs on a cell.
    Figure,
    /// Set into the floor, one to a cell.
    Fitting,
    /// Spread under the map's tiles.
    Area,
}

/// Where a watcher is being set up.
pub(in crate::heist) struct Site<'a> {
    /// What its problems call it.
    pub name: Message,
    pub tiles: &'a Grid<Tile>,
    pub router: &'a Router,
    /// Its place in [`Security::walkers`], if it walks.
    pub slot: usize,
    /// A bit for each circuit that something in the level can make live.
    pub circuits: u8,
    /// The sound dogs so far. A dog adds itself.
    pub dogs: &'a mut Vec<Dog>,
    /// Likewise.
    pub fittings: &'a mut Fittings,
}

/// A watcher in play. It never changes: whatever does is in [`Security`], which the solver searches.
pub(in crate::heist) trait Behaviour: Debug + Send + Sync + RefUnwindSafe {
    /// Whether it catches a thief on `cell`.
    fn sees(&self, _museum: &Museum, _now: &Security, _cell: Cell) -> bool {
        false
    }

    /// Adds it to `watch`, with exactly the cells that it sees.
    fn show(&self, museum: &Museum, now: &Security, watch: &mut Watch);

    /// What would have saved a thief whom it caught on `cell`.
    fn advice(&self, _museum: &Museum, _now: &Security, _cell: Cell, _bumped: bool) -> Advice {
        Advice::Wait
    }

    /// The ticks after which it repeats, if it goes by [`Security::clock`].
    fn cycle(&self) -> u32 {
        1
    }

    /// How it starts, if it walks. One that walks also hears coins, and catches a thief whom it meets.
    fn walker(&self) -> Option<Walker> {
        None
    }

    /// Its walker one tick later. `heard` is a coin that it is the nearest to hear.
    fn step(&self, _museum: &Museum, _now: &Security, walker: Walker, _heard: Option<Cell>) -> Walker {
        walker
    }

    /// The cells that it walks while it is calm.
    fn patrol(&self) -> Option<Vec<Cell>> {
        None
    }

    /// The cells that it walks once the alarm rings, if its kind has a patrol. Empty if it keeps to that.
    fn alarm_patrol(&self) -> Option<Vec<Cell>> {
        None
    }
}

/// Stands in for a draft's faulty watcher, so that the others keep their indices.
#[derive(Debug)]
pub(in crate::heist) struct Faulty(pub WatcherSettings);

impl Behaviour for Faulty {
    fn show(&self, museum: &Museum, _: &Security, watch: &mut Watch) {
        self.0.get().show_faulty(museum, watch);
    }

    fn patrol(&self) -> Option<Vec<Cell>> {
        self.0.get().faulty_patrol()
    }

    fn alarm_patrol(&self) -> Option<Vec<Cell>> {
        self.patrol().map(|_| Vec::new())
    }
}

/// A level's watchers of one kind, whichever that is.
pub(in crate::heist) trait List {
    fn count(&self) -> usize;
    fn read(&mut self, words: &mut Words) -> Result<(), Fault>;
    fn place(&mut self, tiles: &Grid<Tile>, stroke: &[Cell]) -> Result<(), Fault>;
    fn remove(&mut self, index: usize) -> Result<(), Fault>;
}

impl<T: Settings> List for Vec<T> {
    fn count(&self) -> usize {
        self.len()
    }

    fn read(&mut self, words: &mut Words) -> Result<(), Fault> {
        T::read(words).map(|watcher| self.push(watcher))
    }

    fn place(&mut self, tiles: &Grid<Tile>, stroke: &[Cell]) -> Result<(), Fault> {
        T::place(self, tiles, stroke)
    }

    fn remove(&mut self, index: usize) -> Result<(), Fault> {
        existing(self, index)?;
        Vec::remove(self, index);
        Ok(())
    }
}

pub(in crate::heist) fn existing<T>(list: &mut [T], index: usize) -> Result<&mut T, Fault> {
    list.get_mut(index).ok_or_else(|| msg!("heist-edit-gone").into())
}

impl Watcher {
    pub(in crate::heist) fn name(self) -> Message {
        let (kind, index) = self.kind_and_index();
        msg!("heist-level-watcher", kind = <&str>::from(kind), number = index + 1)
    }
}

impl Display for Watcher {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(&self.name(), out)
    }
}
