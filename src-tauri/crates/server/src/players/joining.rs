//! The ways into an account: making it, a device code, and the recovery phrase.

use axum::extract::State;
use caper_api::players::{Joined, NewDevice, NewPlayer, ServerInfo, SignIn};
use caper_formats::alias::clean_name;
use caper_messages::msg;
use utoipa_axum::routes;

use super::{account, devices, invitations, recovery};
use crate::{
    Refusal, Result, Server, crews, database::Connection, json::Json, rates::Address, routes::Routes, secret,
    server::Shared,
};

/// 200 bits.
const TOKEN_CHARS: usize = 40;
const ATTEMPT_CHARS: std::ops::RangeInclusive<usize> = 32..=64;
/// How long after a lost answer the same request still gets the same device.
const REPEAT_MILLIS: i64 = 10 * 60 * 1000;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(describe_server))
        .routes(routes!(join))
        .routes(routes!(add_device))
        .routes(routes!(recover))
}

/// Says what the server is called, and whether joining takes an invitation.
#[utoipa::path(get, path = "/v1/server", responses((status = OK, body = ServerInfo)))]
async fn describe_server(State(server): Shared) -> Json<ServerInfo> {
    Json(ServerInfo { name: server.config.name.clone(), is_by_invitation: server.config.invitation_only })
}

/// Makes an account, with its first device.
#[utoipa::path(post, path = "/v1/players", responses((status = OK, body = Joined)))]
async fn join(State(server): Shared, from: Address, Json(new): Json<NewPlayer>) -> Result<Json<Joined>> {
    let name = clean_name(&new.name)?;
    account::check_alias(new.alias.as_deref())?;
    let needs_invitation = || Refusal::forbidden(msg!("online-needs-invitation"));
    let invitation =
        server.config.invitation_only.then(|| new.invitation.ok_or_else(needs_invitation)).transpose()?;
    server.rates.joins.check(&from)?;
    let admit = admit(&server, new.device, &name, |db, now| {
        let id = secret::new_id();
        db.execute(
            "INSERT INTO players (id, name, alias, created_at) VALUES ($1, $2, $3, $4)",
            &[&id, &name, &new.alias, &now],
        )?;
        match &invitation {
            Some(code) if !crews::is_invitation(db, code)? => invitations::redeem(db, code, now)?,
            Some(code) if server.config.crews_admit => _ = crews::admit(db, code, &id, now)?,
            Some(_) => return Err(needs_invitation()),
            None => {}
        }
        Ok(id)
    });
    if invitation.is_some() { server.rates.guess(from, admit).await } else { admit.await }
}

/// Adds a device to an account, by a code from one of its other devices.
#[utoipa::path(post, path = "/v1/devices", responses((status = OK, body = Joined)))]
async fn add_device(State(server): Shared, from: Address, Json(by): Json<SignIn>) -> Result<Json<Joined>> {
    let admit = admit(&server, by.device, &by.secret, |db, now| devices::redeem_code(db, &by.secret, now));
    server.rates.guess(from, admit).await
}

/// Adds a device to an account, by its recovery phrase. A full account loses the device longest unseen.
#[utoipa::path(post, path = "/v1/recovery", responses((status = OK, body = Joined)))]
async fn recover(State(server): Shared, from: Address, Json(by): Json<SignIn>) -> Result<Json<Joined>> {
    let admit = admit(&server, by.device, &by.secret, |db, _| {
        let player = recovery::owner(db, &by.secret)?;
        devices::make_room(db, &player)?;
        Ok(player)
    });
    server.rates.guess(from, admit).await
}

/// Adds a device to the account that `player` finds or makes. A repeat with the same attempt and `claim`
/// gets a new token for the same device, and so spends no second code and makes no second account.
async fn admit(
    server: &Server,
    new: NewDevice,
    claim: &str,
    mut player: impl FnMut(&mut Connection, i64) -> Result<String>,
) -> Result<Json<Joined>> {
    let name = devices::clean_name(new.device_name.as_deref().unwrap_or_default())?;
    // Without one from the client, it still serves a transaction that is run again.
    let attempt = new.attempt.unwrap_or_else(|| secret::random(TOKEN_CHARS));
    if !ATTEMPT_CHARS.contains(&attempt.chars().count()) {
        return Err(Refusal::malformed("attempt must have 32 to 64 characters"));
    }
    let (token, now) = (secret::random(TOKEN_CHARS), server.now());
    let (token_hash, attempt_hash) = (secret::hash(&token), secret::hash(&format!("{attempt} {claim}")));
    let write = server.database.write(|db| {
        let earlier = db.optional(
            "SELECT id, player FROM devices WHERE attempt_hash = $1 AND created_at > $2",
            &[&attempt_hash, &(now - REPEAT_MILLIS)],
        )?;
        let (device, player) = match earlier {
            Some(earlier) => earlier,
            None => (secret::new_id(), player(db, now)?),
        };
        db.execute(
            "INSERT INTO devices (id, player, name, token_hash, attempt_hash, created_at, seen_at)
             VALUES ($1, $2, $3, $4, $5, $6, $6) ON CONFLICT (id) DO UPDATE SET token_hash = $4",
            &[&device, &player, &name, &token_hash, &attempt_hash, &now],
        )?;
        Ok((device, account::load(db, &player, &server.config.limits)?))
    });
    let (device, account) = write.await?;
    Ok(Json(Joined { token, device, player: account.player, alias: account.alias }))
}
