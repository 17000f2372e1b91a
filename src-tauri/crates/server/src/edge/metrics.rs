//! Counts and times for Prometheus. No label holds a client's text, so there are only so many series.

use std::{net::SocketAddr, time::Duration};

use axum::{
    extract::ConnectInfo,
    http::{Method, StatusCode, header, request::Parts},
    response::{IntoResponse, Response},
};
use headers::{Authorization, HeaderMapExt, authorization::Bearer};
use prometheus_client::{
    encoding::{EncodeLabelSet, text::encode},
    metrics::{
        counter::Counter,
        family::Family,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use super::cache::Cache;
use crate::{Refusal, Server, secret};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub struct Metrics {
    registry: Registry,
    requests: Family<Outcome, Counter>,
    seconds: Family<Route, Histogram>,
    token_hash: Option<Vec<u8>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Route {
    method: &'static str,
    route: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Outcome {
    status: u16,
    #[prometheus(flatten)]
    route: Route,
}

impl Metrics {
    pub fn new(server: &Server, cache: &Cache) -> Self {
        let requests = Family::default();
        let seconds =
            Family::<_, _>::new_with_constructor(|| Histogram::new(exponential_buckets(0.00025, 4.0, 9)));
        let mut registry = Registry::with_prefix("caper");
        registry.register("requests", "Requests that were answered", requests.clone());
        registry.register("request_seconds", "The time from a request's head to its answer", seconds.clone());
        registry.register("cache_hits", "Public answers that came from memory", cache.hits.clone());
        registry.register("cache_misses", "Public answers that had to be made", cache.misses.clone());
        let waits = server.database.waits.clone();
        registry.register("database_wait_seconds", "Waits for a connection, or for a turn to write", waits);
        Self {
            registry,
            requests,
            seconds,
            token_hash: server.config.metrics_token.as_deref().map(secret::hash),
        }
    }

    pub fn record(&self, method: &Method, route: String, status: StatusCode, time: Duration) {
        let outcome =
            Outcome { status: status.as_u16(), route: Route { method: method_name(method), route } };
        self.requests.get_or_create(&outcome).inc();
        self.seconds.get_or_create(&outcome.route).observe(time.as_secs_f64());
    }

    pub fn show(&self, request: &Parts) -> Response {
        if !self.is_for(request) {
            return Refusal::no_such("route").into_response();
        }
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("a string takes any text");
        ([(header::CONTENT_TYPE, OPEN_METRICS)], text).into_response()
    }

    /// With no token set, only for a program on this machine, and not by way of a proxy or a page.
    fn is_for(&self, Parts { headers, extensions, .. }: &Parts) -> bool {
        if self.token_hash.is_some() {
            let bearer = headers.typed_get::<Authorization<Bearer>>();
            return bearer.map(|bearer| secret::hash(bearer.token())) == self.token_hash;
        }
        let is_local = |peer: &ConnectInfo<SocketAddr>| peer.ip().to_canonical().is_loopback();
        extensions.get().is_some_and(is_local)
            && !["x-forwarded-for", "forwarded", "origin"].into_iter().any(|name| headers.contains_key(name))
    }
}

/// A client can make a method up.
pub fn method_name(method: &Method) -> &'static str {
    let known = ["GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS"];
    known.into_iter().find(|name| method == name).unwrap_or("other")
}
