//! Who is asking. A handler takes a [`Caller`] or a [`Reader`], and so cannot forget to check.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{HeaderName, header, request::Parts},
};
use caper_messages::msg;
use headers::{Authorization, HeaderMapExt, authorization::Bearer};

use crate::{Refusal, Result, Server, players, secret};

/// A player, on one of their devices.
pub struct Caller {
    pub player: String,
    pub device: String,
}

impl FromRequestParts<Arc<Server>> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, server: &Arc<Server>) -> Result<Self> {
        match identify(request, server).await? {
            (_, true) => Err(Refusal::forbidden(msg!("online-banned"))),
            (caller, false) => Ok(caller),
        }
    }
}

/// A [`Caller`] who may be banned. They can still see, export, leave and delete their own account.
pub struct Owner(pub Caller);

impl FromRequestParts<Arc<Server>> for Owner {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, server: &Arc<Server>) -> Result<Self> {
        Ok(Self(identify(request, server).await?.0))
    }
}

/// The holder of the request's token, and whether they are banned.
async fn identify(request: &Parts, server: &Server) -> Result<(Caller, bool)> {
    let bearer = request.headers.typed_get::<Authorization<Bearer>>().ok_or_else(Refusal::signed_out)?;
    let hash = secret::hash(bearer.token());
    let sql = "SELECT player, devices.id, seen_at, is_banned
               FROM devices JOIN players ON players.id = player WHERE token_hash = $1";
    let found = server.database.read(|db| db.optional(sql, &[&hash])).await?;
    let (player, device, seen_at, is_banned): (String, String, _, _) =
        found.ok_or_else(Refusal::signed_out)?;
    if !request.method.is_safe() {
        server.rates.writes.check(&player)?;
    }
    players::note_seen(server, &device, seen_at).await;
    Ok((Caller { player, device }, is_banned))
}

/// Someone who reads what is public. They need a token only where the server is by invitation.
pub struct Reader(Option<Caller>);

impl Reader {
    pub fn player(&self) -> Option<&str> {
        self.0.as_ref().map(|caller| caller.player.as_str())
    }

    /// Headers that let shared caches keep an answer for `seconds`, unless it was made for one player.
    pub fn cacheable(&self, seconds: u32) -> CacheHeaders {
        let control = match self.0 {
            Some(_) => "private, no-store".to_owned(),
            None => format!("public, max-age={seconds}"),
        };
        [(header::CACHE_CONTROL, control), (header::VARY, header::AUTHORIZATION.to_string())]
    }
}

pub type CacheHeaders = [(HeaderName, String); 2];

impl FromRequestParts<Arc<Server>> for Reader {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, server: &Arc<Server>) -> Result<Self> {
        if !server.config.invitation_only && !request.headers.contains_key(header::AUTHORIZATION) {
            return Ok(Self(None));
        }
        Ok(Self(Some(Caller::from_request_parts(request, server).await?)))
    }
}
