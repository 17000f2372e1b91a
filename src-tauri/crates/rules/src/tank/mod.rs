//! The Street's tank: balls under gravity that a player can grab and toss into two bins.
//!
//! The tank knows nothing of topics. A ball is a key and a weight, and the page's pixels become
//! metres at the edge of this module, because rapier's tolerances are tuned for metres.

mod ball;
mod layout;
#[cfg(test)]
mod tests;
mod wire;

use std::collections::{BTreeMap, VecDeque};

use caper_messages::msg;
use rapier2d::prelude::*;

use self::ball::Ball;
use self::layout::Layout;
pub use self::wire::{TankBin, TankBinView, TankCatch, TankFrame, TankSize, TankTouch};
use crate::game::Fault;
use crate::rng::Rng;

/// The most balls that a tank holds.
pub const MAX_BALLS: usize = 500;
/// How many times a second the tank should be stepped.
pub const STEPS_PER_SECOND: u32 = 60;

const STEP: f32 = 1.0 / STEPS_PER_SECOND as f32;
/// More than Earth's, since balls a metre wide look as if they float at 9.8.
const GRAVITY: f32 = 16.0;
/// A whole tankful drops in over this many steps.
const POUR_STEPS: usize = 60;
/// The change of speed in one step, in metres a second, that makes the loudest knock.
const LOUDEST_KNOCK: f32 = 14.0;
/// Gravity and jostling change a ball's speed by less than this in one step.
const SOFTEST_KNOCK: f32 = 3.0;

/// A tank of balls.
pub struct Tank {
    world: PhysicsWorld,
    layout: Layout,
    walls: Vec<ColliderHandle>,
    bins: Vec<(TankBin, ColliderHandle)>,
    /// The weight of every ball, whether it is in the tank or still waiting to drop in.
    weights: BTreeMap<u32, f32>,
    radii: BTreeMap<u32, f32>,
    waiting: VecDeque<u32>,
    balls: BTreeMap<u32, Ball>,
    caught: Vec<TankCatch>,
    knock: f32,
    /// Set by a change that rapier has not yet seen, so its sleeping bodies prove nothing.
    disturbed: bool,
    rng: Rng,
}

impl Tank {
    /// An empty tank that fills `size`.
    pub fn new(size: TankSize) -> Self {
        let mut tank = Self {
            world: PhysicsWorld { gravity: Vector::new(0.0, GRAVITY), ..PhysicsWorld::new() },
            layout: Layout::new(size, &TankBin::BOTH),
            walls: Vec::new(),
            bins: Vec::new(),
            weights: BTreeMap::new(),
            radii: BTreeMap::new(),
            waiting: VecDeque::new(),
            balls: BTreeMap::new(),
            caught: Vec::new(),
            knock: 0.0,
            disturbed: false,
            rng: Rng::new(0),
        };
        // With the default softness the bottom of a deep pile visibly overlaps.
        tank.world.integration_parameters.contact_softness.natural_frequency = 120.0;
        tank.build_walls();
        tank
    }

    /// Gives the tank a new shape. Each ball keeps its relative place.
    pub fn resize(&mut self, size: TankSize) {
        self.lay_out(Layout::new(size, self.layout.bins));
    }

    /// Takes the bins away, or puts them back. A new tank has them.
    pub fn set_bins(&mut self, has_bins: bool) {
        let mut layout = self.layout;
        layout.bins = if has_bins { &TankBin::BOTH } else { &[] };
        self.lay_out(layout);
    }

    fn lay_out(&mut self, layout: Layout) {
        if layout == self.layout {
            return;
        }
        let stretch = layout.extent / self.layout.extent;
        self.layout = layout;
        self.build_walls();
        self.share_out_room();
        for ball in self.balls.values_mut() {
            ball.carry_over(&mut self.world, stretch, &layout);
        }
        self.disturb();
    }

    /// Makes `weights` the tank's content: new keys drop in, missing ones go, and the rest grow or
    /// shrink. A weight runs from 0, the smallest ball, to 1, the largest.
    pub fn fill(&mut self, weights: &[(u32, f32)]) -> Result<(), Fault> {
        if weights.len() > MAX_BALLS {
            return Err(Fault::new(msg!("tank-full", most = MAX_BALLS)));
        }
        let sane = |weight: f32| if weight.is_nan() { 0.0 } else { weight.clamp(0.0, 1.0) };
        let wanted: BTreeMap<_, _> = weights.iter().map(|&(key, weight)| (key, sane(weight))).collect();
        if wanted == self.weights {
            return Ok(());
        }
        for (_, ball) in self.balls.extract_if(.., |key, _| !wanted.contains_key(key)) {
            ball.remove(&mut self.world);
        }
        let mut waiting: Vec<_> =
            wanted.keys().copied().filter(|key| !self.balls.contains_key(key)).collect();
        self.rng.shuffle(&mut waiting);
        self.waiting = waiting.into();
        self.weights = wanted;
        self.share_out_room();
        self.disturb();
        Ok(())
    }

