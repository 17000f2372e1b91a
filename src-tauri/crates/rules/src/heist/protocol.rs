//! What passes between the rules and the player.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Cell, Circuit, Look, Tile, Watch, Watcher};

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
    /// Passes the turn to the other thief at once, and drops the route. The thief must be on a post.
    Swap,
}

/// The parts of a level that never move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "HeistScene")]
pub struct Scene {
    /// The map as it is at the start, row by row.
    pub tiles: Vec<Vec<Tile>>,
    /// The cells of each guard's round in order. One who stands has one.
    pub patrols: Vec<Vec<Cell>>,
    /// The same once the alarm rings. It is empty for a guard who keeps to his round.
    pub alarm_patrols: Vec<Vec<Cell>>,
    /// Where the turn can pass. None without a partner.
    pub posts: Vec<Cell>,
    /// Where the loot lies. The second star takes all of it.
    pub loot: Vec<Cell>,
    /// Where the keys lie.
    pub keys: Vec<Cell>,
    /// The coins at the start.
    pub coins: u8,
    /// The most ticks that earn the third star.
    pub par: Option<u32>,
    /// How to draw it.
    pub look: Look,
    /// The door whose key the thief brings with him.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub pass: Option<Cell>,
}

/// One moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "HeistView")]
pub struct View {
    /// Ticks since the start.
    pub tick: u32,
    /// Where the thief is. With a partner, this is whichever of them has the turn.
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
    /// All that watches.
    pub watch: Watch,
    /// Who caught him.
    pub caught: Option<Capture>,
    /// What to do about that next time.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub advice: Option<Advice>,
    /// How things stand between the two thieves, in a level with a partner.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub pair: Option<Pair>,
    /// The time for getting out, in a level that limits it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub getaway: Option<Getaway>,
}

/// A getaway's clock at one moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "HeistGetaway")]
#[non_exhaustive]
pub struct Getaway {
    /// The ticks that remain. The clock races, so it shows each as a second.
    pub ticks_left: u32,
    /// Whether a prize has started it.
    pub is_running: bool,
}

/// Two thieves at one moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "HeistPair")]
#[non_exhaustive]
pub struct Pair {
    /// Whether the one who moves is the partner, and not the player's alias.
    pub is_partners_turn: bool,
    /// Where the other waits. None once he has got out.
    pub waiting: Option<Cell>,
    /// Whether that is a hiding place.
    pub is_waiting_hidden: bool,
    /// Whether the turn can pass now.
    pub can_swap: bool,
}

/// How the thief was caught.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "HeistCapture")]
pub struct Capture {
    /// Who did it.
    pub by: Watcher,
    /// Whether he shared or swapped a cell with a guard.
    pub bumped: bool,
    /// Whether it was the thief who waits, and not the one who has the turn.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub waiting: bool,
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
    /// A lever or a plate can blind that watcher.
    Switch,
    /// The alarm brought it about, so the way out must be made ready first.
    Prepare,
    /// A dog must be outwalked, shut in or thrown off.
    ShakeOff,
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
    /// A circuit went live or dead. The alarm's goes live as it rings.
    #[serde(rename_all = "camelCase")]
    Circuit {
        /// Which.
        circuit: Circuit,
        /// What it is now.
        is_live: bool,
    },
    /// A dog woke, or lost the scent and lay down.
    #[serde(rename_all = "camelCase")]
    Dog {
        /// Where it is.
        at: Cell,
        /// Which of the two.
        is_awake: bool,
    },
    /// The player passed the turn to the other thief.
    Swapped,
    /// The first of two thieves got out, and the turn passed to the other.
    Left {
        /// The exit.
        at: Cell,
    },
    /// The thief was caught.
    Caught {
        /// How.
        capture: Capture,
    },
    /// He got away.
    Escaped,
}
