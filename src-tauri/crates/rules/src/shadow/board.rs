//! Blocks and their shadows.
//!
//! Each spot counts the blocks in front of it, and the board counts its missing and stray spots. An
//! edit therefore costs the same whatever else is standing, and the win check reads two numbers.

use std::sync::Arc;

use caper_messages::msg;

use super::{
    Area, Blocks, Cell, Design, Event, Input, Level, MAX_SIDE, Material, Patch, Scene, Shade, Size, Spot,
    View, Wall, deduce::position::no_such_tool, space::between,
};
use crate::game::Fault;

/// The most cells that one run's edits may sweep, which bounds the work of checking one from a file.
const MOST_SWEPT: usize = 200_000_000;

#[derive(Clone)]
pub(super) struct Board {
    size: Size,
    grid: Vec<Option<Material>>,
    /// For each wall and spot, how many blocks shade it.
    depths: Vec<u8>,
    /// Without a level every shadow is welcome.
    level: Option<Arc<Level>>,
    /// Whether edits leave out the cells that would change a shadow.
    keeps_shadows: bool,
    view: View,
    swept: usize,
}

impl Board {
    /// A board of `size` with these blocks, which must be inside it.
    pub fn new(
        size: Size,
        level: Option<Arc<Level>>,
        blocks: impl IntoIterator<Item = (Cell, Material)>,
    ) -> Self {
        let missing = level.as_ref().map_or(0, |level| level.outlines.count());
        let mut board = Self {
            size,
            grid: vec![None; size.volume()],
            depths: vec![0; Wall::ALL.len() * usize::from(MAX_SIDE).pow(2)],
            level,
            keeps_shadows: false,
            view: View { missing, ..View::default() },
            swept: 0,
        };
        let mut patches = Vec::new();
        blocks.into_iter().for_each(|(cell, material)| board.set(cell, Some(material), &mut patches));
        board
    }

    pub fn keeping_shadows(self) -> Self {
        Self { keeps_shadows: true, ..self }
    }

    pub fn view(&self) -> View {
        self.view
    }

    pub fn design(&self) -> Design {
        Design::from_grid(self.size, &self.grid)
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.grid[self.size.index(cell)].is_some()
    }

    /// How many spots only the block at `cell` shades.
    pub fn sole_shadows(&self, cell: Cell) -> usize {
        self.walls().iter().filter(|&&wall| self.depths[slot(wall, wall.spot(cell))] == 1).count()
    }

    /// The scene, but for what only a solver knows.
    pub fn scene(&self) -> Scene {
        Scene {
            design: self.design(),
            walls: self.walls().to_vec(),
            patches: self.patches().filter(|patch| patch.shade != Shade::Blank).collect(),
            goals: None,
            impossible: Vec::new(),
            sheet: None,
        }
    }

    /// The events that lead here from `other`, unless its grid is of another size.
    pub fn changes_from(&self, other: &Self) -> Option<Vec<Event>> {
        if self.size != other.size {
            return None;
        }
        let (mut added, mut painted, mut erased) = (Vec::new(), Vec::new(), Vec::new());
        for (cell, change) in self.size.cells().zip(other.grid.iter().zip(&self.grid)) {
            match change {
                (None, &Some(new)) => added.push((cell, new)),
                (&Some(old), &Some(new)) if old != new => painted.push((cell, new)),
                (Some(_), None) => erased.push(cell),
                _ => {}
            }
        }
        let shaded = self.patches().filter(|&patch| patch != other.patch(patch.wall, patch.at));
        let patches = Vec::from_iter(shaded);

        let mut events = Vec::from_iter(Blocks::group(added).into_iter().map(Event::Added));
        events.extend(Blocks::group(painted).into_iter().map(Event::Painted));
        events.extend((!erased.is_empty()).then_some(Event::Erased { cells: erased }));
        events.extend((!patches.is_empty()).then_some(Event::Shaded { patches }));
        Some(events)
    }

    /// Makes an edit. Returns true if it replaced the whole build, which the caller must announce.
    pub fn edit(&mut self, input: &Input, events: &mut Vec<Event>) -> Result<bool, Fault> {
        if self.swept > MOST_SWEPT {
            return Err(Fault::new(msg!("shadow-too-many-edits")));
        }
        let size = self.size;
        match *input {
            Input::Add { area, material } => {
                let added = |cells| Event::Added(Blocks { material, cells });
                self.sweep(area, |old| old.or(Some(material)), added, events)
            }
            Input::Paint { area, material } => {
                let painted = |cells| Event::Painted(Blocks { material, cells });
                self.sweep(area, |old| old.and(Some(material)), painted, events)
            }
            Input::Erase { area } => self.sweep(area, |_| None, |cells| Event::Erased { cells }, events),
            Input::Clear => {
                let area = Area { from: [0; 3], to: size.sides().map(|side| side - 1), mirror: None };
                self.edit(&Input::Erase { area }, events)
            }
            Input::Load { ref design } if self.level.is_some() => {
                self.replace(&Design::new(size, design.blocks())?)
            }
            Input::Load { ref design } => self.replace(design),
            Input::Flip { axis } => {
                let design = self.design();
                let flipped = design.blocks().map(|(cell, material)| (size.mirror(cell, axis), material));
                self.replace(&Design::new(size, flipped)?)
            }
            Input::Resize { .. } if self.level.is_some() => Err(Fault::new(msg!("shadow-level-keeps-size"))),
            Input::Resize { size } => self.replace(&self.design().resized(size)?),
            Input::Mark { .. }
            | Input::Pencil { .. }
            | Input::Finish { .. }
            | Input::ClearZeros
            | Input::Settle { .. } => Err(no_such_tool()),
        }
    }

