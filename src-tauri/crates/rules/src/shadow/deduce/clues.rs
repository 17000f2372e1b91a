//! A `counted` or `glass` level: a clue for every ray, and perhaps the figure behind them.

use caper_messages::{Message, msg};
use serde::{Deserialize, Serialize};

use super::{
    counted,
    grid::{BLOCK, COLOURS, EMPTY, Known, MAX_CLUED_SIDE},
    step::Place,
    wire::{Clue, Figure, Tint, Variety},
};
use crate::{
    game::Fault,
    shadow::{Axis, Cell, Design, Material, Size, Spot, Wall, level::as_seen},
};

pub(super) const LONGEST_NAME: usize = 80;
const LONGEST_STORY: usize = 300;
pub(super) const AXES: [Axis; 3] = [Axis::X, Axis::Y, Axis::Z];

/// A line of cells through the grid, and the clue at its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::shadow) struct Ray {
    pub wall: Wall,
    pub at: Spot,
    pub length: u8,
    pub clue: Clue,
}

impl Ray {
    /// Its cell at this distance from the wall.
    pub fn cell(&self, depth: u8) -> Cell {
        let [column, row] = self.at;
        match self.wall {
            Wall::Right => [column, row, depth],
            Wall::Left => [depth, row, column],
            Wall::Floor => [column, depth, row],
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(|depth| self.cell(depth))
    }

    pub fn place(&self) -> Place {
        Place::Line { wall: self.wall, at: self.at }
    }

    pub fn is_lit(&self) -> bool {
        matches!(self.clue, Clue::Count { blocks: 0, .. } | Clue::Light { colours: 0 })
    }

    /// The fullest clue that `answer` gives it.
    pub fn clue_in(&self, variety: Variety, answer: &Known) -> Clue {
        match variety {
            Variety::Glass => {
                Clue::Light { colours: self.cells().fold(0, |mix, cell| mix | answer[cell]) & COLOURS }
            }
            _ => counted::clue_of(counted::Row::of(self, answer).kept),
        }
    }
}

/// The two walls whose rays lie in the layers across `axis`.
pub(super) fn walls_along(axis: Axis) -> [Wall; 2] {
    match axis {
        Axis::X => [Wall::Right, Wall::Floor],
        Axis::Y => [Wall::Right, Wall::Left],
        Axis::Z => [Wall::Left, Wall::Floor],
    }
}

/// What a cell holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::shadow) enum Content {
    Empty,
    Block,
    Red,
    Green,
    Blue,
}

impl Content {
    pub const ALL: [Self; 5] = [Self::Empty, Self::Block, Self::Red, Self::Green, Self::Blue];

    pub fn name(self) -> &'static str {
        ["empty", "block", "red", "green", "blue"][self as usize]
    }

    fn bit(self) -> u8 {
        [EMPTY, BLOCK, Tint::Red.bit(), Tint::Green.bit(), Tint::Blue.bit()][self as usize]
    }

    fn suits(self, variety: Variety) -> bool {
        self == Self::Empty || (self == Self::Block) == (variety == Variety::Counted)
    }
}

/// A cell that the level gives away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::shadow) struct Given {
    pub cell: Cell,
    pub holds: Content,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(in crate::shadow) struct Clues {
    pub variety: Variety,
    pub size: Size,
    /// Wall by wall, in the order of [`Wall::spots`].
    pub rays: Vec<Ray>,
    /// All zero in a counted level.
    pub stock: [u16; 3],
    pub given: Vec<Given>,
    pub figure: Option<Figure>,
}

impl Clues {
    /// A level whose rays all meet nothing.
    pub fn blank(variety: Variety, size: Size) -> Result<Self, Fault> {
        if size.sides().iter().any(|&side| side > MAX_CLUED_SIDE) {
            let [x, y, z] = size.sides();
            return Err(msg!("deduce-too-large", x, y, z, most = MAX_CLUED_SIDE).into());
        }
        let [x, y, z] = size.sides();
        let clue = if variety == Variety::Glass { Clue::Light { colours: 0 } } else { counted::clue_of(0) };
        let rays = Wall::ALL
            .into_iter()
            .zip([z, x, y])
            .flat_map(|(wall, length)| wall.spots(size).map(move |at| Ray { wall, at, length, clue }));
        Ok(Self { variety, size, rays: rays.collect(), stock: [0; 3], given: Vec::new(), figure: None })
    }

    /// The level with every clue that `figure` casts, and no cell given away.
    pub fn cast_by(variety: Variety, figure: Figure) -> Result<Self, Fault> {
        let mut clues = Self::blank(variety, figure.design.size())?;
        clues.recast(&clues.read(&figure.design)?);
        Ok(Self { figure: Some(figure), ..clues })
    }

    /// Makes the rays and the stock those of `answer`.
    pub fn recast(&mut self, answer: &Known) {
        self.rays.iter_mut().for_each(|ray| ray.clue = ray.clue_in(self.variety, answer));
        self.stock = self.glass_in(answer);
    }

    /// What an undecided cell may hold.
    pub fn anything(&self) -> u8 {
        EMPTY | if self.variety == Variety::Glass { COLOURS } else { BLOCK }
    }

