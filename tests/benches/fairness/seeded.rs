//! The levels that the benchmarks put their bots to.

use std::time::{Duration, Instant};

use caper_rules::{
    game::{Difficulty, Game},
    rng::Rng,
};

/// A variety's level for each of the first `seeds` seeds, with what is left of its stream for the bots, and
/// the longest that one took to generate.
pub fn levels<G: Game>(
    variety: &str,
    difficulty: Difficulty,
    seeds: usize,
) -> (Vec<(G::Level, Rng)>, Duration) {
    let mut slowest = Duration::ZERO;
    let generate = |seed: usize| {
        let (mut rng, began) = (Rng::from_text(&seed.to_string()), Instant::now());
        let level = G::generate_variety(&mut rng, difficulty, variety).expect("a known variety");
        slowest = slowest.max(began.elapsed());
        (level, rng)
    };
    ((0..seeds).map(generate).collect(), slowest)
}
