//! One ball: how it grows, and how it answers a finger.

use rapier2d::prelude::*;

use super::layout::{FENCES, Layout};
use super::{STEP, STEPS_PER_SECOND};

/// A sudden change of size would fire the neighbours across the tank.
const GROWTH_STEPS: u32 = 2 * STEPS_PER_SECOND;
/// A new ball's radius, as a share of the one that it grows to.
const BIRTH_SIZE: f32 = 0.45;
/// How long after a toss a bin may still catch the ball.
const TOSS_STEPS: u32 = 3 * STEPS_PER_SECOND / 2;
/// In metres a second. At this speed a ball cannot cross a bin's sensor between two steps.
const TOP_SPEED: f32 = 32.0;
/// The natural frequency of the critically damped spring to the finger, in radians a second.
const SPRING: f32 = 26.0;
/// The speed that a tossed ball gains for each metre that it trailed the finger.
const CATCH_UP: f32 = 8.0;
/// A held ball is this much denser, so that it ploughs through the pile.
const HELD_DENSITY: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Free,
    Held { finger: Vector },
    Tossed { steps_left: u32 },
}

pub(super) struct Ball {
    body: RigidBodyHandle,
    collider: ColliderHandle,
    radius: f32,
    goal: f32,
    growth_steps_left: u32,
    grip: Grip,
    last_speed: f32,
}

impl Ball {
    pub fn drop_in(world: &mut PhysicsWorld, layout: &Layout, across: f32, goal: f32) -> Self {
        let radius = goal * BIRTH_SIZE;
        // Balls slide and never roll, which keeps their labels upright.
        let mut body = RigidBodyBuilder::dynamic()
            .translation(layout.chute(across, radius))
            .linvel(Vector::new((across - 0.5) * 4.0, 4.0))
            .linear_damping(0.35)
            .lock_rotations()
            .build();
        // A creep of a few pixels a second is not worth keeping the screen awake for.
        body.activation_mut().normalized_linear_threshold = 0.1;
        let (body, collider) =
            world.insert(body, ColliderBuilder::ball(radius).restitution(0.45).friction(0.06));
        Self {
            body,
            collider,
            radius,
            goal,
            growth_steps_left: GROWTH_STEPS,
            grip: Grip::Free,
            last_speed: 0.0,
        }
    }

    pub fn remove(self, world: &mut PhysicsWorld) {
        world.remove_body(self.body);
    }

    pub fn centre(&self, world: &PhysicsWorld) -> Vector {
        world.bodies[self.body].translation()
    }

    pub fn radius(&self) -> f32 {
        self.radius
    }

    pub fn goal(&self) -> f32 {
        self.goal
    }

    pub fn is_held(&self) -> bool {
        matches!(self.grip, Grip::Held { .. })
    }

    pub fn finger(&self) -> Option<Vector> {
        match self.grip {
            Grip::Held { finger } => Some(finger),
            Grip::Free | Grip::Tossed { .. } => None,
        }
    }

    pub fn is_tossed(&self) -> bool {
        matches!(self.grip, Grip::Tossed { .. })
    }

    pub fn is_resting(&self, world: &PhysicsWorld) -> bool {
        self.grip == Grip::Free && self.growth_steps_left == 0 && world.bodies[self.body].is_sleeping()
    }

    pub fn touches(&self, world: &PhysicsWorld, sensor: ColliderHandle) -> bool {
        world.intersection_pair(sensor, self.collider) == Some(true)
    }

    pub fn grow_to(&mut self, goal: f32) {
        if goal != self.goal {
            self.goal = goal;
            self.growth_steps_left = GROWTH_STEPS;
        }
    }

    /// Moves the ball to the same relative place in a tank of another shape.
    pub fn carry_over(&mut self, world: &mut PhysicsWorld, stretch: Vector, layout: &Layout) {
        // The pile is squashed along one axis. Shrinking to fit and growing back untangles it gently.
        self.set_radius(
            world,
            (self.radius * stretch.min_element()).max(self.goal * BIRTH_SIZE).min(self.goal),
        );
        self.growth_steps_left = GROWTH_STEPS;
        let centre = layout.inside(self.centre(world) * stretch, self.radius);
        world.bodies[self.body].set_translation(centre, true);
    }

    pub fn hold(&mut self, world: &mut PhysicsWorld, finger: Vector) {
        self.set_grip(world, Grip::Held { finger });
    }

    /// A ball trails a quick finger, so it also flies towards where the finger let go.
    pub fn toss(&mut self, world: &mut PhysicsWorld, layout: &Layout, mut velocity: Vector) {
        if let Some(finger) = self.finger() {
            velocity += (layout.inside(finger, self.radius) - self.centre(world)) * CATCH_UP;
        }
        self.set_grip(world, Grip::Tossed { steps_left: TOSS_STEPS });
        world.bodies[self.body].set_linvel(velocity.clamp_length_max(TOP_SPEED), true);
    }

    pub fn let_go(&mut self, world: &mut PhysicsWorld) {
        if self.is_held() {
            self.set_grip(world, Grip::Free);
        }
    }

    pub fn before_step(&mut self, world: &mut PhysicsWorld, layout: &Layout) {
        if self.growth_steps_left > 0 {
            // Twice the even share of what remains: quick at first, and easing to a stop.
            let share = 2.0 / (self.growth_steps_left + 1) as f32;
            self.growth_steps_left -= 1;
            self.set_radius(world, self.radius + (self.goal - self.radius) * share);
            world.wake_up(self.body, true);
        }
        match self.grip {
            Grip::Free => {}
            Grip::Held { finger } => self.pull(world, layout.inside(finger, self.radius)),
            Grip::Tossed { steps_left: 0 } => self.set_grip(world, Grip::Free),
            Grip::Tossed { steps_left } => self.grip = Grip::Tossed { steps_left: steps_left - 1 },
        }
    }

    /// Returns the speed that the ball lost to a collision in this step.
    pub fn after_step(&mut self, world: &PhysicsWorld) -> f32 {
        let speed = world.bodies[self.body].linvel().length();
        let lost = std::mem::replace(&mut self.last_speed, speed) - speed;
        if self.is_held() { 0.0 } else { lost }
    }

    /// A spring, because a ball whose position is set would be forced through its neighbours.
    fn pull(&self, world: &mut PhysicsWorld, target: Vector) {
        let gravity = world.gravity;
        let body = &mut world.bodies[self.body];
        let pull = SPRING * SPRING * (target - body.translation()) - 2.0 * SPRING * body.linvel() - gravity;
        body.set_linvel((body.linvel() + pull * STEP).clamp_length_max(TOP_SPEED), true);
    }

    fn set_grip(&mut self, world: &mut PhysicsWorld, grip: Grip) {
        let was_held = self.is_held();
        self.grip = grip;
        if was_held != self.is_held() {
            world.colliders[self.collider].set_density(if was_held { 1.0 } else { HELD_DENSITY });
        }
        let meets = if grip == Grip::Free { Group::ALL } else { Group::ALL - FENCES };
        world.colliders[self.collider].set_collision_groups(InteractionGroups::all().with_filter(meets));
        // Without CCD a fast ball passes through others.
        world.bodies[self.body].enable_ccd(grip != Grip::Free);
        world.wake_up(self.body, true);
    }

    fn set_radius(&mut self, world: &mut PhysicsWorld, radius: f32) {
        self.radius = radius;
        world.colliders[self.collider].set_shape(SharedShape::ball(radius));
    }
}
