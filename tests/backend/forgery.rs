//! Forgery: its rules, solver, levels, files and workshop.

mod board;
mod clued_files;
mod clued_making;
mod clued_play;
mod clued_solver;
mod corpus;
mod levels;
mod path;
mod play;
mod proof;
mod showpiece;
mod sketch;
mod solver;
mod text;
mod veil;
mod vox;
mod workshop;

use std::collections::BTreeSet;

use caper_rules::shadow::{Area, Cell, Design, Input, Material, Size};
use caper_tests::TestApp;
use proptest::prelude::*;
use serde_json::{Value, json};

pub use clued_play::STOOL;

fn wood(sides: [u8; 3], cells: impl IntoIterator<Item = Cell>) -> Design {
    Design::new(Size::clamped(sides), cells.into_iter().map(|cell| (cell, Material::Wood))).unwrap()
}

fn add(cell: Cell) -> Input {
    Input::Add { area: Area::cell(cell), material: Material::Wood }
}

fn erase(cell: Cell) -> Input {
    Input::Erase { area: Area::cell(cell) }
}

fn cells(design: &Design) -> BTreeSet<Cell> {
    design.cells().collect()
}

/// The shadows of `cells` on the right wall, the left wall and the floor, worked out from scratch.
fn project(cells: &BTreeSet<Cell>) -> [BTreeSet<[u8; 2]>; 3] {
    [(0, 1), (2, 1), (0, 2)].map(|(across, up)| cells.iter().map(|cell| [cell[across], cell[up]]).collect())
}

fn any_cell([x, y, z]: [u8; 3]) -> impl Strategy<Value = Cell> {
    [0..x, 0..y, 0..z]
}

fn any_material() -> impl Strategy<Value = Material> {
    prop_oneof![
        Just(Material::Wood),
        Just(Material::Normal),
        Just(Material::Glass),
        any::<[u8; 3]>().prop_map(Material::from_colour)
    ]
}

fn any_design(longest: u8, most_blocks: usize) -> impl Strategy<Value = Design> {
    [1..=longest, 1..=longest, 1..=longest].prop_flat_map(move |sides| {
        prop::collection::vec((any_cell(sides), any_material()), 0..=most_blocks)
            .prop_map(move |blocks| Design::new(Size::clamped(sides), blocks).unwrap())
    })
}

/// The design in a parcel.
fn held(app: &TestApp, parcel: &Value) -> Design {
    serde_json::from_value(app.call("forgery.heldDesign", parcel["ticket"].clone())).unwrap()
}

/// A parcel that holds `design`.
fn parcel(app: &TestApp, design: &Design) -> Value {
    let file = json!({ "format": "caper", "version": 1, "kind": "shadow-design", "title": "Decoy", "design": design });
    app.pick("decoy.json", file.to_string()).unwrap()
}

/// Makes an edit in an open session, and returns the frame.
fn edit(app: &TestApp, opened: &Value, tick: u32, input: Input) -> Value {
    app.act(opened, tick, json!({ "do": "input", "input": input }))
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(caper_tests::fixture(&format!("forgery/{name}"))).unwrap()
}
