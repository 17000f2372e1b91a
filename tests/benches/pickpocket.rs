//! How fair the generated pockets are, and how long they take to make.

#[path = "fairness/seeded.rs"]
mod seeded;

use std::collections::BTreeMap;

use caper_rules::{
    game::{Difficulty, Fault, Game, PLAIN, Status},
    pickpocket::{Pickpocket, fair_run, lazy_runs, random_run},
    run::Play,
};

const SEEDS: usize = 1000;

fn stars(play: &Play<Pickpocket>) -> [u32; 3] {
    match play.status() {
        Status::Won(score) => score.stars.0.map(u32::from),
        _ => [0; 3],
    }
}

fn main() -> Result<(), Fault> {
    println!("Pickpocket, {SEEDS} seeds of each difficulty\n");
    println!(
        "| Difficulty | Fair bot wins | Takes all | Three stars | Mean run | Random bot wins | Slowest generation |"
    );
    println!("|---|---|---|---|---|---|---|");
    for difficulty in Difficulty::ALL {
        let (mut fair, mut ticks, mut random) = ([0; 3], 0, 0);
        let (levels, slowest) = seeded::levels::<Pickpocket>(PLAIN, difficulty, SEEDS);
        for (level, mut rng) in levels {
            let play = fair_run(&level, &mut rng)?;
            fair.iter_mut().zip(stars(&play)).for_each(|(sum, star)| *sum += star);
            ticks += play.run().ticks;
            random += stars(&random_run(&level, &mut rng)?)[0];
        }
        let ([wins, all, clean], seconds) = (fair, ticks as usize / SEEDS / 60);
        println!(
            "| {} | {wins} | {all} | {clean} | {seconds} s | {random} | {slowest:.0?} |",
            difficulty.get()
        );
    }
    Pickpocket::VARIETIES[1..].iter().try_for_each(|variety| measure(variety))
}

fn measure(variety: &str) -> Result<(), Fault> {
    println!("\n{variety}\n");
    println!("| Difficulty | Fair bot wins | Three stars | Lazy bots win | Slowest generation |");
    println!("|---|---|---|---|---|");
    for difficulty in Difficulty::ALL {
        let (mut wins, mut flawless, mut lazy) = (0, 0, BTreeMap::new());
        let (levels, slowest) = seeded::levels::<Pickpocket>(variety, difficulty, SEEDS);
        for (level, mut rng) in levels {
            let fair = stars(&fair_run(&level, &mut rng)?);
            wins += fair[0];
            flawless += u32::from(fair == [1; 3]);
            for (name, play) in lazy_runs(&level, &mut rng)? {
                *lazy.entry(name).or_insert(0) += stars(&play)[0];
            }
        }
        println!("| {} | {wins} | {flawless} | {lazy:?} | {slowest:.0?} |", difficulty.get());
    }
    Ok(())
}
