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

/// What anyone may know of a server.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ServerInfo {
    pub name: Option<String>,
    pub is_by_invitation: bool,
}

/// What every way into an account may say of the device.
#[derive(Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewDevice {
    pub device_name: Option<String>,
    /// A random secret. The same request with the same one, within ten minutes, gets the same device.
    #[cfg_attr(feature = "openapi", schema(min_length = 32, max_length = 64))]
    pub attempt: Option<String>,
}

/// What joining takes.
#[derive(Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewPlayer {
    pub name: String,
    /// The app's id for the alias that the account appears as.
    pub alias: Option<String>,
    pub invitation: Option<String>,
    #[serde(flatten)]
    pub device: NewDevice,
}

/// What adding a device to an account takes.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SignIn {
    /// A device code or a recovery phrase, as it was typed.
    pub secret: String,
    #[serde(flatten)]
    pub device: NewDevice,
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
    /// The app's id for the alias that the account appears as.
    pub alias: Option<String>,
}

/// An account as its owner sees it.
#[derive(Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct OwnAccount {
    pub player: PlayerCard,
    /// The app's id for the alias that the account appears as.
    pub alias: Option<String>,
    pub has_phrase: bool,
    pub is_banned: bool,
    pub stored_bytes: i64,
    pub most_bytes: i64,
}

/// What is left out stays as it is.
#[derive(Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct AccountChange {
    pub name: Option<String>,
    pub alias: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewFace {
    /// The face's digest is that of the player's id and this, so a device can tell whether to send it.
    pub svg: String,
}

#[derive(Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct AccountDevice {
    pub id: String,
    /// It may be empty.
    pub name: String,
    pub added_at: i64,
    /// To within an hour.
    pub seen_at: i64,
    /// Whether it is the one that asks.
    pub is_this: bool,
}

/// It adds one device to the account.
#[derive(Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DeviceCode {
    pub code: String,
    /// How long it lasts.
    pub minutes: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RecoveryPhrase {
    /// Words with a space between them.
    pub phrase: String,
}

/// Some of what a server holds on a player. To join pages, merge their objects and append their lists.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ExportPage {
    /// An object, with a field for each feature.
    pub data: serde_json::Value,
    /// The `from` of the next page, if there is one.
    pub next: Option<String>,
}
