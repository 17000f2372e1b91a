//! How long the Heist's solver and generator take. `tests/bench/paths.bench.ts` times its router.

use std::{fs, hint::black_box, time::Instant};

use caper_rules::{
    campaign,
    game::{Difficulty, Edge, Game, Rules, Solved, Status},
    heist::{Answer, Effort, Heist, Level, Query},
    rng::Rng,
    run::Play,
};
use caper_tests::exhaustive;

const SEEDS: u64 = 60;
const EXHAUSTIVE_SEEDS: u64 = 1500;
const VARIETY_SEEDS: u64 = 12;
/// A hint is timed at the start of the solver's run, and after every so many ticks of it.
const HINT_EVERY: usize = 10;

fn main() {
    let levels = Vec::from_iter(campaign::levels(Heist::campaign()));
    report("solve a shipped level", &levels, |shipped| {
        assert!(matches!(Heist::solve(&shipped.level, &|| false), Ok(Solved::Run(_))), "{}", shipped.id);
    });
    let moments = Vec::from_iter(levels.iter().flat_map(|shipped| moments(&shipped.level)));
    report("hint in a shipped level", &moments, |heist| -> Answer { heist.ask(&Query::Guide, &|| false) });
    report("judge the bot", &levels, |shipped| shipped.level.naive_stars(Effort::FULL, &|| false));
    report("tighten a shipped level", &levels, |shipped| Heist::with_edge(&shipped.level, Edge::Behind));
    for difficulty in Difficulty::ALL {
        let name = format!("generate at difficulty {}", difficulty.get());
        report(&name, &Vec::from_iter(0..SEEDS), |&seed| Heist::generate(&mut Rng::new(seed), difficulty));
    }
    for variety in &Heist::VARIETIES[1..] {
        let cases = Difficulty::ALL
            .iter()
            .flat_map(|&difficulty| (0..VARIETY_SEEDS).map(move |seed| (seed, difficulty)));
        report(&format!("generate {variety}"), &Vec::from_iter(cases), |&(seed, difficulty)| {
            Heist::generate_variety(&mut Rng::new(seed), difficulty, variety)
        });
    }
    for (name, parts) in [
        ("guards and coins", "coins: 9\nguard: 5,5 to 20,5 sight 1\nguard: 5,9 to 18,9 sight 1"),
        ("a dog and coins", "coins: 2\nguard: 5,5 to 20,5 sight 1\ndog: 9,9"),
        ("dogs", "dog: 9,9\ndog: 20,5\ndog: 5,20"),
        ("switches", "plate: 3,3 A hold 200\nplate: 9,3 B hold 200\nplate: 3,9 C hold 200\nlever: 9,9 D"),
    ] {
        report(&format!("give up on {name}"), &[hopeless(parts)], |level| {
            assert_eq!(Heist::solve(level, &|| false), Ok(Solved::GaveUp));
        });
    }
    let cases =
        Vec::from_iter((0..EXHAUSTIVE_SEEDS).filter_map(|seed| exhaustive::compare(seed, usize::MAX)));
    let impossible = cases.iter().filter(|(_, can_win)| !can_win).count();
    println!(
        "heist: exhaustive search agrees on all {} levels, of which {impossible} are impossible",
        cases.len()
    );
}

fn moments(level: &Level) -> Vec<Heist> {
    let Ok(Solved::Run(run)) = Heist::solve(level, &|| false) else { panic!("not solved:\n{level}") };
    let at = |tick| {
        let mut play = Play::<Heist>::replay(level, &run).unwrap();
        play.rewind(tick);
        assert_eq!(play.status(), Status::Playing);
        play.position().clone()
    };
    (0..run.ticks).step_by(HINT_EVERY).map(at).collect()
}

/// A hall for two thieves whose exit is barred, which the solver can learn only by trying everything.
fn hopeless(parts: &str) -> Level {
    let hall = format!("{}\n", ".".repeat(40)).repeat(38);
    format!(
        "{parts}\nshutter: 38,39\nS@+*{}\n{hall}{}.#\n{}E#",
        ".".repeat(36),
        "#".repeat(38),
        "#".repeat(38)
    )
    .parse()
    .unwrap()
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
