//! What passes between the editor and its page.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::heist::{
    Camera, Cell, Guard, Laser, Look, Problem, Tile, Watch, Watcher, WatcherKind, WatcherSettings,
};

/// One change to a draft, and one step of undo.
///
/// `Place` and `Set` serve every kind of watcher, so a new kind needs no edits of its own.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case")]
#[ts(rename = "HeistEdit")]
pub enum Edit {
    /// Lays a tile. A start, or a partner's, moves the old one.
    Paint {
        /// The tile.
        tile: Tile,
        /// Where. Those off the map are ignored.
        cells: Vec<Cell>,
    },
    /// Removes the topmost of what is on these cells: watchers and patrols, then fittings, then tiles,
    /// then alarm rounds, then blackouts.
    Erase {
        /// Where.
        cells: Vec<Cell>,
    },
    /// Uses a kind of watcher's tool, which adds one or changes the one that is there.
    /// A lever, a plate or a shutter takes the place of another.
    Place {
        /// Which tool.
        kind: WatcherKind,
        /// The cells that it was drawn over.
        stroke: Vec<Cell>,
    },
    /// Changes a watcher's settings.
    Set {
        /// Which, among those of its kind.
        index: usize,
        /// What it becomes.
        watcher: WatcherSettings,
    },
    /// Posts a guard on one cell or turns the one there. A longer stroke is a patrol.
    Guard {
        /// A loop if it ends beside its start, and otherwise walked there and back.
        stroke: Vec<Cell>,
    },
    /// Hangs a camera, or turns the one there.
    Camera {
        /// Where.
        at: Cell,
    },
    /// Adds a laser.
    Laser {
        /// Where it begins.
        from: Cell,
        /// Where it is aimed. The beam is straightened, and stops at a wall.
        to: Cell,
    },
    /// Changes a guard's settings.
    SetGuard {
        /// Which.
        index: usize,
        /// What he becomes.
        guard: Guard,
    },
    /// Changes a camera's settings.
    SetCamera {
        /// Which.
        index: usize,
        /// What it becomes.
        camera: Camera,
    },
    /// Changes a laser's settings.
    SetLaser {
        /// Which.
        index: usize,
        /// What it becomes.
        laser: Laser,
    },
    /// Removes a watcher.
    Remove {
        /// Which.
        watcher: Watcher,
    },
    /// Sets the thief's allowance.
    Coins {
        /// How many.
        coins: u8,
    },
    /// Adds floor before the last column and row, or takes out those in which nothing is placed.
    Resize {
        /// From 3 to 128.
        width: u8,
        /// From 3 to 128.
        height: u8,
    },
    /// Gives a guard the post or the patrol that he takes up once the alarm rings.
    AlarmRound {
        /// Which guard.
        index: usize,
        /// As for [`Edit::Guard`].
        stroke: Vec<Cell>,
    },
    /// States the setting and the prize.
    Look {
        /// What they become.
        look: Look,
    },
}

/// A draft as the editor draws it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "HeistDraftView")]
pub struct DraftView {
    /// The map, row by row.
    pub tiles: Vec<Vec<Tile>>,
    /// The cells of each guard's round, or only his stops if it is faulty.
    pub patrols: Vec<Vec<Cell>>,
    /// The same once the alarm rings. It is empty for a guard who keeps to his round.
    pub alarm_patrols: Vec<Vec<Cell>>,
    /// Where the turn can pass. None without a partner.
    pub posts: Vec<Cell>,
    /// How to draw it.
    pub look: Look,
    /// Every watcher's settings, kind by kind. The next three lists repeat some of them.
    pub watchers: Vec<WatcherSettings>,
    /// The guards' settings.
    pub guards: Vec<Guard>,
    /// The cameras' settings.
    pub cameras: Vec<Camera>,
    /// The lasers' settings.
    pub lasers: Vec<Laser>,
    /// The thief's allowance.
    pub coins: u8,
    /// The first moment. Whatever is faulty stays in its place and sees nothing.
    pub watch: Watch,
    /// All that keeps the draft from being played.
    pub problems: Vec<Problem>,
}
