//! What passes between the page and an open session.

use caper_messages::Message;
use caper_rules::game::{Score, Status};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Failure, app::Json};

/// Something the player does. The page stamps it with a tick, so frame rate plays no part.
#[derive(Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(super) enum PlayAction {
    Input { input: Json },
    Undo,
    Redo,
    Rewind { to: u32 },
    Restart,
}

/// The answer to a step.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct PlayFrame {
    pub(super) tick: u32,
    pub(super) status: Status,
    pub(super) is_over: bool,
    /// Whether it was lost only by lasting longer than a run may.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub(super) is_out_of_time: bool,
    pub(super) can_undo: bool,
    pub(super) can_redo: bool,
    /// Set when the page must draw afresh. It then includes this frame's events.
    pub(super) scene: Option<Json>,
    pub(super) view: Json,
    pub(super) events: Json,
    /// Why the last refused input was refused, in English.
    pub(super) refusal: Option<String>,
    /// The same, for any language.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(super) refusal_text: Option<Message>,
    /// A win to announce.
    pub(super) win: Option<Win>,
    /// Why the work is only in memory. Saving is tried again with every step.
    pub(super) unsaved: Option<Failure>,
}

/// A session that has just been opened.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Started {
    pub(super) session: u32,
    pub(super) ticks_per_second: u32,
    pub(super) is_real_time: bool,
    /// The length of the run, in a replay.
    pub(super) replay_ticks: Option<u32>,
    pub(super) frame: PlayFrame,
}

/// A design or a draft that has just been opened in its editor.
#[derive(Serialize, TS)]
pub(crate) struct OpenedWork {
    pub started: Started,
    pub name: String,
}

#[derive(Serialize, TS)]
pub(crate) struct Win {
    pub(super) run: String,
    pub(super) score: Score,
    pub(super) millis: u64,
    /// Whether it took a move from a hint.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub(super) assisted: bool,
}
