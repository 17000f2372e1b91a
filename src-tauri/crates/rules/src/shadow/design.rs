//! A finished arrangement of blocks, apart from any level.

use std::{array::from_fn, collections::BTreeMap};

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Cell, MAX_SIDE, Material, Size};
use crate::game::Fault;

/// Blocks of one material.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "ShadowBlocks")]
pub struct Blocks {
    /// What they are made of.
    pub material: Material,
    /// Where they are.
    pub cells: Vec<Cell>,
}

impl Blocks {
    pub(super) fn group(blocks: impl IntoIterator<Item = (Cell, Material)>) -> Vec<Self> {
        let mut groups = BTreeMap::<Material, Vec<Cell>>::new();
        for (cell, material) in blocks {
            groups.entry(material).or_default().push(cell);
        }
        groups.into_iter().map(|(material, cells)| Self { material, cells }).collect()
    }

    pub(super) fn each(groups: &[Self]) -> impl Iterator<Item = (Cell, Material)> {
        groups.iter().flat_map(|group| group.cells.iter().map(|&cell| (cell, group.material)))
    }
}

/// Blocks in a grid. Each is inside it, and no cell holds two.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "Unchecked")]
#[ts(rename = "ShadowDesign")]
pub struct Design {
    size: Size,
    blocks: Vec<Blocks>,
}

#[derive(Deserialize)]
struct Unchecked {
    size: Size,
    blocks: Vec<Blocks>,
}

impl TryFrom<Unchecked> for Design {
    type Error = Fault;

    fn try_from(unchecked: Unchecked) -> Result<Self, Fault> {
        Self::new(unchecked.size, Blocks::each(&unchecked.blocks))
    }
}

impl Design {
    /// These blocks in a grid of `size`. Of two blocks in one cell, the later stays.
    pub fn new(size: Size, blocks: impl IntoIterator<Item = (Cell, Material)>) -> Result<Self, Fault> {
        let mut grid = vec![None; size.volume()];
        for (cell, material) in blocks {
            size.check(cell)?;
            grid[size.index(cell)] = Some(material);
        }
        Ok(Self::from_grid(size, &grid))
    }

    /// A grid with no blocks.
    pub fn empty(size: Size) -> Self {
        Self { size, blocks: Vec::new() }
    }

    pub(super) fn from_grid(size: Size, grid: &[Option<Material>]) -> Self {
        let blocks = size.cells().zip(grid).filter_map(|(cell, &material)| Some((cell, material?)));
        Self { size, blocks: Blocks::group(blocks) }
    }

    /// The grid's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every block.
    pub fn blocks(&self) -> impl Iterator<Item = (Cell, Material)> {
        Blocks::each(&self.blocks)
    }

    /// Where the blocks are.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.blocks().map(|(cell, _)| cell)
    }

    /// How many blocks there are.
    pub fn count(&self) -> usize {
        self.blocks.iter().map(|group| group.cells.len()).sum()
    }

    /// The same build in a grid of `size`, slid towards the corner only as far as it must be.
    pub fn resized(&self, size: Size) -> Result<Self, Fault> {
        let Some((low, high)) = self.bounds() else { return Ok(Self::empty(size)) };
        let slide: Cell = from_fn(|axis| (high[axis] + 1).saturating_sub(size.sides()[axis]));
        if slide.iter().zip(low).any(|(&slide, room)| slide > room) {
            let needed = Size::clamped(from_fn(|axis| high[axis] + 1 - low[axis]));
            return Err(Fault::new(msg!("shadow-build-needs-room", needed = needed.name())));
        }
        let slid = |(cell, material): (Cell, _)| (from_fn(|axis| cell[axis] - slide[axis]), material);
        Self::new(size, self.blocks().map(slid))
    }

    /// The same build in the smallest grid that holds it.
    pub fn cropped(&self) -> Self {
        let Some((low, high)) = self.bounds() else { return self.clone() };
        let size = Size::clamped(from_fn(|axis| high[axis] + 1 - low[axis]));
        self.resized(size).expect("a build fits its own bounds")
    }

    /// The design with at most `side` cells a side. Empty space is given up before any detail is.
    pub fn fitted(&self, side: u8) -> Self {
        if self.size.sides().iter().all(|&own| own <= side) {
            return self.clone();
        }
        let cropped = self.cropped();
        let blocks = cropped.blocks().map(|(cell, material)| (cell.map(u64::from), material));
        Self::scaled(cropped.size.sides().map(u64::from), side, blocks)
    }

    /// A model of any `extent`, scaled down evenly if it is longer than `side`. A cell is filled if
    /// any block falls in it, so thin parts survive. Blocks outside `extent` are left out.
    pub fn scaled(
        extent: [u64; 3],
        side: u8,
        blocks: impl IntoIterator<Item = ([u64; 3], Material)>,
    ) -> Self {
        let longest = extent.into_iter().fold(1, u64::max);
        let side = longest.min(side.clamp(1, MAX_SIDE).into());
        let scale = |at: u64| (u128::from(at) * u128::from(side) / u128::from(longest)) as u8;
        let size = Size::clamped(extent.map(|length| scale(length.saturating_sub(1)) + 1));
        // A running majority vote gives each cell the material that most of its blocks have.
        let mut votes = vec![(None, 0_u32); size.volume()];
        for (at, material) in blocks {
            if at.iter().zip(extent).any(|(&at, length)| at >= length) {
                continue;
            }
            match &mut votes[size.index(at.map(scale))] {
                vote @ (_, 0) => *vote = (Some(material), 1),
                (leader, lead) if *leader == Some(material) => *lead += 1,
                (_, lead) => *lead -= 1,
            }
        }
        Self::from_grid(size, &Vec::from_iter(votes.into_iter().map(|(leader, _)| leader)))
    }

    /// The lowest and highest corners of the build.
    fn bounds(&self) -> Option<(Cell, Cell)> {
        self.cells().map(|cell| (cell, cell)).reduce(|(low, high), (cell, _)| {
            (from_fn(|axis| low[axis].min(cell[axis])), from_fn(|axis| high[axis].max(cell[axis])))
        })
    }
}