    /// What is known before any step.
    pub fn start(&self) -> Known {
        let mut known = Known::filled(self.size, self.anything());
        self.given.iter().for_each(|given| known[given.cell] = given.holds.bit());
        known
    }

    /// `cell` as `answer` has it.
    pub fn give(&self, answer: &Known, cell: Cell) -> Given {
        let is_held = |holds: &Content| holds.suits(self.variety) && holds.bit() == answer[cell];
        Given { cell, holds: Content::ALL.into_iter().find(is_held).unwrap_or(Content::Empty) }
    }

    /// The glass that is placed, by colour.
    pub fn glass_in(&self, known: &Known) -> [u16; 3] {
        let count = |tint: Tint| known.count(tint.bit());
        if self.variety == Variety::Glass { Tint::ALL.map(count) } else { [0; 3] }
    }

    /// The bit that a block of `material` stands for.
    pub fn bit_of(&self, material: Material) -> Result<u8, Fault> {
        if self.variety != Variety::Glass {
            return Ok(BLOCK);
        }
        let refused = || msg!("deduce-not-glass", material = String::from(material)).into();
        Tint::of(material).map(Tint::bit).ok_or_else(refused)
    }

    /// The block that is seen in a cell with these options.
    pub fn block(&self, options: u8) -> Option<Material> {
        match self.variety {
            Variety::Glass => Tint::ALL.into_iter().find(|tint| tint.bit() == options).map(Tint::material),
            _ => (options != EMPTY).then_some(Material::Marble),
        }
    }

    /// `design` as an answer, right or wrong.
    pub fn read(&self, design: &Design) -> Result<Known, Fault> {
        let mut known = Known::filled(self.size, EMPTY);
        for (cell, material) in design.blocks() {
            self.size.check(cell)?;
            known[cell] = self.bit_of(material)?;
        }
        Ok(known)
    }

    /// The blocks that are seen in `known`.
    pub fn design(&self, known: &Known) -> Design {
        Design::from_grid(self.size, &Vec::from_iter(self.size.cells().map(|cell| self.block(known[cell]))))
    }

    pub fn ray(&self, wall: Wall, at: Spot) -> Option<&Ray> {
        self.rays.iter().find(|ray| (ray.wall, ray.at) == (wall, at))
    }

    /// Where a clue is, as an author who reads the text form would count.
    pub fn locate(&self, ray: &Ray) -> Message {
        let [column, row] = as_seen(ray.wall, self.size, ray.at).map(|at| at + 1);
        msg!("deduce-clue-at", wall = wall_name(ray.wall), row, column)
    }

    /// Refuses what can be seen to be wrong without solving.
    pub fn check(&self) -> Result<(), Fault> {
        for (index, &Given { cell, holds }) in self.given.iter().enumerate() {
            self.size.check(cell)?;
            let [x, y, z] = cell;
            if !holds.suits(self.variety) {
                return Err(msg!("deduce-given-unsuited", x, y, z, content = holds.name()).into());
            }
            if self.given[..index].iter().any(|earlier| earlier.cell == cell) {
                return Err(msg!("deduce-given-twice", x, y, z).into());
            }
        }
        let blank = Known::filled(self.size, EMPTY | BLOCK);
        let cannot_fit = |ray: &&Ray| !counted::Row::of(ray, &blank).can_meet(ray.clue);
        if let Some(ray) = self.rays.iter().find(cannot_fit) {
            return Err(msg!("deduce-clue-too-long", clue = self.locate(ray), length = ray.length).into());
        }
        self.figure.as_ref().map_or(Ok(()), |figure| self.check_figure(figure))
    }

    fn check_figure(&self, Figure { name, story, design }: &Figure) -> Result<(), Fault> {
        let is_line = |text: &str, most| text.chars().count() <= most && !text.contains(char::is_control);
        if !is_line(name, LONGEST_NAME) || !is_line(story, LONGEST_STORY) {
            return Err(msg!("deduce-figure-words", name = LONGEST_NAME, story = LONGEST_STORY).into());
        }
        if design.size() != self.size {
            return Err(msg!("deduce-figure-size").into());
        }
        let answer = self.read(design)?;
        let differs = |ray: &&Ray| match ray.clue {
            Clue::Shadow => ray.cells().all(|cell| answer[cell] == EMPTY),
            clue => clue != ray.clue_in(self.variety, &answer),
        };
        if let Some(ray) = self.rays.iter().find(differs) {
            return Err(msg!("deduce-figure-clue", clue = self.locate(ray)).into());
        }
        if let Some(given) = self.given.iter().find(|given| given.holds.bit() != answer[given.cell]) {
            let [x, y, z] = given.cell;
            return Err(msg!("deduce-figure-given", x, y, z).into());
        }
        let [red, green, blue] = self.glass_in(&answer);
        if self.stock != [red, green, blue] {
            return Err(msg!("deduce-figure-stock", red, green, blue).into());
        }
        Ok(())
    }
}

/// The key of a wall's rows in a file.
pub(in crate::shadow) fn wall_name(wall: Wall) -> &'static str {
    ["right", "left", "floor"][wall as usize]
}
