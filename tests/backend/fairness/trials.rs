//! Bots put to seeded levels, for the tests and benchmarks of the Safe and the Bomb.

use caper_rules::{
    game::{Difficulty, Edge, Game, Score, Status},
    rng::Rng,
    run::Play,
};

/// Plays a level, with a stream for its own guesses and slips.
pub type Bot<G> = fn(&<G as caper_rules::game::Rules>::Level, &mut Rng) -> Play<G>;

/// The scores of the games that `bot` wins, out of one on each of the first `seeds` seeds.
pub fn wins<G: Game>(bot: Bot<G>, difficulty: Difficulty, edge: Edge, seeds: usize) -> Vec<Score> {
    let score = |seed: usize| {
        let mut rng = Rng::from_text(&seed.to_string());
        let level = G::with_edge(&G::generate(&mut rng, difficulty), edge);
        if let Status::Won(score) = bot(&level, &mut rng).status() { Some(score) } else { None }
    };
    (0..seeds).filter_map(score).collect()
}
