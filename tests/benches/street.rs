//! The tank beside two other physics engines, and the timeline's size and speed.

#[path = "street/physics.rs"]
mod physics;
#[path = "street/timeline.rs"]
mod timeline;

fn main() {
    physics::compare();
    timeline::measure();
}
