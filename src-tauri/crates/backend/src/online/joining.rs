//! Joining a server, and leaving it.

use caper_api::players::{Joined, NewDevice, NewPlayer, ServerInfo, SignIn};
use caper_formats::clean_title;
use caper_messages::msg;
use caper_trends::browser;
use parking_lot::Mutex;
use serde::Deserialize;
use ts_rs::TS;

use super::{
    account::{self, OnlineStatus},
    client::Client,
    link::{self, LinkTarget, ServerLink},
    membership::Membership,
};
use crate::{App, Failure, FailureCode, Result, app::Registry, player, storage};

pub(super) fn register(registry: &mut Registry) {
    registry.waiting_command("online.join", join);
    registry.waiting_command("online.leave", leave);
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct JoinServer {
    /// An address as it was typed, or a link. A link's invitation or device code is used unless `by` is given.
    server: String,
    #[ts(optional)]
    by: Option<WayIn>,
    #[ts(optional)]
    device_name: Option<String>,
}

#[derive(Deserialize, TS)]
#[serde(tag = "way", content = "secret", rename_all = "lowercase")]
enum WayIn {
    /// As a new player, with an invitation or with none.
    New(String),
    Code(String),
    Phrase(String),
}

/// The server last tried, and the secret by which it knows a repeat after a lost answer.
#[derive(Default)]
struct Attempt(Mutex<Option<(String, String)>>);

impl Attempt {
    fn at(&self, server: &str) -> String {
        let mut attempt = self.0.lock();
        attempt.take_if(|(tried, _)| tried != server);
        attempt.get_or_insert_with(|| (server.to_owned(), storage::new_id())).1.clone()
    }
}

async fn join(app: &App, JoinServer { server, by, device_name }: JoinServer) -> Result<OnlineStatus> {
    let link = ServerLink::typed(&server)?;
    // A second tap waits here, and so makes no second account.
    let _turn = app.take_turn().await;
    app.gate.check()?;
    if let Some(joined) = Membership::find(app) {
        return Err(Failure::invalid(msg!("online-already-joined", server = joined.server)));
    }
    let way = by.unwrap_or(match link.to {
        LinkTarget::Device => WayIn::Code(link.value),
        LinkTarget::Join | LinkTarget::Crew => WayIn::New(link.value),
        LinkTarget::Item => WayIn::New(String::new()),
    });
    let current = player::current(app, ())?;
    if matches!(way, WayIn::New(_)) && current.portrait.is_none() {
        return Err(Failure::invalid(msg!("online-needs-alias")));
    }

    let (server, info) = discover(app, &link.server).await?;
    let client = Client::stranger(app, &server)?;
    let attempt = app.state::<Attempt>();
    let device = NewDevice { device_name, attempt: Some(attempt.at(&server)) };
    let request = match way {
        WayIn::New(typed) => client.post(&["players"]).json(&NewPlayer {
            name: current.name,
            alias: Some(current.id.clone()),
            invitation: Some(typed).filter(|it| !it.trim().is_empty()),
            device,
        }),
        WayIn::Code(secret) => client.post(&["devices"]).json(&SignIn { secret, device }),
        WayIn::Phrase(secret) => client.post(&["recovery"]).json(&SignIn { secret, device }),
    };
    let Joined { token, device, player, alias } = request.read().await?;
    let (server_name, alias) = (info.name.as_deref().map(clean_title), alias.unwrap_or(current.id));
    Membership { server, server_name, token, device, player, alias }.save(app)?;
    attempt.0.lock().take();

    if let Err(failure) = account::catch_up(app).await {
        log::warn!("the account was not brought up to date: {failure}");
    }
    Ok(Membership::required(app)?.into())
}

/// Asks whether `address` is a Caper server, and learns its true address from any redirect.
async fn discover(app: &App, address: &str) -> Result<(String, ServerInfo)> {
    let is_secure = |address: &str| address.starts_with("https:");
    let page_is_secure = app.host.is_browser() && app.host.site().is_some_and(|site| is_secure(&site));
    if page_is_secure && browser::is_insecure(address) {
        return Err(Failure::invalid(msg!("online-insecure")));
    }
    let answer = Client::stranger(app, address)?.get(&["server"]).send().await?;
    // A redirect from HTTPS to plain HTTP is a proxy's mistake, and would lay the token bare.
    let moved = answer.url.strip_suffix("v1/server").filter(|moved| is_secure(moved) || !is_secure(address));
    Ok((link::server_address(moved.unwrap_or(address))?, answer.parse()?))
}

/// The device leaves whatever the server says. Replies whether the server has dropped it too.
async fn leave(app: &App, (): ()) -> Result<bool> {
    app.gate.check()?;
    let Some(membership) = Membership::find(app) else { return Ok(true) };
    membership.end(app)?;
    let told = Client::of(app, &membership)?.delete(&["me", "devices", &membership.device]).send().await;
    Ok(told.err().is_none_or(|failure| failure.code == FailureCode::SignedOut))
}
