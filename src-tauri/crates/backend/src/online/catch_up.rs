//! Does all that waited for the server. The page chooses when.

use std::pin::Pin;

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::membership::Membership;
use crate::{App, Failure, FailureCode, Result, app::Registry};

pub(super) fn register(registry: &mut Registry) {
    registry.waiting_command("online.catchUp", catch_up);
}

/// Forgets what a feature has sent, since the server was restored from a backup and may have lost it.
pub(super) struct OnServerRestored(pub fn(&Connection) -> Result<()>);

type Step<'a> = Pin<Box<dyn Future<Output = Result<()>> + 'a>>;

/// In the order in which they run. Sync is first: it brings the others their data, and finds out
/// whether the server was restored.
fn steps<'a>(app: &'a App, membership: &'a Membership) -> Vec<Step<'a>> {
    vec![
        Box::pin(super::sync::catch_up(app, membership)),
        Box::pin(super::account::catch_up(app)),
        Box::pin(super::boards::catch_up(app, membership)),
        Box::pin(super::outbox::catch_up(app, membership)),
    ]
}

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct CaughtUp {
    /// Whether another device's work has changed what the screens show.
    has_arrivals: bool,
    /// The first thing that went wrong.
    failure: Option<Failure>,
}

async fn catch_up(app: &App, (): ()) -> Result<CaughtUp> {
    let _turn = app.take_turn().await;
    let Some(membership) = Membership::in_use(app) else { return Ok(CaughtUp::default()) };
    let mut first_failure = None;
    for step in steps(app, &membership) {
        let Err(failure) = step.await else { continue };
        log::warn!("catching up: {failure}");
        let is_out_of_reach = matches!(failure.code, FailureCode::Network | FailureCode::SignedOut);
        first_failure.get_or_insert(failure);
        if is_out_of_reach {
            break;
        }
    }
    Ok(CaughtUp { has_arrivals: super::sync::take_news(app), failure: first_failure })
}
