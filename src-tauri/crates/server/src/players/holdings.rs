//! All that the server holds on a player, feature by feature.

use serde_json::Value;

use crate::{Result, database::Connection};

pub struct Holding {
    /// Its field in an export.
    pub name: &'static str,
    /// Its lists must come in a fixed order, since an export is cut into pages.
    pub export: fn(&mut Connection, player: &str) -> Result<Value>,
    /// Mends counters and ownership, before the player's rows go.
    pub forget: fn(&mut Connection, player: &str) -> Result<()>,
}

/// One feature a line. The account is last, since forgetting it deletes the player.
pub const HOLDINGS: &[Holding] = &[
    Holding { name: "boards", export: crate::boards::export, forget: crate::boards::forget },
    Holding { name: "sync", export: crate::sync::export, forget: crate::sync::forget },
    Holding { name: "crews", export: crate::crews::export, forget: crate::crews::forget },
    Holding { name: "gallery", export: crate::gallery::export, forget: crate::gallery::forget },
    Holding { name: "account", export: super::account::export, forget: super::account::forget },
];
