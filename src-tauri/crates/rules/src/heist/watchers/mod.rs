//! The parts of a museum's security: all that can catch the thief, and the fittings that work them.
//!
//! Each kind has a file. Text, the editor and detection know it only by `interface`.

mod alarm;
mod blackout;
mod camera;
mod dog;
mod guard;
pub(super) mod hound;
pub(super) mod interface;
mod laser;
mod lists;
mod on_duty;
mod round;
mod shutter;
mod switch;
pub(super) mod walker;

pub(crate) use self::dog::{SMELL, STRIDE};
pub use self::{
    alarm::{Alarm, AlarmView},
    blackout::{Blackout, BlackoutView},
    camera::{Camera, CameraView},
    dog::{Dog, DogView},
    guard::{AlarmRound, Guard, GuardView, Mood},
    laser::{Laser, LaserView},
    shutter::{Shutter, ShutterView},
    switch::{Lever, Plate, SwitchView},
};

// When two see the thief at once, the first in this list catches him. A new kind goes last.
lists::kinds! {
    /// Guards.
    Guard { list: guards, view: GuardView, catches_on: sees }
    /// Cameras.
    Camera { list: cameras, view: CameraView, catches_on: sees }
    /// Lasers.
    Laser { list: lasers, view: LaserView, catches_on: sees }
    /// Dogs.
    Dog { list: dogs, view: DogView, catches_on: sees }
    /// The alarm.
    Alarm { list: alarms, view: AlarmView }
    /// Shutters.
    Shutter { list: shutters, view: ShutterView }
    /// Levers.
    Lever { list: levers, view: SwitchView }
    /// Pressure plates.
    Plate { list: plates, view: SwitchView }
    /// Parts of the map that can be dark.
    Blackout { list: blackouts, view: BlackoutView }
}
