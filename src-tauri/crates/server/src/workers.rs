//! Shares the processor, so that costly uploads wait for each other and hold up nothing else.

use std::{num::NonZero, thread::available_parallelism};

use tokio::{sync::Semaphore, task::block_in_place};

use crate::{
    Result,
    turns::{Turns, unless_busy},
};

pub struct Workers {
    quick: Queue,
    costly: Queue,
}

impl Workers {
    pub fn new() -> Self {
        let cores = available_parallelism().map_or(1, NonZero::get);
        Self { quick: Queue::new(cores), costly: Queue::new(cores.div_ceil(2)) }
    }

    /// For work that mostly takes a few milliseconds, and never long.
    pub async fn quick<T>(&self, player: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let _turn = self.quick.turn(player).await?;
        block_in_place(work)
    }

    /// For any other work. It gets half of the cores.
    pub async fn costly<T>(&self, player: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let _turn = self.costly.turn(player).await?;
        block_in_place(work)
    }

    /// A place among the [`Self::costly`] work, for as long as the result is held.
    pub async fn costly_turn(&self, player: &str) -> Result<impl Send + use<'_>> {
        self.costly.turn(player).await
    }
}

/// Each player has one place in it.
struct Queue {
    cores: Semaphore,
    players: Turns<String>,
}

impl Queue {
    fn new(cores: usize) -> Self {
        Self { cores: Semaphore::new(cores), players: Turns::new() }
    }

    async fn turn(&self, player: &str) -> Result<impl Send + use<'_>> {
        let wait = async { Ok((self.players.take(&player.to_owned()).await?, self.cores.acquire().await)) };
        unless_busy(wait).await?
    }
}
