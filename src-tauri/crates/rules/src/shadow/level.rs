//! A puzzle: the outlines that the shadows must fill.

use std::sync::Arc;

use caper_messages::{Message, msg};
use serde::{Deserialize, Serialize};

use super::{
    Cell, Clue, Design, Figure, Size, Spot, Study, Variety, Wall,
    deduce::clues::{Clues, Given, wall_name},
};
use crate::game::Fault;

/// A set of spots for each wall, a bit a spot.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Outlines {
    size: Size,
    rows: Vec<Vec<u64>>,
}

impl Outlines {
    fn empty(size: Size, floor: bool) -> Self {
        let walls = &Wall::ALL[..2 + usize::from(floor)];
        Self { size, rows: walls.iter().map(|wall| vec![0; wall.spot(size.sides())[1].into()]).collect() }
    }

    pub fn walls(&self) -> &'static [Wall] {
        &Wall::ALL[..self.rows.len()]
    }

    pub fn has(&self, wall: Wall, [column, row]: Spot) -> bool {
        self.rows[wall as usize][usize::from(row)] >> column & 1 == 1
    }

    pub fn set(&mut self, wall: Wall, [column, row]: Spot, on: bool) {
        let bits = &mut self.rows[wall as usize][usize::from(row)];
        *bits = *bits & !(1 << column) | u64::from(on) << column;
    }

    /// Sets or clears all the spots that `cell` shades.
    pub fn cast(&mut self, cell: Cell, on: bool) {
        for &wall in self.walls() {
            self.set(wall, wall.spot(cell), on);
        }
    }

    /// How many of the spots that `cell` shades are in the set.
    pub fn hits(&self, cell: Cell) -> usize {
        self.walls().iter().filter(|&&wall| self.has(wall, wall.spot(cell))).count()
    }

    pub fn spots(&self) -> impl Iterator<Item = (Wall, Spot)> {
        let all = self.walls().iter().flat_map(|&wall| wall.spots(self.size).map(move |spot| (wall, spot)));
        all.filter(|&(wall, spot)| self.has(wall, spot))
    }

    pub fn count(&self) -> u32 {
        self.rows.iter().flatten().map(|bits| bits.count_ones()).sum()
    }
}

/// Two or three shadows to match. It may be impossible.
///
/// A `counted` or `glass` level has clues as well. What speaks of outlines here, such as
/// [`Level::hull`], then sees only where its shadows fall, and [`Level::study`] has the rest.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Drawn", try_from = "Drawn")]
pub struct Level {
    pub(super) outlines: Outlines,
    /// Blocks that are there before the player starts.
    pub(super) standing: Vec<Cell>,
    pub(super) clues: Option<Arc<Clues>>,
}

impl Level {
    /// The level that `design` wins: its shadows on both walls, and on the floor if asked.
    pub fn cast_by(design: &Design, floor: bool) -> Self {
        let mut level = Self::blank(design.size(), floor);
        design.cells().for_each(|cell| level.outlines.cast(cell, true));
        level
    }

    pub(super) fn blank(size: Size, floor: bool) -> Self {
        Self { outlines: Outlines::empty(size, floor), standing: Vec::new(), clues: None }
    }

    /// Checks what can be checked without solving. Only glass can have `rubble`.
    pub(super) fn with_clues(clues: Clues, rubble: Vec<Cell>) -> Result<Self, Fault> {
        clues.check()?;
        rubble.iter().try_for_each(|&cell| clues.size.check(cell))?;
        if clues.variety != Variety::Glass && (!rubble.is_empty() || clues.stock != [0; 3]) {
            return Err(msg!("deduce-only-glass").into());
        }
        let mut outlines = Outlines::empty(clues.size, true);
        clues.rays.iter().for_each(|ray| outlines.set(ray.wall, ray.at, !ray.is_lit()));
        Ok(Self { outlines, standing: rubble, clues: Some(Arc::new(clues)) })
    }

    /// Which kind of puzzle it is.
    pub fn variety(&self) -> Variety {
        self.clues.as_ref().map_or(Variety::Plain, |clues| clues.variety)
    }

    /// What it turns out to be, if it says. This is a secret until the level is won.
    pub fn figure(&self) -> Option<&Figure> {
        self.clues.as_ref()?.figure.as_ref()
    }

    /// The same puzzle with no name, story or colours to reveal.
    pub fn without_figure(&self) -> Self {
        let clues = self.clues.as_deref().map(|clues| Arc::new(Clues { figure: None, ..clues.clone() }));
        Self { clues, ..self.clone() }
    }

    /// How many cells it gives away.
    pub fn given(&self) -> usize {
        self.clues.as_ref().map_or(0, |clues| clues.given.len())
    }

    /// Solves and grades it, unless it is plain.
    pub fn study(&self) -> Option<Study> {
        self.clues.as_ref().map(|clues| clues.study())
    }

    /// The grid's size.
    pub fn size(&self) -> Size {
        self.outlines.size
    }

