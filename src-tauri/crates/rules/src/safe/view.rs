//! All that the page is told about a safe. None of it depends on a gate that is out of earshot.

use serde::Serialize;
use ts_rs::TS;

use super::level::SafeAid;

/// What can be seen of a safe before it is touched.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SafeScene {
    /// How many wheels the lock has.
    pub wheels: usize,
    /// What the player works with.
    pub aid: SafeAid,
    /// Steps in a turn of the dial.
    pub turn: i32,
    /// How many pulls of the handle are allowed.
    pub pulls: u8,
    /// The stethoscope's reading on a true gate.
    pub loudest: u8,
    /// The most turns that earn the second star.
    pub par_turns: u32,
    /// The most seconds that earn the third star.
    pub par_seconds: u32,
}

/// A safe as it stands.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SafeView {
    /// The step under the dial's index.
    pub dial: i32,
    /// How many wheels move if the dial goes on the way it last went.
    pub turning: usize,
    /// Steps turned so far, either way.
    pub travel: u32,
    /// Pulls of the handle that remain.
    pub pulls_left: u8,
    /// The stethoscope's reading of the wheel that was picked up last.
    pub loudness: u8,
    /// The wheels, if there is a cutaway.
    pub cutaway: Vec<SafeCutawayWheel>,
    /// What the cutaway shows should be done next. Absent once the handle is ready.
    pub advice: Option<SafeAdvice>,
    /// On an expert lock, how far the contact points closed in at each number passed so far. The
    /// first row was taken with one wheel turning, the second with two, and so on.
    pub graph: Vec<Vec<Option<u8>>>,
}

/// A wheel in the cutaway.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SafeCutawayWheel {
    /// The step that lies under the fence.
    pub position: i32,
    /// Whether its gate is there.
    pub seated: bool,
}

/// The next thing to do on a lock with a cutaway.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SafeAdvice {
    /// The wheel to set, from 0.
    pub wheel: usize,
    /// The way to turn.
    pub clockwise: bool,
    /// Whether that wheel already moves with the dial.
    pub picked_up: bool,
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
    },
    /// The stethoscope hears a false gate.
    Tock,
    /// The stethoscope hears a gate carried past the fence.
    Overshot,
    /// The handle was pulled in vain.
    Rattle,
    /// The door opens.
    Opened,
}
