//! A body that may be large, such as a Caper file.

use std::sync::Arc;

use axum::{
    body::{Bytes, HttpBody, to_bytes},
    extract::{FromRequest, Request},
};
use caper_messages::{FailureCode, msg};
use headers::{Authorization, HeaderMapExt, authorization::Bearer};
use tokio::sync::OwnedMutexGuard;

use crate::{Refusal, Result, Server, secret};

/// A device may send any number of these at once.
const SMALL_BYTES: u64 = 128 * 1024;

/// One whose stated length is past the limit is refused unread. A large one is read only once its device's
/// last has been dealt with, so that those that wait take no memory.
pub struct Upload(pub Bytes);

impl FromRequest<Arc<Server>> for Upload {
    type Rejection = Refusal;

    async fn from_request(request: Request, server: &Arc<Server>) -> Result<Self> {
        let ((head, body), most) =
            (request.into_parts(), server.config.limits.upload_kb.saturating_mul(1024));
        let too_large = || Refusal::new(FailureCode::TooLarge, msg!("online-too-large", most));
        if body.size_hint().lower() > most as u64 {
            return Err(too_large());
        }
        let turn = if body.size_hint().upper().is_some_and(|bytes| bytes <= SMALL_BYTES) {
            None
        } else {
            let bearer = head.headers.typed_get::<Authorization<Bearer>>().ok_or_else(Refusal::signed_out)?;
            Some(server.large_uploads.take(&secret::hash(bearer.token())).await?)
        };
        let bytes = to_bytes(body, most).await.map_err(|_| too_large())?;
        Ok(Self(Bytes::from_owner(InTurn { bytes, _turn: turn })))
    }
}

/// The turn ends when the bytes are freed.
struct InTurn {
    bytes: Bytes,
    _turn: Option<OwnedMutexGuard<()>>,
}

impl AsRef<[u8]> for InTurn {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
