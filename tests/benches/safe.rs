//! How a fair and a random bot fare in the Safe, and how long a level takes to generate.

#[path = "../backend/safe/bots.rs"]
mod bots;
#[path = "fairness/report.rs"]
mod report;
#[path = "../backend/fairness/trials.rs"]
mod trials;

use caper_rules::{
    game::{Game, Status},
    rng::Rng,
    safe::Safe,
};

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
}
