//! The bots put to seeded levels of each variety.

use caper_rules::{
    game::{Difficulty, Edge, Game, Score, Status},
    rng::Rng,
    safe::Safe,
};

use super::{Player, clues, patrol};

/// Each variety, with the players who ignore its idea.
pub const VARIETIES: [(&str, &[(&str, Player)]); 2] = [("clues", &clues::LAZY), ("patrol", &patrol::LAZY)];

/// The scores of the games that `bot` wins, out of one on each of the first `seeds` seeds.
pub fn wins(variety: &str, bot: Player, difficulty: Difficulty, edge: Edge, seeds: usize) -> Vec<Score> {
    let score = |seed: usize| {
        let mut rng = Rng::from_text(&seed.to_string());
        let level = Safe::generate_variety(&mut rng, difficulty, variety).expect("a known variety");
        if let Status::Won(score) = bot(&Safe::with_edge(&level, edge), &mut rng).status() {
            Some(score)
        } else {
            None
        }
    };
    (0..seeds).filter_map(score).collect()
}
