//! Why a request was not done, and the status that says so.

use std::{
    fmt::{self, Display},
    path::Path,
    time::Duration,
};

use axum::{
    Json,
    body::to_bytes,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use caper_messages::{Failure, FailureCode, Message, msg};

/// The framework's own refusals are a line of text.
const MOST_DETAIL_BYTES: usize = 500;

/// The server's error.
#[derive(Debug)]
pub struct Refusal {
    /// What the client is told.
    failure: Box<Failure>,
    /// What only the host is told.
    cause: Option<String>,
    retry_seconds: Option<u64>,
}

impl Refusal {
    pub(crate) fn new(code: FailureCode, text: Message) -> Self {
        Failure::new(code, text).into()
    }

    pub(crate) fn invalid(text: Message) -> Self {
        Self::new(FailureCode::Invalid, text)
    }

    /// For what no app would send, and so needs no translation.
    pub(crate) fn malformed(detail: impl Display) -> Self {
        Self::invalid(msg!("online-bad-request", detail = detail.to_string()))
    }

    pub(crate) fn forbidden(text: Message) -> Self {
        Self::new(FailureCode::Forbidden, text)
    }

    pub(crate) fn signed_out() -> Self {
        Self::new(FailureCode::SignedOut, msg!("online-signed-out"))
    }

    /// For what is not there, and for what the caller may not know of. `online.ftl` lists the names.
    pub(crate) fn no_such(what: &str) -> Self {
        Self::new(FailureCode::NotFound, msg!("online-no-such", what))
    }

    /// `online.ftl` lists the names.
    pub(crate) fn too_many(what: &str, most: u32) -> Self {
        Self::new(FailureCode::TooLarge, msg!("online-too-many", what, most))
    }

    /// Refuses one text of a request that is too long. A 413 would say that the whole body is.
    pub(crate) fn check_length(text: &str, most: usize) -> Result<(), Self> {
        if text.chars().count() > most {
            return Err(Self::invalid(msg!("online-too-many", what = "characters", most)));
        }
        Ok(())
    }

    pub(crate) fn too_fast(wait: Duration) -> Self {
        let seconds = wait.as_secs() + 1;
        Self {
            retry_seconds: Some(seconds),
            ..Self::new(FailureCode::Busy, msg!("online-too-fast", seconds))
        }
    }

    pub(crate) fn busy() -> Self {
        Self { retry_seconds: Some(1), ..Self::new(FailureCode::Busy, msg!("online-busy")) }
    }

    /// The database is out of reach, or gave up on a transaction. The same request may work next time.
    pub(crate) fn unavailable(cause: impl Display) -> Self {
        let refusal = Self::new(FailureCode::Network, msg!("online-database-down"));
        Self { cause: Some(cause.to_string()), retry_seconds: Some(1), ..refusal }
    }

    pub(crate) fn fault(cause: impl Display) -> Self {
        let refusal = Self::new(FailureCode::Internal, msg!("online-server-fault"));
        Self { cause: Some(cause.to_string()), ..refusal }
    }

    /// A fault of a file or a folder.
    pub(crate) fn at(path: &Path, cause: impl Display) -> Self {
        Self::fault(format!("{}: {cause}", path.display()))
    }

    pub(crate) fn code(&self) -> FailureCode {
        self.failure.code
    }

    fn status(&self) -> StatusCode {
        match self.code() {
            FailureCode::Invalid | FailureCode::TooNew => StatusCode::BAD_REQUEST,
            FailureCode::SignedOut => StatusCode::UNAUTHORIZED,
            FailureCode::Forbidden => StatusCode::FORBIDDEN,
            FailureCode::NotFound => StatusCode::NOT_FOUND,
            FailureCode::TooLarge | FailureCode::NeedsFit => StatusCode::PAYLOAD_TOO_LARGE,
            FailureCode::Busy => StatusCode::TOO_MANY_REQUESTS,
            FailureCode::Network => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

impl Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.cause.as_ref().unwrap_or(&self.failure.message))
    }
}

impl std::error::Error for Refusal {}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        Self { failure: Box::new(failure), cause: None, retry_seconds: None }
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self::malformed(error)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = self.status();
        if status.is_server_error() {
            tracing::error!(cause = %self, "a request failed");
        }
        let mut response = (status, Json(&self.failure)).into_response();
        let headers = response.headers_mut();
        headers.extend(self.retry_seconds.map(|seconds| (header::RETRY_AFTER, seconds.into())));
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

/// Gives the framework's refusals, as of a malformed query, the form of our own.
pub(crate) async fn as_json(response: Response) -> Response {
    let status = response.status();
    let is_json = response.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind == "application/json");
    if !status.is_client_error() || is_json {
        return response;
    }
    let (mut head, body) = response.into_parts();
    let detail = match to_bytes(body, MOST_DETAIL_BYTES).await {
        Ok(text) if !text.is_empty() => String::from_utf8_lossy(&text).into_owned(),
        _ => status.to_string(),
    };
    let code =
        if status == StatusCode::PAYLOAD_TOO_LARGE { FailureCode::TooLarge } else { FailureCode::Invalid };
    head.headers.remove(header::CONTENT_LENGTH);
    head.headers.remove(header::CONTENT_TYPE);
    (head, Json(Failure::new(code, msg!("online-bad-request", detail)))).into_response()
}
