//! What can be wrong with a level. Each message names the place.

use caper_messages::{Message, msg};
use serde::Serialize;
use ts_rs::TS;

use super::{
    Cell, Facing, Tile, Watcher, Wiring,
    level::{LONGEST_SIDE, MOST_OF_A_KIND, SIGHT},
    space::Grid,
    watchers::interface::Site,
};
use crate::game::Fault;

/// Each has a bit in the thief's bag.
pub(super) const MOST_THINGS: usize = 64;

/// Why a level cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "HeistProblem")]
pub struct Problem {
    /// A sentence for the level's author, in English.
    pub message: String,
    /// The same, for any language.
    pub text: Message,
    /// The cell to point at.
    pub at: Option<Cell>,
    /// The watcher whose settings are at fault.
    #[serde(skip)]
    pub watcher: Option<Watcher>,
}

impl Problem {
    pub(super) fn at(cell: Cell, text: Message) -> Self {
        Self { at: Some(cell), ..Self::anywhere(text) }
    }

    pub(super) fn anywhere(text: Message) -> Self {
        Self { message: text.to_string(), text, at: None, watcher: None }
    }
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        problem.text.into()
    }
}

pub(super) fn size(width: usize, height: usize) -> Result<(), Fault> {
    if width.max(height) > LONGEST_SIDE {
        return Err(msg!("heist-level-too-large", width, height, most = LONGEST_SIDE).into());
    }
    if width.min(height) == 0 { Err(msg!("heist-level-no-map").into()) } else { Ok(()) }
}

/// `what` chooses the sentence: a kind of watcher, or one of a watcher's own lists.
pub(super) fn count(count: usize, what: &str) -> Result<(), Fault> {
    if count > MOST_OF_A_KIND {
        return Err(msg!("heist-level-too-many", what, most = MOST_OF_A_KIND).into());
    }
    Ok(())
}

/// Reads a map. `name_row` says where a row is to be found.
pub(super) fn tiles(rows: &[String], name_row: impl Fn(usize) -> Message) -> Result<Grid<Tile>, Fault> {
    let widths = Vec::from_iter(rows.iter().take(LONGEST_SIDE).map(|row| row.chars().count()));
    size(widths.iter().copied().max().unwrap_or(0), rows.len())?;
    // The odd one out may well be the first row.
    let votes = |width: &&usize| widths.iter().filter(|other| other == width).count();
    let width = widths.iter().rev().max_by_key(votes).copied().unwrap_or(0);
    if let Some(y) = widths.iter().position(|&other| other != width) {
        return Err(msg!("heist-level-ragged", row = name_row(y), count = widths[y], width).into());
    }
    let mut tiles = Grid::new(width as i16, rows.len() as i16, |_| Tile::Wall);
    for (at, symbol) in tiles.cells().zip(rows.iter().flat_map(|row| row.chars())) {
        tiles[at] = Tile::from_symbol(symbol).ok_or_else(|| {
            msg!("heist-level-bad-symbol", row = name_row(at.1 as usize), symbol = format!("{symbol:?}"), at)
        })?;
    }
    Ok(tiles)
}

pub(super) fn map(tiles: &Grid<Tile>) -> Vec<Problem> {
    let all = |wanted: Tile| tiles.cells().filter(move |&cell| tiles[cell] == wanted);
    let mut problems = Vec::new();
    match (all(Tile::Start).next(), all(Tile::Start).nth(1)) {
        (None, _) => problems.push(Problem::anywhere(msg!("heist-level-no-start"))),
        (Some(first), Some(second)) => {
            problems.push(Problem::at(second, msg!("heist-level-two-starts", first, second)));
        }
        _ => {}
    }
    if let Some((first, second)) = all(Tile::Partner).next().zip(all(Tile::Partner).nth(1)) {
        problems.push(Problem::at(second, msg!("heist-level-two-partners", first, second)));
    }
    if all(Tile::Exit).next().is_none() {
        problems.push(Problem::anywhere(msg!("heist-level-no-exit")));
    }
    if let Some(at) = tiles.cells().filter(|&cell| tiles[cell].is_thing()).nth(MOST_THINGS) {
        problems.push(Problem::at(at, msg!("heist-level-many-things", most = MOST_THINGS, at)));
    }
    problems
}

/// Checks one of a watcher's cells. `sentence` is given the place, as in "inside a wall at 3,4".
pub(super) fn place(
    site: &Site,
    at: Cell,
    is_allowed: fn(Tile) -> bool,
    sentence: impl FnOnce(Message) -> Message,
) -> Result<(), Problem> {
    let place = match site.tiles.get(at) {
        Some(&tile) if is_allowed(tile) => return Ok(()),
        None => return Err(Problem::anywhere(sentence(msg!("heist-level-outside", at)))),
        Some(Tile::Case) => msg!("heist-level-in-case", at),
        Some(Tile::Door) => msg!("heist-level-in-door", at),
        Some(Tile::Hide) => msg!("heist-level-in-hide", at),
        Some(Tile::Wall) => msg!("heist-level-in-wall", at),
        Some(_) => msg!("heist-level-on-thing", at),
    };
    Err(Problem::at(at, sentence(place)))
}

/// Checks the cell of a lever, a plate or a shutter.
pub(super) fn fitting(site: &Site, at: Cell) -> Result<(), Problem> {
    let name = &site.name;
    place(site, at, Tile::is_bare, |place| msg!("heist-level-is", name, place))?;
    if site.fittings.is_taken(at) {
        return Err(Problem::at(at, msg!("heist-level-cell-shared", name, at)));
    }
    Ok(())
}

/// Refuses a cell on which the editor cannot put a lever, a plate or a shutter.
pub(super) fn bare_floor(tiles: &Grid<Tile>, at: Cell) -> Result<Cell, Fault> {
    if tiles.holds(at, Tile::is_bare) { Ok(at) } else { Err(msg!("heist-edit-needs-bare-floor").into()) }
}

pub(super) fn wiring(site: &Site, at: Cell, wiring: Wiring) -> Result<(), Problem> {
    let name = &site.name;
    if let Some(circuit) = wiring.circuits().find(|circuit| site.circuits & circuit.bit() == 0) {
        let circuit = <&str>::from(circuit);
        return Err(Problem::at(at, msg!("heist-level-dead-circuit", name, at, circuit)));
    }
    if wiring.when.is_some() && wiring.when == wiring.unless {
        return Err(Problem::at(at, msg!("heist-level-never-works", name, at)));
    }
    Ok(())
}

pub(super) fn looks(name: &Message, at: Cell, looks: &[Facing], pause: u8) -> Result<(), Problem> {
    if !(1..=MOST_OF_A_KIND).contains(&looks.len()) {
        return Err(Problem::at(at, msg!("heist-level-bad-looks", name, at, most = MOST_OF_A_KIND)));
    }
    if pause == 0 {
        return Err(Problem::at(at, msg!("heist-level-no-pause", name, at)));
    }
    Ok(())
}

pub(super) fn sight(name: &Message, at: Cell, sight: u8) -> Result<(), Problem> {
    if !SIGHT.contains(&sight) {
        let (least, most) = SIGHT.into_inner();
        return Err(Problem::at(at, msg!("heist-level-bad-sight", name, at, least, most, sight)));
    }
    Ok(())
}
