//! The account on the joined server, and the alias that it appears as.

use caper_api::players::{AccountChange, NewFace, OwnAccount, PlayerCard, RecoveryPhrase};
use caper_messages::msg;
use parking_lot::Mutex;
use rusqlite::OptionalExtension;
use serde::Serialize;
use ts_rs::TS;

use super::{
    client::{self, Client},
    link::{LinkTarget, ServerLink},
    membership::Membership,
};
use crate::{App, Failure, Result, app::Registry};

pub(super) fn register(registry: &mut Registry) {
    registry.command("online.status", |app, ()| Ok(Membership::in_use(app).map(OnlineStatus::from)));
    registry.waiting_command("online.account", read);
    registry.waiting_command("online.appearAs", appear_as);
    registry.waiting_command("online.newPhrase", new_phrase);
    registry.waiting_command("online.deleteAccount", delete);
}

/// What the page may know of a [`Membership`].
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct OnlineStatus {
    server: String,
    server_name: Option<String>,
    /// It offers the server to a friend.
    link: String,
    player: PlayerCard,
    /// The profile that the account appears as.
    alias: String,
}

impl From<Membership> for OnlineStatus {
    fn from(membership: Membership) -> Self {
        let link = ServerLink::new(&membership, LinkTarget::Join, "").to_string();
        let Membership { server, server_name, player, alias, .. } = membership;
        Self { server, server_name, link, player, alias }
    }
}

/// The digest of a face that the server would not take, so that it is not sent over and over.
#[derive(Default)]
struct RefusedFace(Mutex<Option<String>>);

/// Learns which alias the account appears as, and sends that alias's name and face if they have changed.
/// Call it after sync, which may bring newer ones.
pub(super) async fn catch_up(app: &App) -> Result<()> {
    read(app, ()).await.map(drop)
}

async fn read(app: &App, (): ()) -> Result<OwnAccount> {
    let membership = Membership::required(app)?;
    let account = Client::of(app, &membership)?.get(&["me"]).read().await?;
    show_alias(app, membership, account).await
}

async fn appear_as(app: &App, alias: String) -> Result<OwnAccount> {
    let membership = Membership::required(app)?;
    let (name, _) = look_of(app, &alias)?.ok_or_else(|| Failure::invalid(msg!("online-needs-alias")))?;
    let change = AccountChange { name: Some(name), alias: Some(alias) };
    let account = Client::of(app, &membership)?.put(&["me"]).json(&change).read().await?;
    show_alias(app, membership, account).await
}

async fn show_alias(app: &App, mut membership: Membership, mut account: OwnAccount) -> Result<OwnAccount> {
    remember(app, &mut membership, &account)?;
    let look = look_of(app, &membership.alias)?.filter(|_| !account.is_banned);
    let Some((name, svg)) = look else { return Ok(account) };
    let client = Client::of(app, &membership)?;
    if name != account.player.name || account.alias.is_none() {
        // Another device may have just chosen the alias, so only a missing one is sent.
        let alias = account.alias.is_none().then(|| membership.alias.clone());
        account = client.put(&["me"]).json(&AccountChange { name: Some(name), alias }).read().await?;
    }
    let (face, refused) =
        (Some(caper_formats::digest(&[&account.player.id, &svg])), app.state::<RefusedFace>());
    if face != account.player.face && face != *refused.0.lock() {
        match client.put(&["me", "face"]).json(&NewFace { svg }).read().await {
            Ok(changed) => account = changed,
            Err(failure) if client::may_pass(&failure) => {
                log::warn!("the face will be sent later: {failure}");
            }
            Err(failure) => {
                log::warn!("the server refused the face: {failure}");
                *refused.0.lock() = face;
            }
        }
    }
    remember(app, &mut membership, &account)?;
    Ok(account)
}

fn remember(app: &App, membership: &mut Membership, account: &OwnAccount) -> Result<()> {
    membership.player = account.player.clone();
    if let Some(alias) = &account.alias {
        membership.alias.clone_from(alias);
    }
    membership.update(app)
}

/// An alias's name and portrait. It has none while sync has yet to bring it, or once it is deleted.
fn look_of(app: &App, profile: &str) -> Result<Option<(String, String)>> {
    let sql = "SELECT name, portrait FROM profiles WHERE id = ? AND deleted_at IS NULL AND portrait NOT NULL";
    app.store.read(|db| Ok(db.query_row(sql, [profile], |row| row.try_into()).optional()?))
}

async fn new_phrase(app: &App, (): ()) -> Result<String> {
    let RecoveryPhrase { phrase } = Client::joined(app)?.post(&["me", "phrase"]).read().await?;
    Ok(phrase)
}

async fn delete(app: &App, (): ()) -> Result<()> {
    let membership = Membership::required(app)?;
    Client::of(app, &membership)?.delete(&["me"]).send().await?;
    membership.end(app)
}
