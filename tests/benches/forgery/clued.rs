//! What a hint, a puzzle from a model and an endless level cost in the counted and glass varieties.

use std::{env, fs, hint::black_box, path::Path};

use caper_formats::{Importer, design::DesignFile};
use caper_rules::{
    game::{Difficulty, Game, Rules, Solved},
    rng::Rng,
    shadow::{Depth, Design, Figure, Input, Level, MAX_CLUED_SIDE, Query, Shadow, Variety, make_level},
};

use super::{design, median_and_worst, span, timed};

pub fn all() {
    hints();
    puzzles();
    endless();
}

/// The scripted player's.
fn gestures(level: &Level) -> Vec<Input> {
    let Ok(Solved::Run(run)) = Shadow::solve(level, &|| false) else { panic!("the level has an answer") };
    run.inputs.into_iter().map(|timed| timed.input).collect()
}

fn median_and_most(mut counts: Vec<usize>) -> String {
    counts.sort_unstable();
    format!("{} | {}", counts[counts.len() / 2], counts[counts.len() - 1])
}

/// A hint at every position on the way to each shipped level's answer.
fn hints() {
    println!("\n| Chapter | Gestures, median | Most | Hint, median | Worst |");
    let mut all = Vec::new();
    for chapter in Shadow::campaign().iter().filter(|it| it.levels[0].level.variety() != Variety::Plain) {
        let (mut counts, mut times) = (Vec::new(), Vec::new());
        for shipped in &chapter.levels {
            let (mut game, inputs) = (Shadow::start(&shipped.level).unwrap(), gestures(&shipped.level));
            for input in &inputs {
                times
                    .push(timed(|| black_box(game.ask(&Query::Explain { depth: Depth::Move }, &|| false))).1);
                game.apply(input, &mut Vec::new()).unwrap();
            }
            counts.push(inputs.len());
        }
        all.extend_from_slice(&counts);
        println!("| {} | {} | {} |", chapter.title, median_and_most(counts), median_and_worst(times));
    }
    println!("| All | {} | | |", median_and_most(all));
}

/// The corpus's models that can be read, if there is a corpus.
fn corpus() -> Vec<Design> {
    let folder =
        env::var_os("CAPER_CORPUS").and_then(|corpus| fs::read_dir(Path::new(&corpus).join("vox")).ok());
    let importer = Importer { fit: Some(MAX_CLUED_SIDE), ..Importer::default() };
    let read = |file: fs::DirEntry| {
        let imported = importer.read("", &fs::read(file.path()).ok()?).ok()?;
        Some(imported.document.downcast::<DesignFile>()?.design.clone()).filter(|design| design.count() > 0)
    };
    folder.into_iter().flatten().flatten().filter_map(read).collect()
}

fn puzzles() {
    println!("\n| Models | How many | Cells given | Made, median | Worst | At grade 5, median | Worst |");
    let levels = Shadow::campaign().iter().flat_map(|chapter| &chapter.levels).map(|shipped| &shipped.level);
    let figures = levels.filter(|level| level.variety() == Variety::Counted).filter_map(Level::figure);
    let noise = (1..=10).map(|seed| {
        let mut rng = Rng::new(seed);
        design(
            MAX_CLUED_SIDE,
            (0..150 * seed).map(|_| [0; 3].map(|_| rng.below(MAX_CLUED_SIDE.into()) as u8)),
        )
    });
    let sets = [
        ("Shipped figures", Vec::from_iter(figures.map(|figure| figure.design.clone()))),
        ("The corpus", corpus()),
        ("Noise", noise.collect()),
    ];
    for (name, designs) in sets.into_iter().filter(|(_, designs)| !designs.is_empty()) {
        let make = |grade| -> (Vec<_>, Vec<_>) {
            let figure = |design: &Design| Figure {
                name: String::new(),
                story: String::new(),
                design: design.clone(),
            };
            let level = |design| make_level(Variety::Counted, figure(design), grade, &|| false, &|_| {});
            designs.iter().map(|design| timed(|| level(design).unwrap().unwrap().given() as u32)).unzip()
        };
        let ((given, times), (_, graded)) = (make(None), make(Some(Difficulty::ALL[4])));
        let times = [times, graded].map(median_and_worst).join(" | ");
        println!("| {name} | {} | {} | {times} |", designs.len(), span(&given, 1));
    }
}

fn endless() {
    const SEEDS: u64 = 50;
    println!(
        "\n| Variety | Difficulty | At that grade | Gestures, median | Most | Generated, median | Worst |"
    );
    for variety in ["counted", "glass"] {
        for difficulty in Difficulty::ALL {
            let generate = |seed| Shadow::generate_variety(&mut Rng::new(seed), difficulty, variety).unwrap();
            let (levels, times): (Vec<_>, Vec<_>) = (0..SEEDS).map(|seed| timed(|| generate(seed))).unzip();
            let graded = levels.iter().filter(|level| Shadow::grade(level) == Some(difficulty)).count();
            let counts = median_and_most(levels.iter().map(|level| gestures(level).len()).collect());
            let (difficulty, times) = (difficulty.get(), median_and_worst(times));
            println!("| {variety} | {difficulty} | {graded} of {SEEDS} | {counts} | {times} |");
        }
    }
}
