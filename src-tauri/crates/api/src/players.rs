//! Accounts and their devices.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A player as the others see them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PlayerCard {
    pub id: String,
    pub name: String,
    /// The digest of their picture, which is at `/v1/faces/{digest}`.
    pub face: Option<String>,
}

/// What joining takes.
#[derive(Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewPlayer {
    pub name: String,
    /// The app's id for the alias that the account appears as.
    pub alias: Option<String>,
}

/// A device's way into an account.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Joined {
    /// It goes in `Authorization: Bearer`. The server keeps only its hash.
    pub token: String,
    /// The id of this device.
    pub device: String,
    pub player: PlayerCard,
}
