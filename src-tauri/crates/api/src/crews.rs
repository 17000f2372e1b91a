//! Crews, with their invitations, tables and shelves.

use std::num::NonZeroU32;

use caper_rules::game::Stars;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{gallery::ItemCard, players::PlayerCard};

/// What founding a crew takes.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewCrew {
    pub name: String,
}

/// A crew as one of its members sees it.
#[derive(Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Crew {
    pub id: String,
    pub name: String,
    /// The leader, and then the others as they joined. One whom the caller has blocked has no name or face.
    pub members: Vec<PlayerCard>,
    /// Whether the caller leads it.
    pub is_leader: bool,
    /// Whether every member may add to the shelf, and not only the leader.
    pub is_shelf_open: bool,
    /// Whether the caller may.
    pub may_shelve: bool,
    /// How many more members it has room for.
    pub free_seats: u32,
}

/// What is left out stays as it is.
#[derive(Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct CrewChange {
    pub name: Option<String>,
    pub is_shelf_open: Option<bool>,
}

/// What handing over takes.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewLeader {
    pub player: String,
}

/// What inviting takes.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewCrewInvitation {
    /// How many players it lets in, each of them once. One, unless it is given.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<u32>, minimum = 1))]
    pub seats: Option<NonZeroU32>,
}

/// An invitation, without its code.
#[derive(Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct CrewInvitation {
    pub id: String,
    pub seats: u32,
    pub seats_left: u32,
    pub expires_at: i64,
}

/// An invitation with its code, which the server gives only this once.
#[derive(Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct IssuedCrewInvitation {
    pub code: String,
    pub invitation: CrewInvitation,
}

/// What joining a crew takes.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct CrewCode {
    pub code: String,
}

/// How a crew did at the daily job. Each table has every member, the best first.
#[derive(Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct CrewTables {
    pub day: Vec<CrewRow>,
    /// From the Monday to the Sunday around that day.
    pub week: Vec<CrewRow>,
}

/// One member's line in a table.
#[derive(Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct CrewRow {
    pub player: PlayerCard,
    /// From 1, and shared by equals. One who has won no stage has none.
    pub place: Option<u32>,
    /// Of the days with no assisted stage.
    pub stars: u32,
    /// Of the other days. They only part those with equal `stars`.
    pub assisted_stars: u32,
    pub millis: i64,
    /// The days on which they won a stage, in order.
    pub days: Vec<CrewDay>,
}

/// What one member won of one day's job.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct CrewDay {
    /// From 0 for Monday.
    pub weekday: u8,
    pub stages: u32,
    pub stars: u32,
    pub millis: i64,
    pub is_assisted: bool,
}

/// An item on a crew's shelf.
#[derive(Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ShelfEntry {
    pub item: ItemCard,
    /// Whether the caller may take it off.
    pub may_remove: bool,
    /// The members who have won it, the best first. Only a level has this.
    pub wins: Option<Vec<ShelfWin>>,
}

/// One member's win of a level on the shelf.
#[derive(Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ShelfWin {
    /// The member's id.
    pub player: String,
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<bool>))]
    pub stars: Stars,
    pub is_assisted: bool,
}
