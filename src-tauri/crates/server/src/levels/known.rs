//! Finds the level that a run claims, and keeps the latest ones ready to be played.

use std::sync::Arc;

use caper_formats::{
    AnyLevel, Claim, Judge, games,
    job::{self, days},
};
use caper_rules::game::GameId;
use jiff::civil::Date;
use quick_cache::{Weighter, sync::Cache};

use super::{Traits, daily, stored};
use crate::{Refusal, Result, Server};

/// Of the levels' JSON. Ready to be played, the largest Forgery level takes 300 times as much.
const MOST_READY_BYTES: u64 = 384 * 1024;
/// It sets how many parts the cache is split in, and a level must fit in one of them.
const USUAL_READY: usize = 64;
const MOST_DAYS: usize = 128;

/// What one copy of the server remembers, to spare itself work.
pub struct Levels {
    ready: Cache<String, Arc<Known>, BySize>,
    /// Those that `daily_levels` has.
    pub(super) days: Cache<Date, ()>,
}

impl Levels {
    pub fn new() -> Self {
        Self {
            ready: Cache::with_weighter(USUAL_READY, MOST_READY_BYTES, BySize),
            days: Cache::new(MOST_DAYS),
        }
    }
}

#[derive(Clone)]
struct BySize;

impl Weighter<String, Arc<Known>> for BySize {
    fn weight(&self, _: &String, known: &Arc<Known>) -> u64 {
        known.level.json().len() as u64
    }
}

pub struct Known {
    pub level: AnyLevel,
    pub judge: Box<dyn Judge>,
    pub traits: Traits,
    /// Whether it comes with the program, and so has no row until its first run.
    pub is_shipped: bool,
}

/// `day` is the sender's word on which daily job the level is from. Nothing of the claim's own level is
/// ever started, so an unknown one costs no more than the search for it.
pub async fn find(server: &Server, player: &str, claim: &Claim<'_>, day: Option<Date>) -> Result<Arc<Known>> {
    // Even a level that is known as an upload must be listed under its day, for the crews' tables.
    if let Some(day) = day {
        daily::ensure(server, day).await?;
    }
    let prepare = async {
        let (level, is_shipped) = match built_in(server, player, claim).await? {
            Some(level) => (level, true),
            None => (uploaded_or_daily(server, claim).await?, false),
        };
        let judge = server.workers.costly(player, || Ok(level.rules().prepare(&level)?)).await?;
        Ok(Arc::new(Known { traits: Traits::of(&level), level, judge, is_shipped }))
    };
    server.levels.ready.get_or_insert_async(&claim.digest, prepare).await
}

/// The level of `game`'s campaign that has this digest.
pub fn shipped(game: GameId, digest: &str) -> Option<AnyLevel> {
    let rules = games::find(game);
    rules.shipped_level(rules.shipped_with(digest)?.id).ok()
}

/// A shipped level, as it is or as a shipped job leaves it.
async fn built_in(server: &Server, player: &str, claim: &Claim<'_>) -> Result<Option<AnyLevel>> {
    let Claim { game, title, digest, .. } = claim;
    match shipped(*game, digest) {
        None if job::is_stage_title(*game, title) => {
            server.workers.costly(player, || Ok(job::shipped_stage(*game, title, digest)?)).await
        }
        level => Ok(level),
    }
}

async fn uploaded_or_daily(server: &Server, claim: &Claim<'_>) -> Result<AnyLevel> {
    let look = || server.database.read(|db| stored(db, &claim.digest));
    if let Some(level) = look().await? {
        return Ok(level);
    }
    let namesakes = days::recent(daily::today(server), &claim.title, claim.game);
    for day in namesakes.into_iter().chain(daily::current(server)) {
        daily::ensure(server, day).await?;
        if let Some(level) = look().await? {
            return Ok(level);
        }
    }
    Err(Refusal::no_such("level"))
}
