//! A body that may be large, such as a Caper file.

use std::sync::Arc;

use axum::{
    body::{Bytes, HttpBody, to_bytes},
    extract::{FromRequest, Request},
};
use caper_messages::{FailureCode, msg};

use crate::{Refusal, Result, Server};

/// One whose stated length is past the limit is refused unread.
pub struct Upload(pub Bytes);

impl FromRequest<Arc<Server>> for Upload {
    type Rejection = Refusal;

    async fn from_request(request: Request, server: &Arc<Server>) -> Result<Self> {
        let (body, most) = (request.into_body(), server.config.limits.upload_kb.saturating_mul(1024));
        let too_large = || Refusal::new(FailureCode::TooLarge, msg!("online-too-large", most));
        if body.size_hint().lower() > most as u64 {
            return Err(too_large());
        }
        to_bytes(body, most).await.map(Self).map_err(|_| too_large())
    }
}
