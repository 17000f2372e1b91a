//! The steps of a counted level.

use std::sync::LazyLock;

use super::{
    clues::{AXES, Clues, Ray, walls_along},
    grid::{BLOCK, EMPTY, Known, MAX_CLUED_SIDE, SpotSet},
    step::{Deed, Place, Reason, Step},
    wire::{Clue, LineState},
};
use crate::shadow::{Axis, Cell};

/// What is known along a ray, a bit a cell.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub kept: u16,
    pub open: u16,
}

impl Row {
    pub fn of(ray: &Ray, known: &Known) -> Self {
        let cells = known.along(ray.wall, ray.at, ray.length).enumerate();
        cells.fold(Self { kept: 0, open: 0 }, |row, (depth, options)| Self {
            kept: row.kept | u16::from(options == BLOCK) << depth,
            open: row.open | u16::from(options == BLOCK | EMPTY) << depth,
        })
    }

    fn standing(self) -> u16 {
        self.kept | self.open
    }

    /// Every way in which the blocks of a count can lie.
    fn ways(self, blocks: u8, split: bool) -> impl Iterator<Item = u16> {
        static WAYS: LazyLock<Vec<[Vec<u16>; 2]>> = LazyLock::new(|| {
            let mut ways = vec![[Vec::new(), Vec::new()]; usize::from(MAX_CLUED_SIDE) + 1];
            for way in 0..1_u16 << MAX_CLUED_SIDE {
                ways[way.count_ones() as usize][usize::from(is_split(way))].push(way);
            }
            ways
        });
        let all = WAYS.get(usize::from(blocks)).map_or(&[][..], |ways| &ways[usize::from(split)]);
        let near = all.iter().copied().take_while(move |&way| way <= self.standing());
        near.filter(move |way| way & self.kept == self.kept && way & !self.standing() == 0)
    }

    pub fn can_meet(self, clue: Clue) -> bool {
        match clue {
            Clue::Count { .. } if self.open == 0 => clue_of(self.kept) == clue,
            Clue::Count { blocks, split } => self.ways(blocks, split).next().is_some(),
            Clue::Shadow => self.standing() != 0,
            Clue::Light { .. } => true,
        }
    }

    /// The fewest and the most blocks that the line can have, by counting alone.
    fn bounds(self, clue: Clue) -> [u8; 2] {
        match clue {
            Clue::Count { blocks, .. } => [blocks; 2],
            _ => [self.kept.count_ones().max(1) as u8, self.standing().count_ones() as u8],
        }
    }
}

fn is_split(blocks: u16) -> bool {
    (blocks & !(blocks << 1)).count_ones() > 1
}

pub(super) fn clue_of(blocks: u16) -> Clue {
    Clue::Count { blocks: blocks.count_ones() as u8, split: is_split(blocks) }
}

fn cells(ray: &Ray, bits: u16) -> impl Iterator<Item = Cell> {
    (0..ray.length).filter(move |depth| bits >> depth & 1 == 1).map(|depth| ray.cell(depth))
}

pub(super) fn state(ray: &Ray, known: &Known) -> LineState {
    let row = Row::of(ray, known);
    if !row.can_meet(ray.clue) {
        LineState::Broken
    } else if row.open == 0 || (ray.clue == Clue::Shadow && row.kept != 0) {
        LineState::Done
    } else if finish(ray, known).is_some() {
        LineState::Ready
    } else {
        LineState::Open
    }
}

/// Adds every step of this grade that `known` allows. Of those about one line, only the `fresh` are tried.
pub(super) fn steps(clues: &Clues, known: &Known, grade: u8, fresh: &SpotSet, steps: &mut Vec<Step>) {
    let shaded = clues.rays.iter().filter(|ray| fresh.has(ray.wall, ray.at) && !ray.is_lit());
    match grade {
        1 => steps.extend(shaded.filter_map(|ray| finish(ray, known))),
        2 | 3 => shaded.for_each(|ray| pieces(ray, known, grade == 3, steps)),
        4 => steps.extend(shaded.filter_map(|ray| last_cell(ray, known))),
        _ => AXES.into_iter().for_each(|axis| totals(clues, known, axis, steps)),
    }
}

