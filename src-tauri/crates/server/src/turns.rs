//! Has the requests of one player, device or address wait for each other.

use std::{convert::Infallible, hash::Hash, sync::Arc, time::Duration};

use quick_cache::sync::Cache;
use tokio::{
    sync::{Mutex, OwnedMutexGuard},
    time::timeout,
};

use crate::{Refusal, Result};

const LONGEST_WAIT: Duration = Duration::from_secs(8);
/// How many are remembered, which bounds the memory.
const MOST_KEYS: usize = 100_000;

/// A queue for each key, and a `T` that each turn leaves to the next.
pub struct Turns<K, T = ()>(Cache<K, Arc<Mutex<T>>>);

impl<K: Hash + Eq + Clone, T: Default> Turns<K, T> {
    pub fn new() -> Self {
        Self(Cache::new(MOST_KEYS))
    }

    /// The turn lasts for as long as the result is held.
    pub async fn take(&self, key: &K) -> Result<OwnedMutexGuard<T>> {
        let Ok(queue) = self.0.get_or_insert_with(key, || Ok::<_, Infallible>(Arc::default()));
        unless_busy(queue.lock_owned()).await
    }
}

/// Gives up on a long wait.
pub async fn unless_busy<T>(wait: impl Future<Output = T>) -> Result<T> {
    timeout(LONGEST_WAIT, wait).await.map_err(|_| Refusal::busy())
}
