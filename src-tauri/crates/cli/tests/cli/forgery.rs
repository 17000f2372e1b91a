//! Shadow levels and designs on the command line.

use std::fs;

use caper_tests::fixture;
use serde_json::{Value, json};

use crate::Cli;

pub fn with_fixtures() -> Cli {
    let cli = Cli::new();
    for file in fs::read_dir(fixture("forgery")).unwrap().map(Result::unwrap) {
        cli.write(&file.file_name().to_string_lossy(), fs::read(file.path()).unwrap());
    }
    cli
}

pub fn pick<const N: usize>(result: &Value, fields: [&str; N]) -> Value {
    fields.iter().map(|&field| result[field].clone()).collect()
}

#[test]
fn a_level_is_inspected_and_solved_with_the_fewest_blocks() {
    let cli = with_fixtures();
    let facts = cli.yes(&["inspect", "cross.level.txt"]);
    assert_eq!(
        pick(
            &facts,
            ["kind", "size", "walls", "solvable", "min_blocks", "min_proven", "max_blocks", "warnings"]
        ),
        json!(["shadow-level", [4, 3, 4], 2, true, 5, true, 11, []])
    );
    for solution in ["best.json", "best.txt", "best.vox"] {
        assert_eq!(cli.yes(&["solve", "cross.level.txt", "-o", solution])["outcome"], "solved");
        assert_eq!(pick(&cli.yes(&["inspect", solution]), ["kind", "blocks"]), json!(["shadow-design", 5]));
        assert_eq!(
            pick(&cli.yes(&["verify", "cross.level.txt", solution]), ["won", "stars"]),
            json!([true, 2])
        );
    }
}

#[test]
fn an_impossible_level_is_a_no_that_names_the_cells() {
    let cli = with_fixtures();
    let ran = cli.run(&["solve", "impossible.level.txt", "-o", "out.json"]);
    assert_eq!(ran.status, 1);
    assert_eq!(
        pick(&ran.json, ["outcome", "solvable", "uncoverable"]),
        json!(["impossible", false, [{ "wall": "right", "at": [1, 0] }]])
    );
    assert!(!cli.path("out.json").exists());
}

#[test]
fn a_design_that_misses_or_does_not_fit_is_a_no() {
    let cli = with_fixtures();
    for design in ["step.design.caper.json", "noisy.design.txt"] {
        let ran = cli.run(&["verify", "cross.level.txt", design]);
        assert_eq!((ran.status, pick(&ran.json, ["won", "stars"])), (1, json!([false, 0])));
    }
    assert!(cli.refused(&["verify", "cross.level.txt", "cross.level.txt"]).contains("no solution"));
}

#[test]
fn files_of_the_first_version_still_open() {
    let cli = with_fixtures();
    for solution in ["step.design.caper.json", "step.run.caper.json"] {
        assert_eq!(cli.yes(&["verify", "step.level.caper.json", solution])["stars"], 3);
    }
}

#[test]
fn a_chain_of_conversions_changes_nothing() {
    let cli = with_fixtures();
    for pair in ["noisy.design.txt", "a.json", "b.vox", "c.txt"].windows(2) {
        cli.yes(&["convert", pair[0], pair[1]]);
    }
    let blocks = |file| pick(&cli.yes(&["inspect", file]), ["size", "cells", "materials"]);
    assert_eq!(blocks("c.txt"), blocks("noisy.design.txt"));

    cli.yes(&["convert", "cross.level.txt", "level.json"]);
    cli.yes(&["convert", "level.json", "level.txt"]);
    assert_eq!(fs::read(cli.path("level.txt")).unwrap(), fs::read(cli.path("cross.level.txt")).unwrap());
    assert!(cli.refused(&["convert", "level.json", "level.vox"]).contains("cannot be written as .vox"));
}

#[test]
fn fit_shrinks_a_design_of_any_format() {
    let cli = with_fixtures();
    for input in ["in.txt", "in.vox", "in.json"] {
        cli.yes(&["convert", "noisy.design.txt", input]);
        cli.yes(&["convert", input, "small.json", "--fit", "3"]);
        assert_eq!(cli.yes(&["inspect", "small.json"])["size"], json!([3, 2, 3]), "{input}");
    }
}

#[test]
fn levels_and_designs_are_drawn_as_pictures() {
    let cli = with_fixtures();
    cli.yes(&["convert", "step.design.caper.json", "design.svg"]);
    // Of the three blocks' nine faces towards the viewer, two are against a neighbour.
    assert_eq!(fs::read_to_string(cli.path("design.svg")).unwrap().matches("<path").count(), 7);
    cli.yes(&["convert", "cross.level.txt", "level.png"]);
    assert!(fs::read(cli.path("level.png")).unwrap().starts_with(b"\x89PNG"));
}
