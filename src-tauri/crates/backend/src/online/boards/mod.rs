//! Leaderboards: sending the account's wins, and showing those of others.

mod others;
mod sending;
mod wins;

use caper_api::boards::Leaderboard;
use caper_formats::LevelRef;
use serde::Serialize;
use ts_rs::TS;

use super::{catch_up::OnServerRestored, client::Client, membership::Membership};
use crate::{App, Failure, FailureCode, Result, app::Registry, play};
pub(super) use sending::{catch_up, send_published};

pub(super) fn register(registry: &mut Registry) {
    registry.waiting_command("online.board", board);
    registry.waiting_command("online.sculptures", others::sculptures);
    registry.waiting_command("online.run", others::run);
    registry.waiting_command("online.sculpture", others::sculpture);
    registry.waiting_command("online.copySculpture", others::copy_sculpture);
    registry.add(OnServerRestored(wins::forget_all));
}

#[derive(Serialize, TS)]
struct BoardView {
    board: Leaderboard,
    /// The way to play its level, if this device has it.
    level: Option<LevelRef>,
    /// Why the server did not take the account's win.
    refusal: Option<Failure>,
}

/// Sends what waits for the level first. `None` means that the server does not know the level.
async fn board(app: &App, digest: String) -> Result<Option<BoardView>> {
    let membership = Membership::required(app)?;
    let view = send_and_read(app, &membership, &digest).await?;
    // A level that was taken down and published again has lost its wins.
    let lacks_win = view.as_ref().is_some_and(|view| view.board.you.is_none());
    if lacks_win && membership.write(app, |db| wins::forget_sent(db, &digest))? {
        return send_and_read(app, &membership, &digest).await;
    }
    Ok(view)
}

async fn send_and_read(app: &App, membership: &Membership, digest: &str) -> Result<Option<BoardView>> {
    let refusal = sending::send_again(app, membership, digest).await?;
    let board = match Client::of(app, membership)?.get(&["levels", digest, "board"]).read().await {
        Err(failure) if failure.code == FailureCode::NotFound => return Ok(None),
        answer => answer?,
    };
    let level = app.store.read(|db| play::load_level(db, digest)).ok().map(|level| level.reference());
    Ok(Some(BoardView { board, level, refusal }))
}
