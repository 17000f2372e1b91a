//! How a fair and a random bot fare in the Safe, and how long a level takes to generate.

#[path = "../backend/safe/bots/mod.rs"]
mod bots;
#[path = "fairness/report.rs"]
mod report;
#[path = "fairness/seeded.rs"]
mod seeded;
#[path = "../backend/fairness/trials.rs"]
mod trials;

use caper_rules::{
    game::{Difficulty, Edge, Game, Status},
    rng::Rng,
    safe::Safe,
};

const SEEDS: usize = 1000;

fn main() {
    report::print(bots::fair, bots::random);

    let first = &Safe::campaign()[0].levels[0].level;
    let millis = |seed| match bots::newcomer(first, &mut Rng::new(seed)).status() {
        Status::Won(score) => Some(score.measure),
        _ => None,
    };
    let wins: Vec<_> = (0..1000).filter_map(millis).collect();
    let slowest = wins.iter().max().unwrap_or(&0).div_ceil(1000);
    println!("\nA newcomer opens the first safe in {} of 1000 tries, in {slowest} s at most.", wins.len());

    for (variety, lazy) in bots::trials::VARIETIES {
        print_variety(variety, lazy);
    }
}

fn print_variety(variety: &str, lazy: &[(&str, bots::Player)]) {
    let wins = |bot, edge| {
        Difficulty::ALL.map(|difficulty| bots::trials::wins(variety, bot, difficulty, edge, SEEDS))
    };
    let counts = |bot, edge| wins(bot, edge).map(|won| won.len());
    println!("\n{variety}: wins in {SEEDS} seeds, at difficulties 1 to 5");
    let fair = wins(bots::fair, Edge::Even);
    println!("Fair: {:?}", fair.each_ref().map(Vec::len));
    println!(
        "With three stars: {:?}",
        fair.map(|won| won.iter().filter(|score| score.stars.count() == 3).count())
    );
    println!("When behind: {:?}", counts(bots::fair, Edge::Behind));
    for &(name, bot) in lazy {
        println!("{name}: {:?}", counts(bot, Edge::Even));
    }
    let slowest = Difficulty::ALL.map(|difficulty| seeded::levels::<Safe>(variety, difficulty, SEEDS).1);
    println!("Slowest generation: {:.1?}", slowest.into_iter().max().unwrap_or_default());
}
