//! How long the Heist's solver and generator take. `tests/bench/paths.bench.ts` times its router.

use std::{fs, hint::black_box, time::Instant};

use caper_rules::{
    campaign,
    game::{Difficulty, Edge, Game, Solved},
    heist::Heist,
    rng::Rng,
};

const SEEDS: u64 = 60;

fn main() {
    let levels = Vec::from_iter(campaign::levels(Heist::campaign()));
    report("solve a shipped level", &levels, |shipped| {
        assert!(matches!(Heist::solve(&shipped.level, &|| false), Ok(Solved::Run(_))), "{}", shipped.id);
    });
    report("tighten a shipped level", &levels, |shipped| Heist::with_edge(&shipped.level, Edge::Behind));
    for difficulty in Difficulty::ALL {
        let name = format!("generate at difficulty {}", difficulty.get());
        report(&name, &Vec::from_iter(0..SEEDS), |&seed| Heist::generate(&mut Rng::new(seed), difficulty));
    }
}

fn report<T, R>(name: &str, cases: &[T], work: impl Fn(&T) -> R) {
    let time = |case| {
        let began = Instant::now();
        black_box(work(case));
        began.elapsed()
    };
    let mut times = Vec::from_iter(cases.iter().map(time));
    times.sort();
    let (count, median, slowest) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
    let memory = peak_memory().unwrap_or_else(|| "unknown".to_owned());
    println!(
        "heist: {name}: {count} cases, median {median:.1?}, slowest {slowest:.1?}, peak so far {memory}"
    );
}

/// Only Linux tells.
fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
}
