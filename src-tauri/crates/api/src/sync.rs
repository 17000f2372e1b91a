//! The records that a player's devices share. The server knows nothing of what they mean.

use serde::{Deserialize, Serialize};

/// In one [`Push`], and in one page of [`Changes`].
pub const MOST_RECORDS: usize = 200;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SyncRecord {
    /// From 1 to 128 bytes.
    pub key: String,
    pub body: String,
}

/// The records that were written after a cursor, oldest first.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Changes {
    pub records: Vec<SyncRecord>,
    /// Where to go on from. There is none while the account has no records.
    pub cursor: Option<String>,
    pub has_more: bool,
    /// The server does not know the cursor that it was given, as after a restore, and has begun again
    /// from its first record. It may lack records that it once acknowledged.
    pub is_restart: bool,
    /// The largest push that the server takes.
    pub most_bytes: u64,
}

/// Records to store, each in the place of any other with its key.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Push {
    /// How far the device has read.
    pub cursor: Option<String>,
    pub records: Vec<SyncRecord>,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Pushed {
    /// The cursor after these records. With none, nothing was stored, since the device has more to read.
    pub cursor: Option<String>,
}
