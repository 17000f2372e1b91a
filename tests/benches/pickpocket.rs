//! How fair the generated pockets are, and how long they take to make.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use caper_rules::{
    game::{Difficulty, Fault, Game, Status},
    pickpocket::{Pickpocket, fair_run, lazy_runs, random_run},
    rng::Rng,
    run::Play,
};

const SEEDS: u32 = 1000;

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
        let (mut fair, mut ticks, mut random, mut slowest) = ([0; 3], 0, 0, Duration::ZERO);
        for seed in 0..SEEDS {
            let mut rng = Rng::from_text(&seed.to_string());
            let began = Instant::now();
            let level = Pickpocket::generate(&mut rng, difficulty);
            slowest = slowest.max(began.elapsed());

            let play = fair_run(&level, &mut rng)?;
            fair.iter_mut().zip(stars(&play)).for_each(|(sum, star)| *sum += star);
            ticks += play.run().ticks;
            random += stars(&random_run(&level, &mut rng)?)[0];
        }
        let ([wins, all, clean], seconds) = (fair, ticks / SEEDS / 60);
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
        let (mut wins, mut flawless, mut lazy, mut slowest) = (0, 0, BTreeMap::new(), Duration::ZERO);
        for seed in 0..SEEDS {
            let mut rng = Rng::from_text(&seed.to_string());
            let began = Instant::now();
            let level = Pickpocket::generate_variety(&mut rng, difficulty, variety)?;
            slowest = slowest.max(began.elapsed());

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
