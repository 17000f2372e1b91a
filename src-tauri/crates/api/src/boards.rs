//! Runs, and the boards that they make.

use caper_rules::{
    game::{GameId, Stars},
    shadow::Design,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::players::PlayerCard;

/// The most levels that one request can ask after.
pub const MOST_ASKED: usize = 100;

/// Those of the levels asked after that were uploaded, or have been played here.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct StoredLevels {
    pub digests: Vec<String>,
}

/// What the server made of a run.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Scored {
    /// The digest of its level.
    pub level: String,
    /// How many goals it met.
    pub stars: u32,
    pub measure: u32,
    pub millis: u64,
    pub is_assisted: bool,
}

/// A level's leaderboard. Unassisted runs come first, then the better measure, the quicker and the earlier.
#[derive(Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Leaderboard {
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub game: GameId,
    pub variety: String,
    /// How many have won the level.
    pub players: u32,
    /// The best, one for each player.
    pub rows: Vec<BoardRow>,
    /// All players by their measure, lowest first.
    pub histogram: Vec<HistogramBar>,
    /// All players by their milliseconds.
    pub time_histogram: Vec<HistogramBar>,
    /// Whether the level has a secret, so that a later win never takes the place of a player's first.
    pub first_win_stands: bool,
    /// Whether its wins are builds of the players' own.
    pub has_sculptures: bool,
    /// With a token, once its player has won.
    pub you: Option<OwnPlace>,
    /// With a token, those of its player's crews in which somebody has won.
    pub crews: Vec<CrewRows>,
}

/// The run that stands for a player.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct BoardRow {
    /// From 1.
    pub place: u32,
    pub player: PlayerCard,
    /// How many goals it met.
    pub stars: u32,
    /// Which those were.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<bool>))]
    pub goals: Stars,
    /// The game's own figure, such as blocks used.
    pub measure: u32,
    pub millis: u64,
    /// Whether it says that it took a move from a hint.
    pub is_assisted: bool,
}

/// How many players have a figure between `from` and `to`, both included.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct HistogramBar {
    pub from: u64,
    pub to: u64,
    pub count: u32,
}

/// Where the caller stands.
#[derive(Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct OwnPlace {
    pub row: BoardRow,
    /// Far down a long board, the place is worked out from the histograms.
    pub is_estimate: bool,
    /// The share of the other players who rank lower.
    pub percent_beaten: u32,
}

/// The best of one crew, and the caller. Places are within the crew.
#[derive(Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct CrewRows {
    pub id: String,
    pub name: String,
    pub rows: Vec<BoardRow>,
}

/// What other players last built on a level, newest first.
#[derive(Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SculpturePage {
    pub sculptures: Vec<Sculpture>,
    /// What to pass as `after` for the next page, if there is one.
    pub next: Option<String>,
}

#[derive(Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Sculpture {
    pub player: PlayerCard,
    pub blocks: u32,
    /// The build, shrunk if it is large.
    #[cfg_attr(feature = "openapi", schema(value_type = Object))]
    pub thumbnail: Design,
}
