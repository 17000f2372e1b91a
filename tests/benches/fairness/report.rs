//! The table that the benchmarks of the Safe and the Bomb print.

use std::{hint::black_box, time::Instant};

use caper_rules::{
    game::{Difficulty, Edge, Game},
    rng::Rng,
};

use super::trials::{Bot, wins};

const SEEDS: usize = 1000;

/// Prints both bots' results and the generator's speed, for each difficulty.
pub fn print<G: Game>(fair: Bot<G>, random: Bot<G>) {
    println!("{}: {SEEDS} seeds of each difficulty\n", G::ID.name());
    println!(
        "| Difficulty | Fair bot wins | When behind | Three stars | Median game | Random bot wins | Generation, median | Slowest |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for difficulty in Difficulty::ALL {
        let time = |seed: usize| {
            let began = Instant::now();
            black_box(G::generate(&mut Rng::from_text(&seed.to_string()), difficulty));
            began.elapsed()
        };
        let mut times: Vec<_> = (0..SEEDS).map(time).collect();
        times.sort();
        let mut won = wins(fair, difficulty, Edge::Even, SEEDS);
        won.sort_by_key(|score| score.measure);
        println!(
            "| {} | {} | {} | {} | {} s | {} | {:.1?} | {:.1?} |",
            difficulty.get(),
            won.len(),
            wins(fair, difficulty, Edge::Behind, SEEDS).len(),
            won.iter().filter(|score| score.stars.count() == 3).count(),
            won.get(won.len() / 2).map_or(0, |score| score.measure / 1000),
            wins(random, difficulty, Edge::Even, SEEDS).len(),
            times[SEEDS / 2],
            times[SEEDS - 1],
        );
    }
}
