//! Keeps the player's data alike on their devices.

use super::membership::Membership;
use crate::{App, Result};

pub(super) async fn catch_up(_app: &App, _membership: &Membership) -> Result<()> {
    Ok(())
}

/// Whether anything has arrived since this was last asked.
pub(super) fn take_news(_app: &App) -> bool {
    false
}
