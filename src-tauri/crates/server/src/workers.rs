//! Shares the processor, so that costly uploads wait for each other and hold up nothing else.

use std::{convert::Infallible, num::NonZero, sync::Arc, thread::available_parallelism, time::Duration};

use quick_cache::sync::Cache;
use tokio::{
    sync::{Mutex, Semaphore},
    task::block_in_place,
    time::timeout,
};

use crate::{Refusal, Result};

const LONGEST_WAIT: Duration = Duration::from_secs(8);
const MOST_PLAYERS: usize = 10_000;

pub struct Workers {
    quick: Semaphore,
    costly: Semaphore,
    turns: Cache<String, Arc<Mutex<()>>>,
}

impl Workers {
    pub fn new() -> Self {
        let cores = available_parallelism().map_or(1, NonZero::get);
        Self {
            quick: Semaphore::new(cores),
            costly: Semaphore::new(cores.div_ceil(2)),
            turns: Cache::new(MOST_PLAYERS),
        }
    }

    /// For work that is known to take a few milliseconds at most.
    pub async fn quick<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let _core = timeout(LONGEST_WAIT, self.quick.acquire()).await.map_err(|_| Refusal::busy())?;
        block_in_place(work)
    }

    /// For any other work. It gets half of the cores, and each player has one place in the queue.
    pub async fn costly<T>(&self, player: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let _turn = self.costly_turn(player).await?;
        block_in_place(work)
    }

    /// A place among the [`Self::costly`] work, for as long as the result is held.
    pub async fn costly_turn(&self, player: &str) -> Result<impl Send + use<'_>> {
        let Ok(turn) = self.turns.get_or_insert_with(player, || Ok::<_, Infallible>(Arc::default()));
        let wait = async { (turn.lock_owned().await, self.costly.acquire().await) };
        timeout(LONGEST_WAIT, wait).await.map_err(|_| Refusal::busy())
    }
}
