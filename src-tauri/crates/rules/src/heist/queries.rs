//! What the page may ask about a position, and the answers.

use caper_messages::Message;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Cell, View};

/// A question about the present position.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
#[ts(rename = "HeistQuery")]
pub enum Query {
    /// Turns a stroke into a route.
    Trace {
        /// Each cell that the finger has entered, walls included. A repeat is a hold.
        stroke: Vec<Cell>,
    },
    /// Shows the coming ticks.
    Forecast {
        /// A route to follow in place of the present one.
        #[ts(optional)]
        route: Option<Vec<Cell>>,
        /// The first tick to show, counted from now.
        #[ts(optional)]
        from: Option<u32>,
        /// The last tick to show. At most 240 follow the first.
        ticks: u32,
    },
    /// Lists where a coin can land.
    Aim,
    /// Asks the solver what to do next.
    Hint,
    /// Asks for the solver's whole plan, told so that it can be given away a step at a time.
    Guide,
}

/// The reply to the [`Query`] of the same name.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[ts(rename = "HeistAnswer")]
pub enum Answer {
    /// A route.
    Trace {
        /// Ready for a route input.
        cells: Vec<Cell>,
        /// The index of the cell on which the thief would be caught.
        danger: Option<usize>,
        /// The moment at which he is caught or, if he is not, the route ends.
        tip: Box<View>,
    },
    /// The coming ticks.
    Forecast {
        /// One for each tick, without the thief's route. The watch goes on after a capture or an escape.
        views: Vec<View>,
    },
    /// Where a coin can land.
    Aim {
        /// None without a coin.
        targets: Vec<Target>,
    },
    /// What to do next.
    Hint {
        /// The solver's verdict from here.
        hint: Hint,
    },
    /// How to win.
    Guide {
        /// The solver's verdict from here.
        guide: Guide,
    },
}

/// A cell that a coin can reach.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "HeistTarget")]
pub struct Target {
    /// The cell.
    pub at: Cell,
    /// The index of the guard who would go to look.
    pub guard: Option<usize>,
    /// The way he would come.
    pub route: Vec<Cell>,
}

/// The solver's advice.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[ts(rename = "HeistHint")]
pub enum Hint {
    /// A winning run, up to its next throw, its next change of turn or its end.
    Go {
        /// Ready for a route input. Empty if the throw comes first.
        cells: Vec<Cell>,
        /// Where to throw a coin as soon as he arrives.
        throw: Option<Cell>,
        /// Whether to pass the turn as soon as he arrives.
        swap: bool,
    },
    /// No run wins from here.
    Impossible,
    /// The solver could not tell.
    GaveUp,
}

/// The solver's advice, with its reasons.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[ts(rename = "HeistGuide")]
#[non_exhaustive]
pub enum Guide {
    /// A winning run.
    Plan {
        /// The insight that it rests on.
        idea: Message,
        /// All of it, in order.
        legs: Vec<Leg>,
    },
    /// No run wins from here.
    Impossible,
    /// The solver could not tell.
    GaveUp {
        /// A shipped level's own idea, which takes no search.
        idea: Option<Message>,
    },
}

/// A winning run from one place that matters to the next.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "HeistLeg")]
#[non_exhaustive]
pub struct Leg {
    /// The tick at which it starts.
    pub tick: u32,
    /// Ready for a route input. Empty if he only throws or passes the turn.
    pub cells: Vec<Cell>,
    /// Where to throw a coin as soon as he arrives.
    pub throw: Option<Cell>,
    /// Whether to pass the turn as soon as he arrives.
    pub swap: bool,
    /// Where he arrives.
    pub waypoint: Cell,
    /// Why he goes there.
    pub reason: Message,
}
