//! Changing a level's clues at random while its grade holds.

use super::{
    clues::Clues,
    grid::{EMPTY, Known},
    wire::{Clue, Figure, Tint, Variety},
};
use crate::{
    game::Game,
    rng::Rng,
    shadow::{Cell, Design, Shadow, Size, Wall},
};

const CHANGES: usize = 250;
/// For each grade from 2 on, the chapter whose levels are reworked. Seeds depend on what these hold.
const COUNTED_CHAPTERS: [&str; 4] =
    ["The Long Arm", "Splitting the Loot", "Last Man Standing", "The Perfect Crime"];
const GLASS_CHAPTERS: [&str; 4] =
    ["Pane and Suffering", "Taking Stock", "Three Is a Crowd", "The Glass Ceiling"];

/// A shipped level of this grade, turned, and then with other counts hidden or with panes recoloured.
pub(super) fn shipped(rng: &mut Rng, variety: Variety, grade: u8) -> Clues {
    let (grade, is_glass) = (grade.max(2), variety == Variety::Glass);
    let title = if is_glass { GLASS_CHAPTERS } else { COUNTED_CHAPTERS }[usize::from(grade) - 2];
    let levels =
        &Shadow::campaign().iter().find(|chapter| chapter.title == title).expect("it is shipped").levels;
    let pattern = levels[rng.below(levels.len())].level.clues.as_deref().expect("it has clues");
    let (mut clues, mut answer) = turned(rng, pattern);
    if is_glass {
        recolour(rng, &mut clues, &mut answer, grade, |_| false);
        return clues;
    }
    for _ in 0..CHANGES {
        let before = clues.rays.clone();
        trade_counts(rng, &mut clues, &answer);
        if clues.grade(grade) != Some(grade) {
            clues.rays = before;
        }
    }
    clues
}

/// The same puzzle in one of its eight upright positions, and with the colours of any glass exchanged.
fn turned(rng: &mut Rng, pattern: &Clues) -> (Clues, Known) {
    let Figure { name, design, .. } = pattern.figure.clone().expect("shipped levels have figures");
    let (mut tints, [width, _, depth]) = (Tint::ALL, design.size().sides());
    rng.shuffle(&mut tints);
    let [flips_x, flips_z, swaps] = [(); 3].map(|()| rng.chance(50));
    let swap = |[x, y, z]: Cell| if swaps { [z, y, x] } else { [x, y, z] };
    let turn = |[x, y, z]: Cell| {
        swap([if flips_x { width - 1 - x } else { x }, y, if flips_z { depth - 1 - z } else { z }])
    };
    let exchange = |material| match Tint::of(material) {
        Some(tint) if pattern.variety == Variety::Glass => tints[tint as usize].material(),
        _ => material,
    };
    let blocks = design.blocks().map(|(cell, material)| (turn(cell), exchange(material)));
    let design = Design::new(Size::clamped(swap(design.size().sides())), blocks).expect("it is only turned");
    let (mut clues, answer) = cast(pattern.variety, Figure { name, story: String::new(), design });
    clues.given = pattern.given.iter().map(|given| clues.give(&answer, turn(given.cell))).collect();
    for hidden in pattern.rays.iter().filter(|ray| ray.clue == Clue::Shadow) {
        let wall = match (hidden.wall, swaps) {
            (Wall::Right, true) => Wall::Left,
            (Wall::Left, true) => Wall::Right,
            (wall, _) => wall,
        };
        let at = wall.spot(turn(hidden.cell(0)));
        clues
            .rays
            .iter_mut()
            .filter(|ray| (ray.wall, ray.at) == (wall, at))
            .for_each(|ray| ray.clue = Clue::Shadow);
    }
    (clues, answer)
}

/// The level with every clue of a figure that is known to fit, and its answer.
pub(super) fn cast(variety: Variety, figure: Figure) -> (Clues, Known) {
    let design = figure.design.clone();
    let clues = Clues::cast_by(variety, figure).expect("shapes are small enough");
    let answer = clues.read(&design).expect("it has just been read");
    (clues, answer)
}

/// Hides a count, and most often shows another.
pub(super) fn trade_counts(rng: &mut Rng, clues: &mut Clues, answer: &Known) {
    let shaded = clues.rays.iter_mut().filter(|ray| !ray.is_lit());
    let (mut hidden, mut shown): (Vec<_>, Vec<_>) = shaded.partition(|ray| ray.clue == Clue::Shadow);
    if !hidden.is_empty() && rng.chance(70) {
        let ray = hidden.swap_remove(rng.below(hidden.len()));
        ray.clue = ray.clue_in(Variety::Counted, answer);
    }
    if !shown.is_empty() {
        shown.swap_remove(rng.below(shown.len())).clue = Clue::Shadow;
    }
}

/// Recolours panes at random, and keeps each change that does not raise the [`miss`], until that is small enough.
pub(super) fn recolour(
    rng: &mut Rng,
    clues: &mut Clues,
    answer: &mut Known,
    grade: u8,
    is_enough: fn(usize) -> bool,
) {
    let start = clues.start();
    let cells = Vec::from_iter(start.open().filter(|&cell| answer[cell] != EMPTY));
    let mut least = miss(clues, grade);
    for _ in 0..CHANGES {
        if is_enough(least) {
            break;
        }
        let (mut next, cell) = (answer.clone(), cells[rng.below(cells.len())]);
        let others = Vec::from_iter(Tint::ALL.map(Tint::bit).into_iter().filter(|&bit| bit != answer[cell]));
        next[cell] = others[rng.below(others.len())];
        clues.recast(&next);
        let miss = miss(clues, grade);
        if miss <= least {
            (least, *answer) = (miss, next);
        }
    }
    clues.recast(answer);
    clues.figure = clues.figure.take().map(|figure| Figure { design: clues.design(answer), ..figure });
}

/// How far a glass level is from using every colour, and from being solved at just this grade.
fn miss(clues: &Clues, grade: u8) -> usize {
    let mut known = clues.start();
    let short = grade - clues.deduce(&mut known, grade);
    let unused = clues.stock.iter().filter(|&&count| count == 0).count();
    known.open().count() + 4 * usize::from(short) + 6 * unused
}
