//! Levels, jobs and sculptures that players have uploaded.

use caper_rules::{
    game::{Difficulty, GameId},
    jobs::{Prize, Scene},
    shadow::Design,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::players::PlayerCard;

/// The most bytes in a level's preview. A larger level has none.
pub const MOST_PREVIEW_BYTES: usize = 32 * 1024;

/// An item as a list shows it. It holds none of the item's secrets.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ItemCard {
    pub id: String,
    pub title: String,
    pub author: PlayerCard,
    pub cover: ItemCover,
    /// From 1 to 5. A sculpture has none.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<u8>))]
    pub grade: Option<Difficulty>,
    pub likes: u32,
    /// By the player who asked.
    pub is_liked: bool,
    pub listing: ItemListing,
    pub origin: ItemOrigin,
    /// What it is a remix or a copy of, unless that has gone.
    pub original: Option<ItemCredit>,
    pub created_at: i64,
}

/// What an item is, and what to draw for it.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ItemCover {
    Level {
        #[cfg_attr(feature = "openapi", schema(value_type = String))]
        game: GameId,
        /// Its board is at `/v1/levels/{digest}/board`.
        digest: String,
        variety: String,
        /// What the game's level picker draws before the level is won, or null.
        #[ts(type = "unknown")]
        preview: serde_json::Value,
    },
    Job {
        #[cfg_attr(feature = "openapi", schema(value_type = String))]
        prize: Prize,
        #[cfg_attr(feature = "openapi", schema(value_type = String))]
        scene: Scene,
        /// Each stage's.
        #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>))]
        games: Vec<GameId>,
    },
    Design {
        #[cfg_attr(feature = "openapi", schema(value_type = Object))]
        thumbnail: Design,
        blocks: u32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum ItemListing {
    Listed,
    /// It will be listed once its author has sent a winning run.
    AwaitsWin,
    /// Only its link or a crew's shelf leads to it.
    Unlisted,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum ItemOrigin {
    Own,
    Remix,
    /// Another player uploaded the same first, perhaps under another title.
    Copy,
    /// It is a level that comes with Caper.
    Shipped,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ItemCredit {
    /// It is kept back unless that item is listed.
    pub id: Option<String>,
    pub title: String,
    /// The author's name.
    pub author: String,
}

/// What may go with an upload.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(rename_all = "camelCase")]
pub struct ItemOptions {
    /// Keeps a new item out of the gallery. The same file without this lists it.
    pub unlisted: Option<bool>,
    /// The id of the item that this one was made from.
    #[serde(alias = "remix_of")]
    pub remix_of: Option<String>,
}

/// Which items to list. Every field narrows the list.
#[derive(Debug, Default, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[ts(optional_fields)]
pub struct ItemQuery {
    #[cfg_attr(feature = "openapi", param(inline))]
    pub order: Option<ItemOrder>,
    #[cfg_attr(feature = "openapi", param(inline))]
    pub kind: Option<CoverKind>,
    #[cfg_attr(
        feature = "openapi",
        param(value_type = Option<String>, pattern = "^(shadow|heist|safe|pickpocket|bomb)$")
    )]
    pub game: Option<GameId>,
    #[cfg_attr(feature = "openapi", param(value_type = Option<u8>, minimum = 1, maximum = 5))]
    pub grade: Option<Difficulty>,
    /// A player's id. Your own also gives your items that are not listed.
    pub author: Option<String>,
    /// Words, each of which starts a word of the title or of the author's name.
    #[cfg_attr(feature = "openapi", param(max_length = 80))]
    pub search: Option<String>,
    /// The `next` of the page before.
    #[cfg_attr(feature = "openapi", param(pattern = "^[0-9]{1,18}-[0-9a-z]+$"))]
    pub after: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum ItemOrder {
    #[default]
    Newest,
    Liked,
}

/// The `kind` of an [`ItemCover`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum CoverKind {
    Level,
    Job,
    Design,
}

#[derive(Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ItemPage {
    pub items: Vec<ItemCard>,
    /// There is none on the last page.
    pub next: Option<String>,
}

/// What a player tells the host about an item.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ItemReport {
    pub reason: ReportReason,
    #[cfg_attr(feature = "openapi", schema(max_length = 500))]
    pub note: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum ReportReason {
    Offensive,
    Stolen,
    Spam,
    Other,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct BlockedPlayers {
    pub players: Vec<PlayerCard>,
}
