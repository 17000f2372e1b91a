//! The tank's shape in metres: its walls, its bins, and how its room is shared among the balls.

use std::collections::BTreeMap;
use std::f32::consts::PI;

use rapier2d::prelude::*;

use super::{TankBin, TankBinView, TankSize};

/// Square metres, whatever the screen, so that the tank feels the same on all of them.
const AREA: f32 = 100.0;
/// Past 70% the pile reaches the lid and is squeezed for ever.
const MOST_FILL: f32 = 0.62;
/// The share of a pile's area that is ball, with a margin for its uneven top.
const PACKING: f32 = 0.76;
/// The heaviest ball has this many times the area of the lightest.
const AREA_RANGE: f32 = 6.0;
/// The largest radius, as a share of the tank's shorter side.
const MOST_RADIUS: f32 = 0.2;
/// The same, where no ball has to pass between two bins.
const MOST_RADIUS_WITHOUT_BINS: f32 = 0.26;
/// So thick that no push takes a ball past the middle, from where it would leave by the far side.
const WALL: f32 = 20.0;
/// From a bin's centre, as a share of its side: past its picture, and as far as the two walls.
const BIN_REACH: f32 = 0.6;
/// From the tank's corner, as a share of a bin's side.
const FENCE_RADIUS: f32 = 1.2;
/// The collision group of the fences, which a ball in play leaves out.
pub(super) const FENCES: Group = Group::GROUP_2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Layout {
    /// Width and height. The y axis points down, as on the page.
    pub extent: Vector,
    pixels_per_metre: f32,
    bin_side: f32,
    /// Both or none.
    pub bins: &'static [TankBin],
}

impl Layout {
    pub fn new(size: TankSize, bins: &'static [TankBin]) -> Self {
        let sane = |side: f32| if side.is_nan() { 100.0 } else { side.clamp(100.0, 10_000.0) };
        let pixels = Vector::new(sane(size.width), sane(size.height));
        let pixels_per_metre = (pixels.element_product() / AREA).sqrt();
        let bin_pixels = (pixels_per_metre * 1.6).clamp(72.0, 132.0).min(pixels.min_element() * 0.3);
        let bin_side = bin_pixels / pixels_per_metre;
        Self { extent: pixels / pixels_per_metre, pixels_per_metre, bin_side, bins }
    }

    pub fn to_metres(self, x: f32, y: f32) -> Vector {
        let metres = Vector::new(x, y) / self.pixels_per_metre;
        if metres.is_finite() { metres } else { Vector::ZERO }
    }

    pub fn to_quarters(self, metres: f32) -> u32 {
        (metres * self.pixels_per_metre * 4.0 + 0.5) as u32
    }

    /// The nearest place to `centre` where a ball is clear of the walls.
    pub fn inside(&self, centre: Vector, radius: f32) -> Vector {
        centre.min(self.extent - radius).max(Vector::splat(radius))
    }

    fn largest_radius(&self) -> f32 {
        self.extent.min_element() * if self.bins.is_empty() { MOST_RADIUS_WITHOUT_BINS } else { MOST_RADIUS }
    }

    /// A point under the lid, `across` of the way from one bin to the other.
    pub fn chute(&self, across: f32, radius: f32) -> Vector {
        self.inside(Vector::new(self.bin_side + across * (self.extent.x - 2.0 * self.bin_side), 0.0), radius)
    }

    pub fn walls(&self) -> [ColliderBuilder; 4] {
        let half = self.extent / 2.0;
        [Vector::X, Vector::NEG_X, Vector::Y, Vector::NEG_Y].map(|side| {
            let reach = Vector::select(side.cmpeq(Vector::ZERO), half + WALL, Vector::splat(WALL / 2.0));
            ColliderBuilder::cuboid(reach.x, reach.y)
                .translation(half + side * (half + WALL / 2.0))
                .friction(0.1)
        })
    }

    /// Keeps loose balls from behind the bins, where no finger could take them.
    pub fn fences(&self) -> impl Iterator<Item = ColliderBuilder> {
        [0.0, self.extent.x].into_iter().take(self.bins.len()).map(|x| {
            ColliderBuilder::ball(self.bin_side * FENCE_RADIUS)
                .translation(Vector::new(x, 0.0))
                .friction(0.0)
                .collision_groups(InteractionGroups::all().with_memberships(FENCES))
        })
    }

    /// Smaller than the bin's picture, so that a ball must visibly go in.
    pub fn sensor(&self, bin: TankBin) -> ColliderBuilder {
        ColliderBuilder::ball(self.bin_side * 0.3).translation(self.bin_centre(bin)).sensor(true)
    }

    /// The bin whose corner of the tank a finger is in. One that has overshot the walls still counts.
    pub fn bin_at(&self, finger: Vector) -> Option<TankBin> {
        let finger = self.inside(finger, 0.0);
        let reach = self.bin_side * BIN_REACH;
        self.bins.iter().copied().find(|&bin| (finger - self.bin_centre(bin)).abs().max_element() <= reach)
    }

    pub fn bin_view(&self, bin: TankBin) -> TankBinView {
        let centre = (self.bin_centre(bin) * self.pixels_per_metre).round();
        TankBinView { bin, x: centre.x, y: centre.y, side: (self.bin_side * self.pixels_per_metre).round() }
    }

    /// Radii whose areas follow the weights and together make a pile that stays below the bins.
    pub fn radii(&self, weights: &BTreeMap<u32, f32>) -> BTreeMap<u32, f32> {
        let share = |weight: f32| 1.0 + (AREA_RANGE - 1.0) * weight;
        let headroom = if self.bins.is_empty() { 0.0 } else { self.bin_side };
        let room = (PACKING * self.extent.x * (self.extent.y - headroom)).min(MOST_FILL * AREA);
        let shares: f32 = weights.values().copied().map(share).sum();
        let unit = (room / shares / PI).sqrt().min(self.largest_radius() / AREA_RANGE.sqrt());
        weights.iter().map(|(&key, &weight)| (key, unit * share(weight).sqrt())).collect()
    }

    fn bin_centre(&self, bin: TankBin) -> Vector {
        let inset = self.bin_side * 0.56;
        match bin {
            TankBin::Follow => Vector::new(inset, inset),
            TankBin::Ignore => Vector::new(self.extent.x - inset, inset),
        }
    }
}
