//! What an edit, a solution and a generated level cost in Forgery.

#[path = "forgery/clued.rs"]
mod clued;

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use caper_rules::{
    campaign,
    game::{Difficulty, Game, Rules},
    rng::Rng,
    shadow::{Area, Cell, Design, Effort, Input, Level, Material, Shadow, Size, Variety, fewest, greedy_gap},
};
use caper_tests::TestApp;
use serde_json::json;

fn main() {
    println!("Reading the campaign, as every launch does: {:.1?}\n", timed(Shadow::campaign).1);
    edits();
    shipped_levels();
    random_levels();
    generated_levels();
    clued::all();
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}

fn median_and_worst(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("{:.1?} | {:.1?}", times[times.len() / 2], times[times.len() - 1])
}

fn design(side: u8, cells: impl Iterator<Item = Cell>) -> Design {
    Design::new(Size::clamped([side; 3]), cells.map(|cell| (cell, Material::Wood))).unwrap()
}

/// Places and removes one block, beside the peer: projecting every block again after each edit.
fn edits() {
    const EDITS: u32 = 200_000;
    println!("| Blocks | Edit and win check | Projecting afresh | Whole command, saved | Reply |");
    let area = Area::cell([63; 3]);
    let toggle = [Input::Add { area, material: Material::Wood }, Input::Erase { area }];
    for count in [10, 1_000, 8_000, 32_768, 262_143_u32] {
        let build = design(64, (0..count).map(|n| [n % 64, n / 4096, n / 64 % 64].map(|at| at as u8)));
        let (level, load) = (Level::cast_by(&build, false), Input::Load { design: build.clone() });
        let mut game = Shadow::start(&level).unwrap();
        game.apply(&load, &mut Vec::new()).unwrap();
        let ((), edits) = timed(|| {
            for input in toggle.iter().cycle().take(EDITS as usize) {
                let mut events = Vec::new();
                game.apply(input, &mut events).unwrap();
                black_box((events, game.status()));
            }
        });
        let ((), naive) =
            timed(|| (0..100).for_each(|_| assert!(Level::cast_by(black_box(&build), false) == level)));

        let app = TestApp::new();
        let opened =
            app.call("forgery.open", app.call("forgery.create", json!({ "name": "", "size": [3, 3, 3] })));
        let step = |input: &Input| app.act(&opened, 0, json!({ "do": "input", "input": input }));
        step(&load);
        let mut times = Vec::from_iter(toggle.iter().cycle().take(200).map(|input| timed(|| step(input)).1));
        times.sort();
        let reply = step(&toggle[0]).to_string().len();
        println!(
            "| {count} | {:.1?} | {:.1?} | {:.1?} | {reply} B |",
            edits / EDITS,
            naive / 100,
            times[100]
        );
    }
}

fn shipped_levels() {
    println!("\n| Chapter | Fewest blocks | Greedy gap | Solved and proved, median | Worst |");
    for chapter in Shadow::campaign().iter().filter(|it| it.levels[0].level.variety() == Variety::Plain) {
        let (mut counts, mut gaps, mut times) = (Vec::new(), Vec::new(), Vec::new());
        for shipped in campaign::levels(std::slice::from_ref(chapter)) {
            let (goals, time) = timed(|| fewest(&shipped.level, Effort::Until(&|| false)).unwrap().goals);
            counts.push(goals.fewest);
            gaps.push(greedy_gap(&shipped.level, goals.fewest));
            times.push(time);
        }
        println!(
            "| {} | {} | {} | {} |",
            chapter.title,
            span(&counts, 1),
            span(&gaps, 10),
            median_and_worst(times)
        );
    }
}

fn span(values: &[u32], unit: u32) -> String {
    let [low, high] =
        [values.iter().min(), values.iter().max()].map(|end| f64::from(*end.unwrap()) / f64::from(unit));
    format!("{low} to {high}")
}

/// Three shadows of randomly scattered blocks, with two seconds for each proof.
fn random_levels() {
    println!(
        "\n| Side | Proved | Star count was the best found | Quick, median | Worst | Full, median | Worst |"
    );
    for (side, levels) in [(8, 20), (12, 20), (16, 10), (32, 3), (64, 2)] {
        let (mut proved, mut agreed, mut quick_times, mut full_times) = (0, 0, Vec::new(), Vec::new());
        for seed in 0..levels {
            let mut rng = Rng::new(seed);
            let blocks = usize::from(side).pow(2) * (2 + seed as usize % 3) / 3;
            let cells = (0..blocks).map(|_| [0; 3].map(|_| rng.below(side.into()) as u8));
            let level = Level::cast_by(&design(side, cells), true);
            let (quick, time) = timed(|| fewest(&level, Effort::Quick).unwrap().goals);
            quick_times.push(time);
            let began = Instant::now();
            let full = fewest(&level, Effort::Until(&|| began.elapsed().as_secs() >= 2)).unwrap().goals;
            full_times.push(began.elapsed());
            proved += u32::from(full.proven);
            agreed += u32::from(full.fewest == quick.fewest);
        }
        let times = [quick_times, full_times].map(median_and_worst).join(" | ");
        println!("| {side} | {proved} of {levels} | {agreed} of {levels} | {times} |");
    }
}

fn generated_levels() {
    println!("\n| Difficulty | Fewest blocks | Greedy gap | Generated, median | Worst of 500 |");
    for difficulty in Difficulty::ALL {
        let (mut counts, mut gaps, mut times) = (Vec::new(), Vec::new(), Vec::new());
        for seed in 0..500 {
            let (level, time) = timed(|| Shadow::generate(&mut Rng::new(seed), difficulty));
            let count = fewest(&level, Effort::Quick).unwrap().goals.fewest;
            counts.push(count);
            gaps.push(greedy_gap(&level, count));
            times.push(time);
        }
        println!(
            "| {} | {} | {} | {} |",
            difficulty.get(),
            span(&counts, 1),
            span(&gaps, 10),
            median_and_worst(times)
        );
    }
}
