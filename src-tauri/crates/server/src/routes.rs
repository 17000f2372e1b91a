//! Puts the features' routes together, with what they all share.

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    middleware::{from_fn_with_state, map_response},
    response::IntoResponse,
    routing::get,
};
use tower_http::catch_panic::CatchPanicLayer;
use utoipa_axum::router::OpenApiRouter;

use crate::{Refusal, Server, boards, crews, gallery, health, openapi, players, rates, refusal, sync};

/// For every body that is not an [`crate::upload::Upload`].
const MOST_BODY_BYTES: usize = 16 * 1024;

/// A feature's routes, with their description.
pub type Routes = OpenApiRouter<Arc<Server>>;

pub fn all(server: Arc<Server>) -> Router {
    let features = [players::routes(), boards::routes(), gallery::routes(), crews::routes(), sync::routes()];
    openapi::with_description(features.into_iter().fold(Routes::new(), Routes::merge))
        .fallback(async || Refusal::no_such("route"))
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .layer(map_response(refusal::as_json))
        .layer(from_fn_with_state(server.clone(), rates::limit_requests))
        .route("/health", get(health::check))
        .layer(CatchPanicLayer::custom(|_| Refusal::fault("a handler panicked").into_response()))
        .with_state(server)
}
