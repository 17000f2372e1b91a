//! The steps of a glass level.

use super::{
    clues::{AXES, Clues, Ray, walls_along},
    grid::{COLOURS, EMPTY, Known, MAX_CLUED_SIDE, SpotSet},
    step::{Deed, Place, Reason, Step},
    wire::{Clue, LineState, Tint},
};
use crate::shadow::{Axis, Cell, Wall};

fn wanted(ray: &Ray) -> u8 {
    if let Clue::Light { colours } = ray.clue { colours } else { 0 }
}

/// The colours that are placed on a ray.
fn placed(ray: &Ray, known: &Known) -> u8 {
    known
        .along(ray.wall, ray.at, ray.length)
        .filter(|options| options & EMPTY == 0)
        .fold(0, |mix, one| mix | one)
}

/// The colours that a ray still lacks.
fn needed(ray: &Ray, known: &Known) -> u8 {
    if ray.is_lit() { 0 } else { wanted(ray) & !placed(ray, known) }
}

/// Whether a cell with these options is still empty, and could take one of `colours`.
fn takes(options: u8, colours: u8) -> bool {
    options & EMPTY != 0 && options & colours != 0
}

fn places(ray: &Ray, known: &Known, colours: u8) -> impl Iterator<Item = Cell> {
    ray.cells().filter(move |&cell| takes(known[cell], colours))
}

pub(super) fn state(ray: &Ray, known: &Known) -> LineState {
    match placed(ray, known) {
        mix if mix == wanted(ray) => LineState::Done,
        mix if mix & !wanted(ray) != 0 => LineState::Broken,
        _ if ray.cells().all(|cell| known[cell] & EMPTY == 0) => LineState::Broken,
        _ => LineState::Open,
    }
}

pub(super) fn can_meet(ray: &Ray, known: &Known) -> bool {
    let possible = ray.cells().fold(0, |mix, cell| mix | known[cell]);
    placed(ray, known) & !wanted(ray) == 0 && wanted(ray) & !possible == 0
}

/// A colour of which too much is placed, or too little can be.
pub(super) fn misfit(clues: &Clues, known: &Known) -> Option<Tint> {
    let placed = clues.glass_in(known);
    Tint::ALL.into_iter().find(|&colour| {
        let room = known.cells_where(|options| options & colour.bit() != 0).count() as u16;
        !(placed[colour as usize]..=room).contains(&clues.stock[colour as usize])
    })
}

/// Adds every step of this grade that `known` allows. Of those about one ray, only the `fresh` are tried.
pub(super) fn steps(clues: &Clues, known: &Known, grade: u8, fresh: &SpotSet, steps: &mut Vec<Step>) {
    let rays = || clues.rays.iter().filter(|ray| fresh.has(ray.wall, ray.at));
    let placed = clues.glass_in(known);
    let left = [0, 1, 2].map(|colour| clues.stock[colour].saturating_sub(placed[colour]));
    for colour in Tint::ALL {
        let glass = Glass { clues, known, colour, count: left[colour as usize] };
        match grade {
            1 => steps.extend(glass.absent().or_else(|| glass.stock())),
            2 => steps.extend(rays().filter_map(|ray| glass.only_place(ray))),
            3 => {
                steps.extend(glass.no_gaps(left.into_iter().fold(0, u16::saturating_add)));
                steps.extend(Wall::ALL.into_iter().filter_map(|wall| glass.rays_counted(wall)));
            }
            4 => steps.extend(rays().filter_map(|ray| glass.crowded(ray))),
            _ => AXES.into_iter().for_each(|axis| glass.layers_counted(axis, steps)),
        }
    }
}

/// Reasoning about one colour, of which `count` is left.
struct Glass<'a> {
    clues: &'a Clues,
    known: &'a Known,
    colour: Tint,
    count: u16,
}