    /// Applies what a finger did. A touch on a ball that has gone is ignored.
    pub fn touch(&mut self, touch: TankTouch) {
        let Some(ball) = self.balls.get_mut(&touch.ball()) else { return };
        match touch {
            TankTouch::Hold { x, y, .. } => ball.hold(&mut self.world, self.layout.to_metres(x, y)),
            // The finger decides, since the ball may trail it or be blocked by another.
            TankTouch::Toss { vx, vy, .. } => match ball.finger().and_then(|at| self.layout.bin_at(at)) {
                Some(bin) => self.take(TankCatch { ball: touch.ball(), bin }),
                None => ball.toss(&mut self.world, &self.layout, self.layout.to_metres(vx, vy)),
            },
            TankTouch::Drop { .. } => ball.let_go(&mut self.world),
        }
        self.disturbed = true;
    }

    /// Advances by one step.
    pub fn step(&mut self) {
        self.pour();
        for ball in self.balls.values_mut() {
            ball.before_step(&mut self.world, &self.layout);
        }
        self.world.step();
        self.disturbed = false;
        for ball in self.balls.values_mut() {
            self.knock = self.knock.max(ball.after_step(&self.world));
        }
        self.catch();
    }

    /// Steps until nothing moves, or for `most` steps, for a player who wants no animation.
    pub fn settle(&mut self, most: u32) {
        for _ in 0..most {
            if self.is_resting() {
                break;
            }
            self.step();
        }
        self.knock = 0.0;
    }

    /// Whether further steps would change nothing.
    pub fn is_resting(&self) -> bool {
        !self.disturbed
            && self.waiting.is_empty()
            && self.balls.values().all(|ball| ball.is_resting(&self.world))
    }

    /// Where the bins are, in the page's pixels.
    pub fn bins(&self) -> Vec<TankBinView> {
        self.layout.bins.iter().map(|&bin| self.layout.bin_view(bin)).collect()
    }

    /// What to draw now, and what has happened since the last frame.
    pub fn frame(&mut self) -> TankFrame {
        let mut balls = Vec::with_capacity(self.balls.len() * 5);
        for (&key, ball) in &self.balls {
            let centre = ball.centre(&self.world);
            balls.push(key);
            balls
                .extend([centre.x, centre.y, ball.radius(), ball.goal()].map(|m| self.layout.to_quarters(m)));
        }
        let knock = (std::mem::take(&mut self.knock) - SOFTEST_KNOCK) / (LOUDEST_KNOCK - SOFTEST_KNOCK);
        TankFrame {
            balls,
            aimed: self.balls.values().filter_map(|ball| self.bin_aimed_at(ball)).collect(),
            caught: std::mem::take(&mut self.caught),
            knock: (knock.clamp(0.0, 1.0) * 100.0) as u8,
            resting: self.is_resting(),
        }
    }

    fn build_walls(&mut self) {
        for old in self.walls.drain(..).chain(self.bins.drain(..).map(|(_, sensor)| sensor)) {
            self.world.remove_collider(old);
        }
        let walls = self.layout.walls().into_iter().chain(self.layout.fences());
        self.walls = walls.map(|wall| self.world.insert_collider(wall, None)).collect();
        let sensor = |&bin| (bin, self.world.insert_collider(self.layout.sensor(bin), None));
        self.bins = self.layout.bins.iter().map(sensor).collect();
    }

    fn share_out_room(&mut self) {
        self.radii = self.layout.radii(&self.weights);
        for (key, ball) in &mut self.balls {
            ball.grow_to(self.radii[key]);
        }
    }

    /// A sleeping pile would otherwise hang over the hole that a ball left.
    fn disturb(&mut self) {
        self.world.wake_up_all(true);
        self.disturbed = true;
    }

    fn pour(&mut self) {
        for _ in 0..self.weights.len().div_ceil(POUR_STEPS) {
            let Some(key) = self.waiting.pop_front() else { return };
            let across = self.rng.below(1000) as f32 / 1000.0;
            self.balls.insert(key, Ball::drop_in(&mut self.world, &self.layout, across, self.radii[&key]));
        }
    }

    fn bin_under(&self, ball: &Ball) -> Option<TankBin> {
        self.bins.iter().find(|(_, sensor)| ball.touches(&self.world, *sensor)).map(|&(bin, _)| bin)
    }

    fn bin_aimed_at(&self, ball: &Ball) -> Option<TankBin> {
        self.layout.bin_at(ball.finger()?).or_else(|| self.bin_under(ball))
    }

    /// Only a ball that the player has just tossed counts: one that is jostled into a bin stays.
    fn catch(&mut self) {
        let tossed = self.balls.iter().filter(|(_, ball)| ball.is_tossed());
        let caught: Vec<_> = tossed
            .filter_map(|(&key, ball)| Some(TankCatch { ball: key, bin: self.bin_under(ball)? }))
            .collect();
        caught.into_iter().for_each(|catch| self.take(catch));
    }

    fn take(&mut self, catch: TankCatch) {
        if let Some(ball) = self.balls.remove(&catch.ball) {
            ball.remove(&mut self.world);
        }
        self.weights.remove(&catch.ball);
        self.caught.push(catch);
        self.disturb();
    }
}
