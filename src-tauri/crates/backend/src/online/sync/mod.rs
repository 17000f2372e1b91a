//! Keeps the player's data alike on their devices.
//!
//! A round reads the server's new records into a table of arrivals, merges those that can be merged
//! now, and then sends the rows that differ from the server's. A row is never sent while the server's
//! version of it is unmerged, and the server takes nothing from a device that has not read to the end.

mod aliases;
mod apply;
mod packing;
mod patch;
mod pull;
mod push;
mod record;
mod round;
mod source;
mod status;

use std::sync::atomic::{AtomicBool, Ordering};

use caper_messages::msg;

use super::membership::Membership;
use crate::{App, Failure, FailureCode, Result, app::Registry};
use round::Round;

/// How often a round reads again because another device wrote first.
const MOST_RACES: usize = 5;

pub(super) fn register(registry: &mut Registry) {
    registry.command("online.syncStatus", status::get);
    registry.command("online.dismissKeptTwice", status::dismiss_kept_twice);
    registry.search::<apply::Pause>();
}

pub(super) async fn catch_up(app: &App, membership: &Membership) -> Result<()> {
    let mut round = Round::begin(app, membership)?;
    for _ in 0..MOST_RACES {
        let most_bytes = pull::all(&mut round).await?;
        apply::all(&round).await?;
        if push::all(&mut round, most_bytes).await? {
            return round.finish();
        }
    }
    Err(Failure::new(FailureCode::Busy, msg!("online-busy")))
}

/// Whether an arrival has changed the player's data, and the page has not been told.
#[derive(Default)]
struct News(AtomicBool);

pub(super) fn take_news(app: &App) -> bool {
    app.state::<News>().0.swap(false, Ordering::Relaxed)
}

fn note_news(app: &App) {
    app.state::<News>().0.store(true, Ordering::Relaxed);
}
