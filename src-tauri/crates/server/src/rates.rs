//! How often an address or a player may ask.

use std::{
    convert::Infallible,
    hash::Hash,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    sync::Arc,
    time::Instant,
};

use axum::{
    extract::{ConnectInfo, FromRequestParts, Request, State},
    http::request::Parts,
    middleware::Next,
    response::Response,
};
use caper_messages::FailureCode;
use governor::{
    DefaultDirectRateLimiter, Quota, RateLimiter,
    clock::{Clock, DefaultClock},
};
use quick_cache::sync::Cache;

use crate::{Refusal, Result, Server, config::Limits, server::Shared, turns::Turns};

/// How many addresses or players a rate remembers, which bounds its memory.
const MOST_KEYS: usize = 100_000;

pub struct Rates {
    requests: Rate<Address>,
    pub writes: Rate<String>,
    pub joins: Rate<Address>,
    wrong_guesses: Rate<Address>,
    /// When each address that has run out of guesses may try again.
    barred: Turns<Address, Option<Instant>>,
}

impl Rates {
    pub fn new(limits: &Limits) -> Self {
        Self {
            requests: Rate::new(Quota::per_minute(limits.requests_per_minute)),
            writes: Rate::new(Quota::per_minute(limits.writes_per_minute)),
            joins: Rate::new(Quota::per_hour(limits.joins_per_hour)),
            wrong_guesses: Rate::new(Quota::per_hour(limits.guesses_per_hour)),
            barred: Turns::new(),
        }
    }

    /// Tries a code, unless the address has had too many wrong. `attempt` refuses a wrong one as forbidden.
    pub async fn guess<T>(&self, address: Address, attempt: impl Future<Output = Result<T>>) -> Result<T> {
        // One at a time, or all that were sent together would be tried before the first was counted.
        let mut barred = self.barred.take(&address).await?;
        if let Some(wait) = barred.and_then(|end| end.checked_duration_since(Instant::now())) {
            return Err(Refusal::too_fast(wait));
        }
        let outcome = attempt.await;
        if outcome.as_ref().is_err_and(|refusal| refusal.code() == FailureCode::Forbidden)
            && let Some(wait) = self.wrong_guesses.wait(&address)
        {
            *barred = Some(Instant::now() + wait);
        }
        outcome
    }
}

pub struct Rate<K> {
    quota: Quota,
    keys: Cache<K, Arc<DefaultDirectRateLimiter>>,
}

impl<K: Hash + Eq + Clone> Rate<K> {
    fn new(quota: Quota) -> Self {
        Self { quota, keys: Cache::new(MOST_KEYS) }
    }

    /// Counts one more, or refuses it.
    pub fn check(&self, key: &K) -> Result<()> {
        self.wait(key).map_or(Ok(()), |wait| Err(Refusal::too_fast(wait)))
    }

    fn wait(&self, key: &K) -> Option<std::time::Duration> {
        let new = || Ok::<_, Infallible>(Arc::new(RateLimiter::direct(self.quota)));
        let Ok(limiter) = self.keys.get_or_insert_with(key, new);
        limiter.check().err().map(|until| until.wait_time_from(DefaultClock::default().now()))
    }
}

/// Where a request comes from. In IPv6 that is a /64, since one home has a whole one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl FromRequestParts<Arc<Server>> for Address {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, server: &Arc<Server>) -> Result<Self, Infallible> {
        // Each proxy adds the address that it saw. Whatever comes before those is the client's own word.
        let lines =
            request.headers.get_all("x-forwarded-for").into_iter().filter_map(|line| line.to_str().ok());
        let mut hops = lines.flat_map(|line| line.split(','));
        let forwarded =
            server.config.proxies.checked_sub(1).and_then(|hop| hops.nth_back(hop)?.trim().parse().ok());
        let ConnectInfo::<SocketAddr>(peer) = request.extensions.get().expect("each connection adds it");
        Ok(Self(match forwarded.unwrap_or(peer.ip()).to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }))
    }
}

pub async fn limit_requests(
    State(server): Shared,
    from: Address,
    request: Request,
    next: Next,
) -> Result<Response> {
    server.rates.requests.check(&from)?;
    Ok(next.run(request).await)
}
