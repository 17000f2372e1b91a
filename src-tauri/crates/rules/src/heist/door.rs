//! Fits a level with a locked door, for a key that was lifted earlier in a job.
//!
//! The door stops nobody who carries that key. It does stop guards, sight and noise, so it goes where the
//! level stays the puzzle that it was. Across an exit it stops none of those, so that place suits any map.

use caper_messages::msg;
use rustc_hash::FxHashSet;

use super::{
    Cell, Effort, Facing, Heist, Level, Plan, Tile,
    check::MOST_THINGS,
    level::rows_of,
    museum::Museum,
    security::Security,
    solver::Act,
    space::{Grid, flood},
};
use crate::{
    game::{Fault, Rules, Status, Stop},
    run::Play,
};

/// The ticks over which two levels' watched cells are compared.
const SAMPLE: usize = 64;
/// How many doorways are tried, which bounds the work on a large map.
const MOST_DOORWAYS: usize = 24;

/// It takes a doorway that cannot be avoided, or else builds a booth round the prize, or else takes any
/// doorway on the way, or else bars the exit.
pub(super) fn fit(level: &Level, stop: Stop) -> Result<Level, Fault> {
    let museum = Museum::new(level)?;
    if museum.masks.pass != 0 {
        return Ok(level.clone());
    }
    if !level.has_room_for_door() {
        return Err(Fault::new(msg!("jobs-no-room-for-door")));
    }
    let plan = level.solve(Effort::FULL, stop)?.plan();
    let exit = match plan.as_ref().and_then(|plan| plan.acts.last()) {
        Some(&Act::Go(exit)) => Some(exit),
        _ => museum.tiles.cells().find(|&at| museum.tiles[at] == Tile::Exit),
    };
    let indoors = plan.and_then(|plan| Site { level, museum, plan, stop }.fitted());
    Ok(indoors.unwrap_or_else(|| Level { pass: exit, ..level.clone() }))
}

impl Level {
    /// Whether a job can give it a door, which counts towards the limit on things. This takes no search.
    pub fn has_room_for_door(&self) -> bool {
        Museum::new(self).is_ok_and(|museum| museum.masks.pass != 0 || museum.things.len() < MOST_THINGS)
    }
}

struct Site<'a> {
    level: &'a Level,
    museum: Museum,
    /// How the level is won without the door.
    plan: Plan,
    stop: Stop<'a>,
}

impl Site<'_> {
    fn fitted(&self) -> Option<Level> {
        let (needed, spare): (Vec<_>, Vec<_>) =
            self.doorways().into_iter().partition(|&at| self.is_needed(at));
        let hung = |doorways: &[Cell]| {
            let fitted = Vec::from_iter(doorways.iter().filter_map(|&at| self.hung(at)));
            fitted.iter().find(|level| self.is_watched_alike(level)).or(fitted.first()).cloned()
        };
        hung(&needed).or_else(|| self.booth()).or_else(|| hung(&spare))
    }

    /// Those that the plan passes: first on the way in, from the prize backwards, and then on the way out.
    fn doorways(&self) -> Vec<Cell> {
        let tiles = &self.museum.tiles;
        let steps =
            self.plan.acts.iter().filter_map(|act| if let Act::Go(at) = act { Some(*at) } else { None });
        let way = Vec::from_iter(steps);
        let (inwards, outwards) =
            way.split_at(way.iter().position(|&at| tiles[at] == Tile::Prize).unwrap_or(0));
        let is_jamb = |at: Cell, side| tiles.get(at.step(side)).is_none_or(|tile| tile.is_solid());
        let is_doorway = |&at: &Cell| {
            let sides = [[Facing::N, Facing::S], [Facing::E, Facing::W]];
            self.is_free(at) && sides.iter().any(|pair| pair.iter().all(|&side| is_jamb(at, side)))
        };
        let mut seen = FxHashSet::default();
        let cells = inwards.iter().rev().chain(outwards).copied();
        cells.filter(is_doorway).filter(|&at| seen.insert(at)).take(MOST_DOORWAYS).collect()
    }

    fn is_free(&self, at: Cell) -> bool {
        self.museum.tiles.get(at) == Some(&Tile::Floor) && !self.museum.fittings.is_taken(at)
    }

    /// Whether a wall on `door` would cut the thieves off from a prize, or from every exit.
    fn is_needed(&self, door: Cell) -> bool {
        let (tiles, mut reached) = (&self.museum.tiles, FxHashSet::default());
        for start in self.museum.starts() {
            flood(start, |at, _| {
                at != door && tiles.holds(at, |tile| !tile.is_solid()) && reached.insert(at)
            });
        }
        self.museum.places(self.museum.masks.prizes).iter().any(|prize| !reached.contains(prize))
            || reached.iter().all(|&at| tiles[at] != Tile::Exit)
    }

    /// The level with its door on `at`, if the guards keep their rounds and the plan wins as well as it did.
    fn hung(&self, at: Cell) -> Option<Level> {
        let fitted = self.with_door(self.museum.tiles.clone(), at)?;
        let outcome = |level| Play::<Heist>::replay(level, &self.plan.run()).map(|play| play.status()).ok();
        let status = outcome(&fitted).filter(|status| matches!(status, Status::Won(_)))?;
        (Some(status) == outcome(self.level)).then(|| fitted.clone())
    }

    /// The level with a door beside the prize, and glass cases on its other open sides.
    fn booth(&self) -> Option<Level> {
        let tiles = &self.museum.tiles;
        let prize = *self.museum.places(self.museum.masks.prizes).first()?;
        let mut sides = Vec::from(prize.neighbours());
        sides.retain(|&at| tiles.holds(at, |tile| !tile.is_solid()));
        sides.iter().all(|&at| self.is_free(at)).then_some(())?;
        // A door that faces a wall across the plinth has a case on either hand.
        sides.sort_by_key(|&at| {
            tiles.holds(Cell(2 * prize.0 - at.0, 2 * prize.1 - at.1), |it| !it.is_solid())
        });
        sides.iter().find_map(|&door| {
            let mut tiles = tiles.clone();
            sides.iter().for_each(|&side| tiles[side] = Tile::Case);
            let fitted = self.with_door(tiles, door)?;
            let plan = fitted.solve(Effort::QUICK, self.stop).ok()?.plan()?;
            let par = self.level.par.map(|par| par.max(plan.par()));
            (plan.has_all_loot == self.plan.has_all_loot).then_some(Level { par, ..fitted })
        })
    }

    /// `None` if the door is in a watcher's way.
    fn with_door(&self, mut tiles: Grid<Tile>, at: Cell) -> Option<Level> {
        tiles[at] = Tile::Door;
        // A level that states no look has it from its map.
        let (setting, prize) = (Some(self.museum.look.setting), Some(self.museum.look.prize));
        let level = Level { rows: rows_of(&tiles), pass: Some(at), setting, prize, ..self.level.clone() };
        let rounds = |museum: &Museum| (museum.patrols(), museum.alarm_patrols());
        (rounds(&Heist::start(&level).ok()?.museum) == rounds(&self.museum)).then_some(level)
    }

    fn is_watched_alike(&self, fitted: &Level) -> bool {
        let watched = |museum: &Museum| {
            let moments = Security::undisturbed(museum).take(SAMPLE);
            Vec::from_iter(moments.map(|now| now.view(museum).watched().count()))
        };
        Museum::new(fitted).is_ok_and(|museum| watched(&museum) == watched(&self.museum))
    }
}