    /// The walls that have an outline.
    pub fn walls(&self) -> &'static [Wall] {
        self.outlines.walls()
    }

    /// Each wall as rows of `X` and `.`, as someone facing it sees it.
    pub fn drawings(&self) -> Vec<Vec<String>> {
        self.walls().iter().map(|&wall| self.draw(wall, self.size())).collect()
    }

    /// Each wall's clues, in the rows of [`Level::drawings`]. A plain level has none.
    pub fn clue_rows(&self) -> Vec<Vec<Vec<Clue>>> {
        self.clues.iter().flat_map(|clues| Wall::ALL.map(|wall| clues.rows(wall))).collect()
    }

    /// All the glass of the answer, in red, green and blue, if the level is of glass.
    pub fn stock(&self) -> Option<[u16; 3]> {
        self.clues.as_ref().filter(|clues| clues.variety == Variety::Glass).map(|clues| clues.stock)
    }

    /// Whether a block at `cell` casts no stray shadow.
    pub(super) fn allows(&self, cell: Cell) -> bool {
        self.outlines.hits(cell) == self.walls().len()
    }

    /// Every cell that casts no stray shadow. If any build wins, this is the largest that does.
    pub fn hull(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.allows(cell))
    }

    /// The targets that no block of the hull covers. The level can be won when there are none.
    pub fn impossible(&self) -> Vec<(Wall, Spot)> {
        self.missed_by(self.hull()).spots().collect()
    }

    /// The targets that `cells` leave lit.
    pub(super) fn missed_by(&self, cells: impl IntoIterator<Item = Cell>) -> Outlines {
        let mut missed = self.outlines.clone();
        cells.into_iter().for_each(|cell| missed.cast(cell, false));
        missed
    }

    /// The drawing of one wall, in a grid of `size` that is no smaller than the level's.
    pub(super) fn draw(&self, wall: Wall, size: Size) -> Vec<String> {
        let ([columns, rows], own) = (wall.spot(size.sides()), wall.spot(self.size().sides()));
        let mark = |place| {
            let spot = as_seen(wall, size, place);
            if spot[0] < own[0] && spot[1] < own[1] && self.outlines.has(wall, spot) { 'X' } else { '.' }
        };
        (0..rows).map(|row| (0..columns).map(|column| mark([column, row])).collect()).collect()
    }

    /// Reads one row of [`Level::draw`]. A refusal calls it `place`.
    pub(super) fn read_row(&mut self, wall: Wall, row: u8, marks: &str, place: Message) -> Result<(), Fault> {
        let columns = wall.spot(self.size().sides())[0];
        if let Some(odd) = marks.chars().find(|mark| !matches!(mark, 'X' | 'x' | '.')) {
            return Err(Fault::new(msg!("shadow-row-odd-mark", place, mark = format!("{odd:?}"))));
        }
        if marks.len() != usize::from(columns) {
            return Err(Fault::new(msg!("shadow-row-length", place, found = marks.len(), columns)));
        }
        for (column, mark) in (0..).zip(marks.chars()) {
            self.outlines.set(wall, as_seen(wall, self.size(), [column, row]), mark != '.');
        }
        Ok(())
    }
}

/// The spot in a drawing's column and row, counted from its top left.
pub(super) fn as_seen(wall: Wall, size: Size, [column, row]: [u8; 2]) -> Spot {
    let [columns, rows] = wall.spot(size.sides());
    match wall {
        Wall::Right => [column, rows - 1 - row],
        Wall::Left => [columns - 1 - column, rows - 1 - row],
        Wall::Floor => [column, row],
    }
}

/// A level as it is stored: each wall drawn as in the text format.
#[derive(Serialize, Deserialize)]
struct Drawn {
    size: Size,
    right: Vec<String>,
    left: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    floor: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    standing: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    variety: Option<Variety>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stock: Option<[u16; 3]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    given: Vec<Given>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    figure: Option<Figure>,
}

impl Drawn {
    fn into_clued(self, variety: Variety) -> Result<Level, Fault> {
        let mut clues = Clues::blank(variety, self.size)?;
        for (wall, rows) in Wall::ALL.into_iter().zip([self.right, self.left, self.floor.unwrap_or_default()])
        {
            let refuse =
                |row: usize, why| msg!("deduce-row", wall = wall_name(wall), row = row + 1, why).into();
            clues.read_wall(wall, &Vec::from_iter(rows.iter().map(String::as_str)), refuse)?;
        }
        let stock = self.stock.unwrap_or_default();
        Level::with_clues(Clues { stock, given: self.given, figure: self.figure, ..clues }, self.standing)
    }
}

impl From<Level> for Drawn {
    fn from(level: Level) -> Self {
        let clues = level.clues.as_deref();
        let draw = |wall| clues.map_or_else(|| level.draw(wall, level.size()), |clues| clues.draw(wall, 1));
        Self {
            size: level.size(),
            right: draw(Wall::Right),
            left: draw(Wall::Left),
            floor: level.walls().contains(&Wall::Floor).then(|| draw(Wall::Floor)),
            variety: clues.map(|clues| clues.variety),
            stock: level.stock(),
            given: clues.map_or_else(Vec::new, |clues| clues.given.clone()),
            figure: level.figure().cloned(),
            standing: level.standing,
        }
    }
}

impl TryFrom<Drawn> for Level {
    type Error = Fault;

    fn try_from(drawn: Drawn) -> Result<Self, Fault> {
        if let Some(variety) = drawn.variety.filter(|&variety| variety != Variety::Plain) {
            return drawn.into_clued(variety);
        }
        let Drawn { size, right, left, floor, standing, .. } = drawn;
        let mut level = Self::blank(size, floor.is_some());
        for (wall, rows) in Wall::ALL.into_iter().zip([right, left].into_iter().chain(floor)) {
            let (found, wanted) = (rows.len(), wall.spot(size.sides())[1]);
            if found != usize::from(wanted) {
                return Err(Fault::new(msg!("shadow-wall-rows", wall = wall.name(), found, wanted)));
            }
            for (row, marks) in (0..).zip(&rows) {
                level.read_row(
                    wall,
                    row,
                    marks,
                    msg!("shadow-place-row", row = row + 1, wall = wall.name()),
                )?;
            }
        }
        standing.iter().try_for_each(|&cell| size.check(cell))?;
        Ok(Self { standing, ..level })
    }
}
