//! Keeps the answers that handlers mark as public, for those who ask without a token.
//!
//! Each write that may change one starts a new generation, and only an answer that was begun in the present
//! generation is given out. So a writer reads their own write, even if a slower read stores its answer later.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use axum::{
    body::to_bytes,
    http::{HeaderMap, HeaderValue, Method, StatusCode, header, request::Parts},
    response::{IntoResponse, Response},
};
use headers::{CacheControl, HeaderMapExt};
use prometheus_client::metrics::counter::Counter;
use quick_cache::Weighter;

use super::prepared::Prepared;
use crate::Refusal;

/// Other copies and a host's commands write unseen, so nothing is kept for longer, whatever its max-age.
const LONGEST_MILLIS: u128 = 5000;
/// Writes under these change nothing that a stranger can read.
const PRIVATE_ROUTES: [&str; 8] = [
    "/v1/sync",
    "/v1/crews",
    "/v1/devices",
    "/v1/recovery",
    "/v1/me/crews",
    "/v1/me/device-code",
    "/v1/me/devices",
    "/v1/me/phrase",
];
/// About what an entry's headers and bookkeeping take.
const ENTRY_BYTES: usize = 1024;

pub struct Cache {
    entries: quick_cache::sync::Cache<Key, Arc<Entry>, BySize>,
    generation: AtomicU64,
    pub hits: Counter,
    pub misses: Counter,
}

/// All that a public answer may depend on: its target, and the address that links in it are made from.
type Key = Vec<u8>;

struct Entry {
    route: String,
    prepared: Prepared,
    generation: u64,
    fresh: std::ops::Range<i64>,
}

#[derive(Clone)]
struct BySize;

impl Weighter<Key, Arc<Entry>> for BySize {
    fn weight(&self, key: &Key, entry: &Arc<Entry>) -> u64 {
        (key.capacity() + entry.prepared.size() + ENTRY_BYTES) as u64
    }
}

impl Cache {
    pub fn new(megabytes: u32) -> Self {
        let bytes = u64::from(megabytes) << 20;
        // The count sets how many parts it is split in, and an answer must fit in one of them.
        let entries = quick_cache::sync::Cache::with_weighter((bytes >> 16) as usize, bytes, BySize);
        Self { entries, generation: AtomicU64::new(0), hits: Counter::default(), misses: Counter::default() }
    }

    /// The place for the answer to a read, unless it comes with a token. Take it before the handler runs.
    pub fn slot(&self, request: &Parts, now: i64) -> Option<Slot<'_>> {
        let headers = &request.headers;
        if headers.contains_key(header::AUTHORIZATION) {
            return None;
        }
        let value = |name| headers.get(name).map_or(&[][..], HeaderValue::as_bytes);
        let target = request.uri.path_and_query()?.as_str().as_bytes();
        let key = [target, value("host"), value("x-forwarded-proto")].join(&b'\n');
        let if_none_match = headers.get(header::IF_NONE_MATCH).cloned();
        Some(Slot {
            cache: self,
            key,
            if_none_match,
            generation: self.generation.load(Ordering::SeqCst),
            now,
        })
    }

    /// Call it before the client hears the outcome of its request.
    pub fn notice(&self, method: &Method, route: &str, status: StatusCode) {
        // A write that ends in a 5xx may have been committed.
        let may_have_written = !method.is_safe() && !status.is_client_error();
        if may_have_written && !PRIVATE_ROUTES.iter().any(|private| route.starts_with(private)) {
            self.generation.fetch_add(1, Ordering::SeqCst);
        }
    }
}

pub struct Slot<'a> {
    cache: &'a Cache,
    key: Key,
    if_none_match: Option<HeaderValue>,
    generation: u64,
    now: i64,
}

impl Slot<'_> {
    /// The answer that it holds, after its route.
    pub fn find(&self) -> Option<(String, Response)> {
        let entry = self.cache.entries.get(&self.key)?;
        if entry.generation != self.generation || !entry.fresh.contains(&self.now) {
            return None;
        }
        self.cache.hits.inc();
        Some((entry.route.clone(), entry.prepared.answer(self.if_none_match.as_ref())))
    }

    /// Keeps a handler's answer if it is public, and passes it on.
    pub async fn fill(self, route: &str, response: Response) -> Response {
        let Some(millis) = lifetime(response.headers()).filter(|_| response.status() == StatusCode::OK)
        else {
            return response;
        };
        let (head, body) = response.into_parts();
        let prepared = match to_bytes(body, usize::MAX).await {
            // A copy has no spare capacity, which its weight would leave out.
            Ok(body) => Prepared::new(head.headers, body.to_vec().into()),
            Err(error) => return Refusal::fault(error).into_response(),
        };
        let response = prepared.answer(self.if_none_match.as_ref());
        let (generation, fresh) = (self.generation, self.now..self.now + millis);
        self.cache.misses.inc();
        self.cache
            .entries
            .insert(self.key, Arc::new(Entry { route: route.into(), prepared, generation, fresh }));
        response
    }
}

fn lifetime(headers: &HeaderMap) -> Option<i64> {
    let max_age = headers.typed_get().filter(CacheControl::public)?.max_age()?;
    Some(max_age.as_millis().min(LONGEST_MILLIS) as i64)
}
