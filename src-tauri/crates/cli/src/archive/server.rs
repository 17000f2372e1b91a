//! The archive's four routes, with the headers that let a CDN answer in its place.

use std::{io, sync::Arc, time::Duration};

use axum::{
    Json, Router,
    extract::{Path, State},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
};
use headers::{HeaderMapExt, IfNoneMatch};
use serde_json::json;
use sfv::{BareItem, Decimal, Integer, List, ListEntry, Parser};

use super::cache::{DocumentCache, Served};

const CACHE_LATEST: &str = "public, max-age=15, stale-if-error=86400";
const CACHE_INDEX: &str = "public, max-age=60, stale-if-error=86400";
const CACHE_HOUR: &str = "public, max-age=31536000, immutable";
/// How long open connections get to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(3);

/// Serves until the process is interrupted or terminated. A client gets `patience` for each exchange.
pub fn run(
    listener: std::net::TcpListener,
    documents: Arc<DocumentCache>,
    patience: Duration,
) -> io::Result<()> {
    let routes = Router::new()
        .route("/health", get(health))
        .route("/v1/latest.json", get(latest))
        .route("/v1/index.json", get(index))
        .route("/v1/hours/{name}", get(hour))
        .fallback(async || refusal(StatusCode::NOT_FOUND, "Start at /v1/index.json."))
        .layer(map_response(allow_browsers))
        .with_state(documents);
    listener.set_nonblocking(true)?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let told_to_stop = caper_connections::stop_signal()?;
        eprintln!("caper-cli: the archive is at http://{}", listener.local_addr()?);
        caper_connections::serve(
            tokio::net::TcpListener::from_std(listener)?,
            routes,
            patience,
            GRACE,
            told_to_stop,
        )
        .await
    })
}

/// All of it is public. A refusal needs the header too, or a page cannot read its status.
async fn allow_browsers(mut response: Response) -> Response {
    response.headers_mut().insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
    response
}

async fn health(State(documents): State<Arc<DocumentCache>>) -> Response {
    let (ok, report) = documents.health();
    let status = if ok { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, [(header::CACHE_CONTROL, "no-store")], Json(report)).into_response()
}

async fn latest(State(documents): State<Arc<DocumentCache>>, request: HeaderMap) -> Response {
    document(documents.latest(), CACHE_LATEST, &request)
}

async fn index(State(documents): State<Arc<DocumentCache>>, request: HeaderMap) -> Response {
    document(documents.index(), CACHE_INDEX, &request)
}

async fn hour(
    State(documents): State<Arc<DocumentCache>>,
    Path(name): Path<String>,
    request: HeaderMap,
) -> Response {
    if let Some(hour) = documents.cached_hour(&name) {
        return document(Some(hour), CACHE_HOUR, &request);
    }
    match tokio::task::spawn_blocking(move || documents.load_hour(name)).await {
        Ok(Ok(hour)) => document(hour, CACHE_HOUR, &request),
        _ => refusal(StatusCode::INTERNAL_SERVER_ERROR, "That hour could not be read."),
    }
}

fn document(served: Option<Arc<Served>>, cache: &'static str, request: &HeaderMap) -> Response {
    let Some(served) = served else {
        return refusal(StatusCode::NOT_FOUND, "That has not been recorded, or is not finished.");
    };
    let wants_gzip = accepts_gzip(request);
    // Two encodings are two representations, so each has its own tag.
    let etag = format!("\"{}{}\"", served.digest, if wants_gzip { "-gzip" } else { "" });
    let known = request.typed_get::<IfNoneMatch>().zip(etag.parse().ok());
    let is_known = known.is_some_and(|(known, etag)| !known.precondition_passes(&etag));
    let headers =
        [(header::ETAG, etag.as_str()), (header::CACHE_CONTROL, cache), (header::VARY, "Accept-Encoding")];
    let content = [(header::CONTENT_TYPE, "application/json"), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")];
    match (is_known, wants_gzip) {
        (true, _) => (StatusCode::NOT_MODIFIED, headers).into_response(),
        (_, true) => {
            (headers, content, [(header::CONTENT_ENCODING, "gzip")], served.gzip.clone()).into_response()
        }
        (_, false) => (headers, content, served.json.clone()).into_response(),
    }
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    let never = [BareItem::Integer(Integer::ZERO), BareItem::Decimal(Decimal::ZERO)];
    let lists = request.get_all(header::ACCEPT_ENCODING).into_iter();
    lists.flat_map(|list| Parser::new(list).parse::<List>()).flatten().any(|entry| {
        matches!(entry, ListEntry::Item(coding)
            if coding.bare_item.as_token().is_some_and(|name| name.as_str() == "gzip")
                && coding.params.get("q").is_none_or(|quality| !never.contains(quality)))
    })
}

/// Never cached: an hour that is missing now will exist soon.
fn refusal(status: StatusCode, sentence: &str) -> Response {
    (status, [(header::CACHE_CONTROL, "no-store")], Json(json!({ "error": sentence }))).into_response()
}
