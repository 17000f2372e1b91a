//! How a fair and a random bot fare in the Safe, and how long a level takes to generate.

#[path = "../backend/safe/bots.rs"]
mod bots;
#[path = "safe/report.rs"]
mod report;
#[path = "../backend/safe/trials.rs"]
mod trials;

fn main() {
    report::print(bots::fair, bots::random);
}
