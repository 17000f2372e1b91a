//! Endless levels of each variety: a shape that reads as a thing, worked until it has the wanted grade.

use super::{
    clues::Clues,
    grid::Known,
    make::Maker,
    rework::{self, cast, recolour},
    shapes,
    wire::{Figure, Tint, Variety},
};
use crate::{
    game::Difficulty,
    rng::Rng,
    shadow::{Design, Level, generate},
};

/// For each grade, how many shapes are tried before a shipped level is reworked instead. Shapes that need
/// the hardest steps are too rare to be found while a player waits.
const COUNTED_TRIES: [usize; 5] = [24, 24, 6, 4, 0];
const GLASS_TRIES: [usize; 5] = [24, 24, 3, 0, 0];
const MOST_GIVEN: usize = 2;
const FEWEST_HOLLOWS: usize = 6;
const MOST_PANES: usize = 48;

pub(in crate::shadow) fn level(rng: &mut Rng, difficulty: Difficulty, variety: Variety) -> Level {
    if variety == Variety::Plain {
        return generate::of_things(difficulty, || shapes::any(rng).design);
    }
    let (grade, is_glass) = (difficulty.get(), variety == Variety::Glass);
    let tries = if is_glass { GLASS_TRIES } else { COUNTED_TRIES }[usize::from(grade) - 1];
    let fresh = (0..tries).find_map(|_| {
        let (mut clues, answer) = if is_glass { stained(rng, grade) } else { carved(rng) };
        let rng = Rng::new(rng.next_u64());
        Maker { clues: &mut clues, answer: &answer, rng, stop: &|| false, progress: &|_| {} }
            .make(Some(grade));
        (clues.grade(grade) == Some(grade) && clues.given.len() <= MOST_GIVEN).then_some(clues)
    });
    let clues = fresh.unwrap_or_else(|| rework::shipped(rng, variety, grade));
    Level::with_clues(clues, Vec::new()).expect("a figure matches its own clues")
}

fn carved(rng: &mut Rng) -> (Clues, Known) {
    loop {
        let mut figure = shapes::any(rng);
        if !has_hollows(&figure.design) {
            figure.design = shapes::on_plinth(&figure.design);
        }
        if has_hollows(&figure.design) {
            return cast(Variety::Counted, figure);
        }
    }
}

/// Whether there is real work left once the lines that count zero are cleared.
fn has_hollows(design: &Design) -> bool {
    Level::cast_by(design, true).hull().count() >= design.count() + FEWEST_HOLLOWS
}

/// A small shape with a colour for each part, recoloured until it needs steps of `grade` and no harder.
fn stained(rng: &mut Rng, grade: u8) -> (Clues, Known) {
    let figure = std::iter::repeat_with(|| shapes::any(rng)).find(|shape| shape.design.count() <= MOST_PANES);
    let figure = figure.expect("the shapes never end");
    let mut parts = Vec::from_iter(figure.design.blocks().map(|(_, material)| material));
    parts.dedup();
    rng.shuffle(&mut parts);
    let tint = |material| Tint::ALL[parts.iter().position(|&part| part == material).unwrap_or(0) % 3];
    let panes = figure.design.blocks().map(|(cell, material)| (cell, tint(material).material()));
    let design = Design::new(figure.design.size(), panes).expect("the cells are the same");
    let (mut clues, mut answer) = cast(Variety::Glass, Figure { design, ..figure });
    recolour(rng, &mut clues, &mut answer, grade, |miss| miss == 0);
    (clues, answer)
}
