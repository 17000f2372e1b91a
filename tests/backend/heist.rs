//! The Heist, from its router to its editor.

mod editor;
mod edits;
mod hints;
mod levels;
mod mechanics;
mod pinned;
mod play;
mod router;
mod rules;
mod solver;
mod strokes;
mod text;
mod varieties;

use caper_rules::{
    game::Rules,
    heist::{Cell, Heist, Input, Level},
};

#[track_caller]
fn level(text: &str) -> Level {
    text.parse().unwrap()
}

#[track_caller]
fn start(text: &str) -> Heist {
    Heist::start(&level(text)).unwrap()
}

/// The cells that steps such as `"ee.s"` lead through. A dot is a wait.
fn steps(from: Cell, ways: &str) -> Vec<Cell> {
    let step = |Cell(x, y): &mut Cell, way: char| {
        *x += i16::from(way == 'e') - i16::from(way == 'w');
        *y += i16::from(way == 's') - i16::from(way == 'n');
        Some(Cell(*x, *y))
    };
    ways.chars().scan(from, step).collect()
}

#[track_caller]
fn walk(heist: &mut Heist, ways: &str) {
    let cells = steps(heist.view().thief, ways);
    heist.apply(&Input::Route { cells }, &mut Vec::new()).unwrap();
    ways.chars().for_each(|_| heist.tick(&mut Vec::new()));
}
