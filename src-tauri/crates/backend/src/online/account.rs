//! Joining a server, and leaving it.

use caper_api::players::{Joined, NewPlayer, PlayerCard};
use caper_formats::share_code;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{client::Client, membership::Membership};
use crate::{App, Result, app::Registry, player};

pub(super) fn register(registry: &mut Registry) {
    registry.command("online.status", |app, ()| Ok(Membership::find(app).map(OnlineStatus::from)));
    registry.waiting_command("online.join", join);
    registry.waiting_command("online.leave", leave);
}

/// What the page may know of a [`Membership`].
#[derive(Serialize, TS)]
struct OnlineStatus {
    server: String,
    player: PlayerCard,
    /// The profile that the account appears as.
    alias: String,
}

impl From<Membership> for OnlineStatus {
    fn from(Membership { server, player, alias, .. }: Membership) -> Self {
        Self { server, player, alias }
    }
}

#[derive(Deserialize, TS)]
struct JoinServer {
    server: String,
}

async fn join(app: &App, JoinServer { server }: JoinServer) -> Result<OnlineStatus> {
    let (server, current) = (share_code::site(&server)?, player::current(app, ())?);
    let new = NewPlayer { name: current.name, alias: Some(current.id.clone()) };
    let Joined { token, device, player } =
        Client::stranger(app, &server)?.post(&["players"]).json(&new).read().await?;
    let membership = Membership { server, token, device, player, alias: current.id };
    membership.save(app)?;
    Ok(membership.into())
}

async fn leave(app: &App, (): ()) -> Result<()> {
    let membership = Membership::required(app)?;
    Client::of(app, &membership)?.delete(&["me", "devices", &membership.device]).send().await?;
    membership.end(app)
}