    fn sweep(
        &mut self,
        area: Area,
        change: impl Fn(Option<Material>) -> Option<Material>,
        event: impl FnOnce(Vec<Cell>) -> Event,
        events: &mut Vec<Event>,
    ) -> Result<bool, Fault> {
        let size = self.size;
        size.check(area.from)?;
        size.check(area.to)?;
        let (mut cells, mut patches, mut swept) = (Vec::new(), Vec::new(), 0);
        let mut spared = None;
        let reflection = area.mirror.map(|axis| [area.from, area.to].map(|corner| size.mirror(corner, axis)));
        for [from, to] in [[area.from, area.to]].into_iter().chain(reflection) {
            between(from, to).for_each(|cell| {
                let old = self.grid[size.index(cell)];
                swept += 1;
                if change(old) == old {
                    return;
                }
                if self.keeps_shadows && self.would_change_shadow(cell, change(old)) {
                    spared = Some(old.is_some());
                } else {
                    self.set(cell, change(old), &mut patches);
                    cells.push(cell);
                }
            });
        }
        if cells.is_empty() {
            return Err(match spared {
                Some(true) => msg!("shadow-showpiece-needs-block").into(),
                Some(false) => msg!("shadow-showpiece-would-stray").into(),
                None => unchanged(),
            });
        }
        self.swept += swept;
        events.push(event(cells));
        if !patches.is_empty() {
            events.push(Event::Shaded { patches });
        }
        Ok(false)
    }

    /// For a board whose shadows match its level's.
    fn would_change_shadow(&self, cell: Cell, block: Option<Material>) -> bool {
        match block {
            Some(_) => self.level.as_ref().is_some_and(|level| !level.allows(cell)),
            None => self.sole_shadows(cell) > 0,
        }
    }

    fn replace(&mut self, design: &Design) -> Result<bool, Fault> {
        let next = Self::new(design.size(), self.level.clone(), design.blocks());
        if (next.size, &next.grid) == (self.size, &self.grid) {
            return Err(unchanged());
        }
        *self = Self { swept: self.swept + self.grid.len() + next.grid.len(), ..next };
        Ok(true)
    }

    fn set(&mut self, cell: Cell, block: Option<Material>, patches: &mut Vec<Patch>) {
        let old = std::mem::replace(&mut self.grid[self.size.index(cell)], block);
        let step = i8::from(block.is_some()) - i8::from(old.is_some());
        self.view.blocks = self.view.blocks.wrapping_add_signed(step.into());
        for &wall in self.walls() {
            let at = wall.spot(cell);
            let depth = &mut self.depths[slot(wall, at)];
            let was_lit = *depth == 0;
            *depth = depth.wrapping_add_signed(step);
            if was_lit == (*depth == 0) {
                continue;
            }
            match self.wants(wall, at) {
                Some(true) => self.view.missing = self.view.missing.wrapping_add_signed((-step).into()),
                Some(false) => self.view.stray = self.view.stray.wrapping_add_signed(step.into()),
                None => {}
            }
            patches.push(self.patch(wall, at));
        }
    }

    fn walls(&self) -> &'static [Wall] {
        self.level.as_ref().map_or(&Wall::ALL, |level| level.walls())
    }

    fn wants(&self, wall: Wall, at: Spot) -> Option<bool> {
        self.level.as_ref().map(|level| level.outlines.has(wall, at))
    }

    fn patches(&self) -> impl Iterator<Item = Patch> {
        let spots = self.walls().iter().flat_map(|&wall| wall.spots(self.size).map(move |at| (wall, at)));
        spots.map(|(wall, at)| self.patch(wall, at))
    }

    fn patch(&self, wall: Wall, at: Spot) -> Patch {
        let shade = match (self.depths[slot(wall, at)] > 0, self.wants(wall, at)) {
            (true, Some(false)) => Shade::Stray,
            (true, _) => Shade::Covered,
            (false, Some(true)) => Shade::Missing,
            (false, _) => Shade::Blank,
        };
        Patch { wall, at, shade }
    }
}

fn slot(wall: Wall, [column, row]: Spot) -> usize {
    let side = usize::from(MAX_SIDE);
    (wall as usize * side + usize::from(row)) * side + usize::from(column)
}

pub(super) fn unchanged() -> Fault {
    Fault::new(msg!("shadow-no-change"))
}
