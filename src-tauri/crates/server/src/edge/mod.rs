//! What a request meets first: the site, the cache, CORS, metrics and the log.
//!
//! It is one function and not a stack of layers, since most requests end here and each layer would cost them
//! as much as their answer does.

mod cache;
mod cors;
mod metrics;
mod pages;
mod prepared;
mod site;

use std::{sync::Arc, time::Instant};

use axum::{
    Router,
    extract::{MatchedPath, Request, State},
    http::{HeaderValue, Method, header},
    middleware::{Next, from_fn},
    response::Response,
};
use tower_service::Service;

use crate::{Server, routes};
use cache::{Cache, Slot};
use metrics::Metrics;
pub use site::Site;

/// The route of a request that matched none. Its path is the client's own text, and is never recorded.
const NO_ROUTE: &str = "none";

struct Edge {
    server: Arc<Server>,
    routes: Router,
    cache: Cache,
    metrics: Metrics,
}

pub fn router(server: Arc<Server>) -> Router {
    let routes = routes::all(server.clone()).layer(from_fn(note_route));
    let cache = Cache::new(server.config.limits.cache_mb);
    let metrics = Metrics::new(&server, &cache);
    Router::new().fallback(answer).with_state(Arc::new(Edge { server, routes, cache, metrics }))
}

async fn answer(State(edge): State<Arc<Edge>>, request: Request) -> Response {
    let (began, method) = (Instant::now(), request.method().clone());
    let (route, mut response) = edge.dispatch(request).await;
    edge.metrics.record(&method, route, response.status(), began.elapsed());
    let headers = response.headers_mut();
    headers.entry(header::CACHE_CONTROL).or_insert(const { HeaderValue::from_static("no-store") });
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, const { HeaderValue::from_static("nosniff") });
    cors::allow(headers);
    response
}

impl Edge {
    /// An answer, after the pattern of the route that gave it.
    async fn dispatch(&self, request: Request) -> (String, Response) {
        let (head, body) = request.into_parts();
        if cors::is_preflight(&head) {
            return ("preflight".into(), cors::preflight());
        }
        let mut slot = None;
        if matches!(head.method, Method::GET | Method::HEAD) {
            if head.uri.path() == "/metrics" {
                return ("/metrics".into(), self.metrics.show(&head));
            }
            if let Some(file) = self.server.site.file(head.uri.path()) {
                return ("site".into(), file.answer(&head.headers).await);
            }
            slot = self.cache.slot(&head, self.server.now());
        }
        if let Some(hit) = slot.as_ref().and_then(Slot::find) {
            return hit;
        }
        let method = head.method.clone();
        // In a box, so that the paths above need no room for it.
        let (route, response) = Box::pin(self.forward(Request::from_parts(head, body))).await;
        self.cache.notice(&method, &route, response.status());
        let response = match slot {
            // The answer to a HEAD has lost its body by now.
            Some(slot) if method == Method::GET => slot.fill(&route, response).await,
            _ => response,
        };
        (route, response)
    }

    async fn forward(&self, request: Request) -> (String, Response) {
        let (began, method) = (Instant::now(), metrics::method_name(request.method()));
        let Ok(response) = self.routes.clone().call(request).await;
        let route = response.extensions().get().map_or(NO_ROUTE, MatchedPath::as_str).to_owned();
        let (status, micros) = (response.status().as_u16(), began.elapsed().as_micros() as u64);
        if route != "/health" {
            tracing::info!(method, route, status, micros, "request");
        }
        (route, response)
    }
}

async fn note_route(route: Option<MatchedPath>, request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    route.and_then(|route| response.extensions_mut().insert(route));
    response
}