pub(super) fn zeros(clues: &Clues, known: &Known) -> Option<Step> {
    let lit = clues.rays.iter().filter(|ray| ray.is_lit()).flat_map(Ray::cells);
    Step::new(Place::Walls, Reason::Zero, Deed::Chisel, lit.filter(|&cell| known[cell] == BLOCK | EMPTY))
}

/// The step that the count alone gives: the rest of the line goes, or all of it stays.
pub(super) fn finish(ray: &Ray, known: &Known) -> Option<Step> {
    let (Clue::Count { blocks: count, .. }, row) = (ray.clue, Row::of(ray, known)) else { return None };
    let (reason, deed) = match u32::from(count) {
        _ if row.open == 0 => return None,
        wanted if wanted == row.kept.count_ones() => (Reason::Reached { count }, Deed::Chisel),
        wanted if wanted == row.standing().count_ones() => (Reason::Full { count }, Deed::Keep),
        _ => return None,
    };
    Step::new(ray.place(), reason, deed, cells(ray, row.open))
}

/// What all the ways to lay a line's blocks agree on, for lines in one piece or for the others.
fn pieces(ray: &Ray, known: &Known, are_split: bool, steps: &mut Vec<Step>) {
    let Clue::Count { blocks: count, split } = ray.clue else { return };
    if split != are_split {
        return;
    }
    let row = Row::of(ray, known);
    if row.open == 0 {
        return;
    }
    let (always, ever) = row.ways(count, split).fold((!0, 0), |(all, any), way| (all & way, any | way));
    let [stays, goes] = if split {
        [Reason::Apart { count }; 2]
    } else {
        [Reason::Overlap { count }, Reason::Reach { count }]
    };
    steps.extend(Step::new(ray.place(), stays, Deed::Keep, cells(ray, row.open & always)));
    steps.extend(Step::new(ray.place(), goes, Deed::Chisel, cells(ray, row.open & !ever)));
}

fn last_cell(ray: &Ray, known: &Known) -> Option<Step> {
    let row = (ray.clue == Clue::Shadow).then(|| Row::of(ray, known))?;
    let last = (row.standing().count_ones() == 1).then_some(row.open)?;
    Step::new(ray.place(), Reason::LastCell, Deed::Keep, cells(ray, last))
}

/// Two walls count the blocks of each layer. If one knows the total, the other's uncounted lines share
/// what its counted ones leave, and that may be the least or the most that they can hold.
fn totals(clues: &Clues, known: &Known, axis: Axis, steps: &mut Vec<Step>) {
    for at in 0..clues.size.sides()[axis as usize] {
        let [one, other] = walls_along(axis).map(|wall| {
            let rays = clues.rays.iter().filter(|ray| ray.wall == wall && ray.cell(0)[axis as usize] == at);
            Vec::from_iter(rays.map(|ray| (ray, Row::of(ray, known))))
        });
        let sum = |lines: &[(&Ray, Row)], end: usize| -> u8 {
            lines.iter().map(|(ray, row)| row.bounds(ray.clue)[end]).sum()
        };
        for (counting, mut hidden) in [(&one, other.clone()), (&other, one.clone())] {
            let (total, all) = (sum(counting, 0), sum(&hidden, 0));
            hidden.retain(|(ray, _)| ray.clue == Clue::Shadow);
            let rest = total.checked_sub(all - sum(&hidden, 0)).filter(|_| total == sum(counting, 1));
            let Some(rest) = rest else { continue };
            let deed = if rest == sum(&hidden, 1) {
                Deed::Keep
            } else if rest == sum(&hidden, 0) {
                hidden.retain(|(_, row)| row.kept != 0);
                Deed::Chisel
            } else {
                continue;
            };
            let open = hidden.iter().flat_map(|(ray, row)| cells(ray, row.open));
            steps.extend(Step::new(Place::Layer { axis, at }, Reason::Totals { total, rest }, deed, open));
        }
    }
}
