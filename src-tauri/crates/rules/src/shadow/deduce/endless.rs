//! Endless levels of each variety: a shape that reads as a thing, worked until it has the wanted grade.

use super::{
    clues::Clues,
    grid::{EMPTY, Known},
    make::Maker,
    shapes,
    wire::{Figure, Tint, Variety},
};
use crate::{
    game::Difficulty,
    rng::Rng,
    shadow::{Design, Level, generate},
};

/// After this many shapes the nearest miss is taken, so that generating always ends soon.
const MOST_SHAPES: usize = 12;
const MOST_GLASS_SHAPES: usize = 4;
const FEWEST_HOLLOWS: usize = 6;
const MOST_PANES: usize = 48;
const RECOLOURINGS: usize = 250;

pub(in crate::shadow) fn level(rng: &mut Rng, difficulty: Difficulty, variety: Variety) -> Level {
    if variety == Variety::Plain {
        return generate::of_things(difficulty, || shapes::any(rng).design);
    }
    let grade = difficulty.get();
    let most = if variety == Variety::Glass { MOST_GLASS_SHAPES } else { MOST_SHAPES };
    let mut tried = Vec::new();
    while tried.len() < most && tried.last().is_none_or(|(miss, _)| *miss > 0) {
        let (mut clues, answer) = if variety == Variety::Glass { stained(rng, grade) } else { carved(rng) };
        let rng = Rng::new(rng.next_u64());
        Maker { clues: &mut clues, answer: &answer, rng, stop: &|| false, progress: &|_| {} }
            .make(Some(grade));
        let short = grade - clues.grade(grade).expect("the maker has proved it");
        tried.push((4 * usize::from(short) + clues.given.len().saturating_sub(2), clues));
    }
    let (_, clues) = tried.into_iter().min_by_key(|(miss, _)| *miss).expect("a shape was tried");
    Level::with_clues(clues, Vec::new()).expect("a figure matches its own clues")
}

fn cast(variety: Variety, figure: Figure) -> (Clues, Known) {
    let design = figure.design.clone();
    let clues = Clues::cast_by(variety, figure).expect("shapes are small enough");
    let answer = clues.read(&design).expect("it has just been read");
    (clues, answer)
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

/// A small shape with a colour for each part. Panes are then recoloured one by one, as long as that
/// brings it no further from needing steps of `grade` and no others.
fn stained(rng: &mut Rng, grade: u8) -> (Clues, Known) {
    let figure = std::iter::repeat_with(|| shapes::any(rng)).find(|shape| shape.design.count() <= MOST_PANES);
    let figure = figure.expect("the shapes never end");
    let mut parts = Vec::from_iter(figure.design.blocks().map(|(_, material)| material));
    parts.dedup();
    rng.shuffle(&mut parts);
    let tint = |material| Tint::ALL[parts.iter().position(|&part| part == material).unwrap_or(0) % 3];
    let panes = figure.design.blocks().map(|(cell, material)| (cell, tint(material).material()));
    let design = Design::new(figure.design.size(), panes).expect("the cells are the same");
    let (mut clues, mut answer) = cast(Variety::Glass, Figure { design, ..figure.clone() });

    let cells = Vec::from_iter(answer.cells_where(|options| options != EMPTY));
    let mut least = miss(&clues, grade);
    for _ in 0..RECOLOURINGS {
        if least == 0 {
            break;
        }
        let mut next = answer.clone();
        next[cells[rng.below(cells.len())]] = Tint::ALL[rng.below(3)].bit();
        clues.recast(&next);
        let miss = miss(&clues, grade);
        if miss <= least {
            (least, answer) = (miss, next);
        }
    }
    clues.recast(&answer);
    clues.figure = Some(Figure { design: clues.design(&answer), ..figure });
    (clues, answer)
}

/// How far a glass level is from using every colour, and from being solved at just this grade.
fn miss(clues: &Clues, grade: u8) -> usize {
    let mut known = clues.start();
    let short = grade - clues.deduce(&mut known, grade);
    let unused = clues.stock.iter().filter(|&&count| count == 0).count();
    known.open().count() + 4 * usize::from(short) + 6 * unused
}
