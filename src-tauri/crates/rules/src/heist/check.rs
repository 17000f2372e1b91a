//! What can be wrong with a level. Each message names the place.

use serde::Serialize;
use ts_rs::TS;

use super::{
    Camera, Cell, Facing, Guard, Laser, Tile,
    level::{LONGEST_SIDE, MOST_OF_A_KIND, SIGHT},
    space::Grid,
};
use crate::game::Fault;

/// Each has a bit in the thief's bag.
pub(super) const MOST_THINGS: usize = 64;

/// Why a level cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "HeistProblem")]
pub struct Problem {
    /// A sentence for the level's author.
    pub message: String,
    /// The cell to point at.
    pub at: Option<Cell>,
}

impl Problem {
    pub(super) fn at(cell: Cell, message: String) -> Self {
        Self { message, at: Some(cell) }
    }

    fn anywhere(message: impl Into<String>) -> Self {
        Self { message: message.into(), at: None }
    }
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self::new(problem.message)
    }
}

pub(super) fn size(width: usize, height: usize) -> Result<(), Fault> {
    if width.max(height) > LONGEST_SIDE {
        return Err(Fault(format!(
            "The map is {width} by {height} cells, and the limit is {LONGEST_SIDE} by {LONGEST_SIDE}."
        )));
    }
    if width.min(height) == 0 { Err(Fault::new("The level has no map.")) } else { Ok(()) }
}

pub(super) fn count(count: usize, kind: &str) -> Result<(), Fault> {
    if count > MOST_OF_A_KIND {
        return Err(Fault(format!("There are too many {kind}: the limit is {MOST_OF_A_KIND}.")));
    }
    Ok(())
}

/// Reads a map. `name_row` says where a row is to be found.
pub(super) fn tiles(rows: &[String], name_row: impl Fn(usize) -> String) -> Result<Grid<Tile>, Fault> {
    let widths = Vec::from_iter(rows.iter().take(LONGEST_SIDE).map(|row| row.chars().count()));
    size(widths.iter().copied().max().unwrap_or(0), rows.len())?;
    // The odd one out may well be the first row.
    let votes = |width: &&usize| widths.iter().filter(|other| other == width).count();
    let width = widths.iter().rev().max_by_key(votes).copied().unwrap_or(0);
    if let Some(y) = widths.iter().position(|&other| other != width) {
        return Err(Fault(format!(
            "{} has {} cells, but the other rows have {width}.",
            name_row(y),
            widths[y]
        )));
    }
    let mut tiles = Grid::new(width as i16, rows.len() as i16, |_| Tile::Wall);
    for (cell, symbol) in tiles.cells().zip(rows.iter().flat_map(|row| row.chars())) {
        tiles[cell] = Tile::from_symbol(symbol).ok_or_else(|| {
            let row = name_row(cell.1 as usize);
            Fault(format!("{row} has {symbol:?} at {cell}. A map is drawn with # . = S E * $ K D and H."))
        })?;
    }
    Ok(tiles)
}

pub(super) fn map(tiles: &Grid<Tile>) -> Vec<Problem> {
    let all = |wanted: Tile| tiles.cells().filter(move |&cell| tiles[cell] == wanted);
    let mut problems = Vec::new();
    match (all(Tile::Start).next(), all(Tile::Start).nth(1)) {
        (None, _) => problems.push(Problem::anywhere("The map has no start (S).")),
        (Some(first), Some(second)) => {
            problems.push(Problem::at(second, format!("The map has two starts, at {first} and {second}.")));
        }
        _ => {}
    }
    if all(Tile::Exit).next().is_none() {
        problems.push(Problem::anywhere("The map has no exit (E)."));
    }
    if let Some(cell) = tiles.cells().filter(|&cell| tiles[cell].is_thing()).nth(MOST_THINGS) {
        let message = format!("The limit of {MOST_THINGS} prizes, gems, keys and doors is passed at {cell}.");
        problems.push(Problem::at(cell, message));
    }
    problems
}

pub(super) fn guard(tiles: &Grid<Tile>, name: &str, guard: &Guard) -> Result<(), Problem> {
    let Some(&post) = guard.stops.first() else {
        return Err(Problem::anywhere(format!("{name} has no place on the map.")));
    };
    if guard.stops.len() > MOST_OF_A_KIND {
        return Err(Problem::at(
            post,
            format!("{name} at {post} is past the limit of {MOST_OF_A_KIND} stops."),
        ));
    }
    for (index, &stop) in guard.stops.iter().enumerate() {
        let verb = if index == 0 { "stands" } else { "has a stop" };
        place(tiles, stop, Tile::is_open, &format!("{name} {verb}"))?;
    }
    match guard.stops.len() {
        1 => looks(name, post, &guard.looks, guard.pause)?,
        _ if guard.looks.is_empty() => {}
        _ => {
            return Err(Problem::at(
                post,
                format!("{name} at {post} patrols, so he cannot also have looks."),
            ));
        }
    }
    sight(name, post, guard.sight)
}

pub(super) fn camera(tiles: &Grid<Tile>, name: &str, camera: &Camera) -> Result<(), Problem> {
    place(tiles, camera.at, |_| true, &format!("{name} hangs"))?;
    looks(name, camera.at, &camera.looks, camera.pause)?;
    sight(name, camera.at, camera.sight)
}

pub(super) fn laser(tiles: &Grid<Tile>, name: &str, laser: &Laser) -> Result<(), Problem> {
    let Laser { from, to, .. } = *laser;
    if from.0 != to.0 && from.1 != to.1 {
        return Err(Problem::at(from, format!("{name} from {from} to {to} must keep to one row or column.")));
    }
    if laser.on == 0 {
        return Err(Problem::at(from, format!("{name} at {from} must be on for at least one tick.")));
    }
    let subject = format!("{name} shines");
    laser.cells().try_for_each(|cell| place(tiles, cell, |tile| tile != Tile::Wall, &subject))
}

fn place(tiles: &Grid<Tile>, cell: Cell, is_allowed: fn(Tile) -> bool, subject: &str) -> Result<(), Problem> {
    let place = match tiles.get(cell) {
        Some(&tile) if is_allowed(tile) => return Ok(()),
        None => "outside the map",
        Some(Tile::Case) => "inside a glass case",
        Some(Tile::Door) => "in a doorway",
        Some(Tile::Hide) => "in a hiding place",
        Some(_) => "inside a wall",
    };
    Err(Problem { message: format!("{subject} {place} at {cell}."), at: tiles.get(cell).map(|_| cell) })
}

fn looks(name: &str, at: Cell, looks: &[Facing], pause: u8) -> Result<(), Problem> {
    if !(1..=MOST_OF_A_KIND).contains(&looks.len()) {
        return Err(Problem::at(
            at,
            format!("{name} at {at} needs from 1 to {MOST_OF_A_KIND} ways to look."),
        ));
    }
    if pause == 0 {
        return Err(Problem::at(at, format!("{name} at {at} needs a pause of at least one tick.")));
    }
    Ok(())
}

fn sight(name: &str, at: Cell, sight: u8) -> Result<(), Problem> {
    if !SIGHT.contains(&sight) {
        let (least, most) = SIGHT.into_inner();
        return Err(Problem::at(
            at,
            format!("{name} at {at} needs a sight of {least} to {most}, not {sight}."),
        ));
    }
    Ok(())
}
