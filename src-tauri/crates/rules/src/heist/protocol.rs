//! What passes between the rules and the player.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Cell, Facing, Tile};

/// One thing that the player does. It takes effect from the next tick.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case")]
#[ts(rename = "HeistInput")]
pub enum Input {
    /// Replaces the thief's route.
    Route {
        /// Where he is to be after each tick. A repeated cell is a wait.
        cells: Vec<Cell>,
    },
    /// Drops the route.
    Stop,
    /// Spends the next tick on throwing a coin. The route then goes on.
    Throw {
        /// Where it lands.
        at: Cell,
    },
}

/// The parts of a level that never move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "HeistScene")]
pub struct Scene {
    /// The map as it is at the start, row by row.
    pub tiles: Vec<Vec<Tile>>,
    /// The cells of each guard's round in order. One who stands has one.
    pub patrols: Vec<Vec<Cell>>,
    /// Where the loot lies. The second star takes all of it.
    pub loot: Vec<Cell>,
    /// Where the keys lie.
    pub keys: Vec<Cell>,
    /// The coins at the start.
    pub coins: u8,
    /// The most ticks that earn the third star.
    pub par: Option<u32>,
}

/// One moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "HeistView")]
pub struct View {
    /// Ticks since the start.
    pub tick: u32,
    /// Where the thief is.
    pub thief: Cell,
    /// Whether that is a hiding place.
    pub is_hidden: bool,
    /// What is left of his route.
    pub route: Vec<Cell>,
    /// Where he will throw a coin in the next tick.
    pub throwing: Option<Cell>,
    /// The coins in hand.
    pub coins: u8,
    /// The keys in hand.
    pub keys: u32,
    /// The pieces of loot in hand.
    pub haul: u32,
    /// The loot and keys that are gone, and the doors that are unlocked.
    pub taken: Vec<Cell>,
    /// Whether every prize is taken.
    pub is_exit_open: bool,
    /// Guards, cameras and lasers.
    pub watch: Watch,
    /// Who caught him.
    pub caught: Option<Capture>,
    /// What to do about that next time.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub advice: Option<Advice>,
}

/// Guards, cameras and lasers at one moment, each in the level's order.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "HeistWatch")]
pub struct Watch {
    /// The guards.
    pub guards: Vec<GuardView>,
    /// The cameras.
    pub cameras: Vec<CameraView>,
    /// The lasers.
    pub lasers: Vec<LaserView>,
}

impl Watch {
    /// The cells that catch the thief, once for each watcher.
    pub fn watched(&self) -> impl Iterator<Item = Cell> {
        let guards = self.guards.iter().map(|guard| &guard.sees);
        let cameras = self.cameras.iter().map(|camera| &camera.sees);
        guards.chain(cameras).chain(self.lasers.iter().map(|laser| &laser.sees)).flatten().copied()
    }
}

/// A guard at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "HeistGuardView")]
pub struct GuardView {
    /// Where he is.
    pub at: Cell,
    /// Where he looks.
    pub facing: Facing,
    /// What he is doing.
    pub mood: Mood,
    /// The cells he has yet to walk, to a noise or back from it.
    pub route: Vec<Cell>,
    /// The cells in which he catches the thief, his own among them.
    pub sees: Vec<Cell>,
}

/// What a guard is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "HeistMood")]
pub enum Mood {
    /// Standing, turning or patrolling.
    Calm,
    /// He has just heard a coin.
    Startled,
    /// Walking to it.
    Going,
    /// Looking about.
    Looking,
    /// Walking back.
    Returning,
}

/// A camera at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "HeistCameraView")]
pub struct CameraView {
    /// Where it hangs.
    pub at: Cell,
    /// Where it looks.
    pub facing: Facing,
    /// The cells in which it catches the thief.
    pub sees: Vec<Cell>,
}

/// A laser at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "HeistLaserView")]
pub struct LaserView {
    /// Its first cell.
    pub from: Cell,
    /// Its last cell.
    pub to: Cell,
    /// The cells in which it catches the thief: none while it is off.
    pub sees: Vec<Cell>,
    /// The ticks until it switches, if it ever does.
    pub switches_in: Option<u32>,
}

/// A guard, a camera or a laser, by its index in the level.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "index", rename_all = "kebab-case")]
#[ts(rename = "HeistWatcher")]
pub enum Watcher {
    /// A guard.
    Guard(usize),
    /// A camera.
    Camera(usize),
    /// A laser.
    Laser(usize),
}

/// How the thief was caught.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "HeistCapture")]
pub struct Capture {
    /// Who did it.
    pub by: Watcher,
    /// Whether he shared or swapped a cell with a guard.
    pub bumped: bool,
}

/// How to get past the watcher who caught the thief.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "HeistAdvice")]
pub enum Advice {
    /// That watcher leaves the cell clear at times.
    Wait,
    /// A guard watches it until a coin draws him off.
    Lure,
    /// It is always watched.
    GoRound,
    /// The thief met a guard on his patrol.
    MindPatrol,
    /// The guard had left his round for a coin.
    MindErrand,
}

impl std::fmt::Display for Watcher {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Guard(index) => write!(out, "Guard {}", index + 1),
            Self::Camera(index) => write!(out, "Camera {}", index + 1),
            Self::Laser(index) => write!(out, "Laser {}", index + 1),
        }
    }
}

/// Something to sound or animate.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[ts(rename = "HeistEvent")]
pub enum Event {
    /// The thief moved a cell.
    Stepped,
    /// He took loot or a key, or unlocked a door.
    Took {
        /// Which of those.
        tile: Tile,
        /// Where.
        at: Cell,
    },
    /// He stepped into a hiding place.
    Hid,
    /// The last prize opened the exit.
    ExitOpened,
    /// A coin landed.
    Noise {
        /// Where it was thrown from.
        from: Cell,
        /// The cells that the noise reaches, by distance. The first ring is where it landed.
        rings: Vec<Vec<Cell>>,
        /// The index of the guard who goes to look.
        guard: Option<usize>,
    },
    /// The thief was caught.
    Caught {
        /// How.
        capture: Capture,
    },
    /// He got away.
    Escaped,
}
