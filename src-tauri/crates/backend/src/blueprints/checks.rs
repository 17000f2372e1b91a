//! The solver's work on an open draft. Only the latest check goes on.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::{App, Result, app::Search};

#[derive(Default)]
struct LatestCheck(AtomicU64);

/// Stops the check before it. Gives `None` if it is stopped in its turn.
pub(crate) async fn check<S: Search>(app: &App, search: S) -> Result<Option<S::Found>> {
    let number = app.state::<LatestCheck>().0.fetch_add(1, Ordering::Relaxed) + 1;
    while_latest(app, number, search).await
}

/// A further search for the latest check, which is stopped as that is.
pub(crate) async fn follow_up<S: Search>(app: &App, search: S) -> Result<Option<S::Found>> {
    while_latest(app, app.state::<LatestCheck>().0.load(Ordering::Relaxed), search).await
}

async fn while_latest<S: Search>(app: &App, number: u64, search: S) -> Result<Option<S::Found>> {
    let latest = app.state::<LatestCheck>();
    app.search_unless(search, &|| latest.0.load(Ordering::Relaxed) != number, |_| {}).await
}

pub(super) fn cancel(app: &App, (): ()) -> Result<()> {
    app.state::<LatestCheck>().0.fetch_add(1, Ordering::Relaxed);
    Ok(())
}
