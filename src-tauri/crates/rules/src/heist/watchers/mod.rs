//! All that can catch the thief. Each kind has a file, and the rest of the rules know it only by `interface`.

mod camera;
mod guard;
pub(super) mod interface;
mod laser;
mod lists;
mod round;
pub(super) mod walker;

pub use self::{
    camera::{Camera, CameraView},
    guard::{Guard, GuardView, Mood},
    laser::{Laser, LaserView},
};

// When two see the thief at once, the first in this list catches him. A new kind goes last.
lists::kinds! {
    /// Guards.
    Guard { list: guards, view: GuardView }
    /// Cameras.
    Camera { list: cameras, view: CameraView }
    /// Lasers.
    Laser { list: lasers, view: LaserView }
}
