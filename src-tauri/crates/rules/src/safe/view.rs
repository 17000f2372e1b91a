//! All that the page is told about a safe. None of it depends on a gate that is out of sight and earshot.

use serde::Serialize;
use ts_rs::TS;

use super::{
    clues::{SafeNote, SafeRoom},
    level::{SafeAid, SafeLoot},
    patrol::{SafePatrol, SafeSpellKind, SafeWatch},
};

/// What can be seen of a safe before it is touched.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SafeScene {
    /// How many wheels the lock has.
    pub wheels: usize,
    /// What the player works with.
    pub aid: SafeAid,
    /// What lies behind the door.
    pub loot: SafeLoot,
    /// Steps in a turn of the dial.
    pub turn: i32,
    /// How many steps a gate may be from the fence.
    pub tolerance: u8,
    /// How many steps of a rim the cutaway shows, to either side of the fence.
    pub sight: i32,
    /// How far a true gate lets the contact points close in.
    pub gate_depth: i32,
    /// How many pulls of the handle are allowed.
    pub pulls: u8,
    /// The stethoscope's reading on a true gate.
    pub loudest: u8,
    /// The most turns that earn a star.
    pub par_turns: u32,
    /// The most seconds that earn the third star.
    pub par_seconds: u32,
    /// 1 or 2, if it is the campaign's first or second lock of its kind.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub lesson: Option<usize>,
    /// The clues, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub room: Option<SafeRoom>,
    /// The watchman's timetable, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub patrol: Option<SafePatrol>,
    /// The first number, if it is on a note.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub noted: Option<u8>,
}

/// A safe as it stands.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SafeView {
    /// The step under the dial's index.
    pub dial: i32,
    /// The way the dial is going. A slight slip back does not count.
    pub clockwise: bool,
    /// How many wheels go with it.
    pub turning: usize,
    /// How many wheels, from the first on, are known to be set. An expert lock never tells, and
    /// one with clues counts those that stand on their pencilled numbers.
    pub set: usize,
    /// Steps turned so far, either way.
    pub travel: u32,
    /// Pulls of the handle that remain.
    pub pulls_left: u8,
    /// The stethoscope's reading of the wheel that was picked up last.
    pub loudness: u8,
    /// The wheels, in the order in which they are set.
    pub wheels: Vec<SafeWheelView>,
    /// What the cutaway shows should be done next, or how to dial what is pencilled in.
    /// Absent once the handle is ready.
    pub advice: Option<SafeAdvice>,
    /// On an expert lock, how far the contact points closed in at each number passed so far. The
    /// first row was taken with one wheel turning, the second with two, and so on.
    pub graph: Vec<Vec<Option<u8>>>,
    /// Once that graph is drawn, the first wheel that is off its pinch.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub astray: Option<SafeAstray>,
    /// On a lock with clues, what is known of each wheel.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub notes: Option<Vec<SafeNote>>,
    /// The watchman, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub watch: Option<SafeWatch>,
}

/// A wheel whose marker is off its pinch in the graph.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SafeAstray {
    /// Which one, from 0.
    pub wheel: usize,
    /// Whether going on would disturb the wheel before it sooner than reach the pinch.
    pub is_past: bool,
}

/// A wheel as it stands.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SafeWheelView {
    /// The step that lies under the fence.
    pub position: i32,
    /// How far the pin that drives it can go clockwise before it pushes, from 0 to a whole turn.
    pub slack: i32,
    /// What the cutaway shows on its rim, if there is one.
    pub notches: Vec<SafeNotch>,
}

/// A notch in the cutaway's window.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SafeNotch {
    /// Steps clockwise from the fence.
    pub offset: i32,
    /// Whether it is deep enough for the fence.
    pub is_gate: bool,
}

/// The next thing to do on a lock whose numbers the player can see.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SafeAdvice {
    /// The wheel to set, from 0.
    pub wheel: usize,
    /// The way to turn.
    pub clockwise: bool,
    /// How many steps that way pick the wheel up.
    pub reach: i32,
}

/// Something that the lock does. Wheels count from 0, in the order in which they are set.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum SafeEvent {
    /// One more wheel starts to move with the dial.
    PickedUp {
        /// Which one.
        wheel: usize,
    },
    /// The stethoscope hears a gate come under the fence.
    Click {
        /// Whose gate.
        wheel: usize,
        /// Whether the wheels before it are set, so that this is the place to stop.
        due: bool,
    },
    /// The stethoscope hears a false gate.
    Tock,
    /// The stethoscope hears a gate that was due carried past the fence.
    Overshot {
        /// Whose gate.
        wheel: usize,
    },
    /// The handle was pulled in vain.
    Rattle,
    /// The door opens.
    Opened,
    /// A hole is drilled.
    Drilled {
        /// To which wheel.
        wheel: usize,
    },
    /// The stethoscope hears a notch of a drilled wheel, which may or may not be its gate.
    Notch {
        /// Whose notch.
        wheel: usize,
        /// Where it is.
        number: u8,
    },
    /// The next spell of the timetable is a second away.
    Coming {
        /// What it brings.
        kind: SafeSpellKind,
    },
    /// The watchman hears something.
    Heard,
}