impl Glass<'_> {
    fn needs(&self, ray: &Ray) -> bool {
        needed(ray, self.known) & self.colour.bit() != 0
    }

    fn cross_out<'r>(&self, place: Place, why: Reason, rays: impl Iterator<Item = &'r Ray>) -> Option<Step> {
        let cells = rays.flat_map(|ray| places(ray, self.known, self.colour.bit()));
        Step::new(place, why, Deed::CrossOut { colour: self.colour }, cells)
    }

    fn absent(&self) -> Option<Step> {
        let without = self.clues.rays.iter().filter(|ray| wanted(ray) & self.colour.bit() == 0);
        self.cross_out(Place::Walls, Reason::Absent { colour: self.colour }, without)
    }

    fn stock(&self) -> Option<Step> {
        let &Self { colour, count, .. } = self;
        let places = || self.known.cells_where(|options| takes(options, colour.bit()));
        let (reason, deed) = match usize::from(count) {
            0 => (Reason::StockUsed { colour }, Deed::CrossOut { colour }),
            left if left == places().count() => (Reason::StockFits { colour, count }, Deed::Place { colour }),
            _ => return None,
        };
        Step::new(Place::Stock, reason, deed, places())
    }

    fn only_place(&self, ray: &Ray) -> Option<Step> {
        let colour = self.colour;
        let places = || places(ray, self.known, colour.bit());
        (self.needs(ray) && places().count() == 1).then_some(())?;
        Step::new(ray.place(), Reason::OnlyPlace { colour }, Deed::Place { colour }, places())
    }

    /// `count` is what is left of all colours together.
    fn no_gaps(&self, count: u16) -> Option<Step> {
        let colour = self.colour;
        (self.known.open().count() == usize::from(count)).then_some(())?;
        let cells = self.known.cells_where(|options| options == EMPTY | colour.bit());
        Step::new(Place::Stock, Reason::NoGaps { colour, count }, Deed::Place { colour }, cells)
    }

    /// No block serves two rays of a wall, so there may be none to spare for the rays that have theirs.
    fn rays_counted(&self, wall: Wall) -> Option<Step> {
        let &Self { colour, count, .. } = self;
        let rays = || self.clues.rays.iter().filter(|ray| ray.wall == wall);
        (rays().filter(|ray| self.needs(ray)).count() == usize::from(count)).then_some(())?;
        let served = rays().filter(|ray| !self.needs(ray));
        self.cross_out(Place::Wall { wall }, Reason::RaysCounted { colour, count }, served)
    }

    fn crowded(&self, ray: &Ray) -> Option<Step> {
        let (colour, others) = (self.colour, COLOURS & !self.colour.bit());
        let taken = || places(ray, self.known, others);
        (needed(ray, self.known) & others == others && taken().count() == 2).then_some(())?;
        let cells = taken().filter(|&cell| takes(self.known[cell], colour.bit()));
        Step::new(ray.place(), Reason::Crowded { colour }, Deed::CrossOut { colour }, cells)
    }

    /// A layer needs as many blocks as its needier wall has rays in need. If that adds up to the stock,
    /// [`Glass::rays_counted`] holds for that wall within each layer.
    fn layers_counted(&self, axis: Axis, steps: &mut Vec<Step>) {
        let &Self { colour, count, .. } = self;
        let rays = || self.clues.rays.iter().filter(|ray| walls_along(axis).contains(&ray.wall));
        let layer = |ray: &Ray| ray.cell(0)[axis as usize];
        let mut needs = [[0_u16; 3]; MAX_CLUED_SIDE as usize];
        rays()
            .filter(|ray| self.needs(ray))
            .for_each(|ray| needs[usize::from(layer(ray))][ray.wall as usize] += 1);
        let most = |walls: &[u16; 3]| walls.iter().copied().fold(0, u16::max);
        if needs.iter().map(most).sum::<u16>() != count {
            return;
        }
        for (at, walls) in (0..).zip(&needs) {
            let served = rays().filter(|ray| {
                layer(ray) == at && walls[ray.wall as usize] == most(walls) && !self.needs(ray)
            });
            let reason = Reason::LayersCounted { colour, count };
            steps.extend(self.cross_out(Place::Layer { axis, at }, reason, served));
        }
    }
}
