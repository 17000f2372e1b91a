//! How a fair and a random bot fare in the Bomb, and how long a level takes to generate.

#[path = "../backend/bomb/bots.rs"]
mod bots;
#[path = "fairness/report.rs"]
mod report;
#[path = "../backend/fairness/trials.rs"]
mod trials;

fn main() {
    report::print(bots::fair, bots::random);
}
