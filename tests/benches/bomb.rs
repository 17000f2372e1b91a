//! How a fair bot, a random one and lazy ones fare in the Bomb, and how long a level takes to generate.

#[path = "../backend/bomb/bots.rs"]
mod bots;
#[path = "../backend/bomb/duo_bots.rs"]
mod duo_bots;
#[path = "../backend/bomb/lazy_bots.rs"]
mod lazy_bots;
#[path = "fairness/report.rs"]
mod report;
#[path = "fairness/seeded.rs"]
mod seeded;
#[path = "../backend/fairness/trials.rs"]
mod trials;

use caper_rules::{
    bomb::Bomb,
    game::{Difficulty, Edge, Game, Status},
    run::Play,
};

const SEEDS: usize = 1000;

fn main() {
    report::print(bots::fair, bots::random);
    println!("\nliar: wins in {SEEDS} seeds");
    Difficulty::ALL.into_iter().for_each(print_liar);
    println!("\nduo: wins in {SEEDS} seeds");
    Difficulty::ALL.into_iter().for_each(print_duo);
}

fn stars(play: Play<Bomb>) -> u32 {
    if let Status::Won(score) = play.status() { score.stars.count() } else { 0 }
}

fn print_duo(difficulty: Difficulty) {
    let (mut wins, mut flawless) = ([0; 3], 0);
    let (levels, slowest) = seeded::levels::<Bomb>("duo", difficulty, SEEDS);
    for (level, mut rng) in levels {
        let bots = [duo_bots::pair, duo_bots::defuser_alone, duo_bots::reader_alone];
        let earned = bots.map(|bot| stars(bot(&level, &mut rng)));
        wins.iter_mut().zip(earned).for_each(|(wins, earned)| *wins += usize::from(earned > 0));
        flawless += usize::from(earned[0] == 3);
    }
    let [pair, defuser, reader] = wins;
    println!(
        "Difficulty {}. Pair: {pair}. Three stars: {flawless}. Defuser alone: {defuser}. Reader alone: {reader}. Slowest generation: {slowest:.1?}",
        difficulty.get(),
    );
}

fn print_liar(difficulty: Difficulty) {
    let (mut fair, mut flawless, mut behind, mut lazy) = (0, 0, 0, [0; lazy_bots::ALL.len()]);
    let (levels, slowest) = seeded::levels::<Bomb>("liar", difficulty, SEEDS);
    for (level, mut rng) in levels {
        let earned = stars(bots::fair(&level, &mut rng));
        fair += usize::from(earned > 0);
        flawless += usize::from(earned == 3);
        behind += usize::from(stars(bots::fair(&Bomb::with_edge(&level, Edge::Behind), &mut rng)) > 0);
        for (wins, (_, bot)) in lazy.iter_mut().zip(lazy_bots::ALL) {
            *wins += usize::from(stars(bot(&level, &mut rng)) > 0);
        }
    }
    let lazy =
        Vec::from_iter(lazy_bots::ALL.iter().zip(lazy).map(|((name, _), wins)| format!("{name}: {wins}")));
    println!(
        "Difficulty {}. Fair: {fair}. Three stars: {flawless}. When behind: {behind}. {}. Slowest generation: {slowest:.1?}",
        difficulty.get(),
        lazy.join(". "),
    );
}
