//! Counted and glass levels on the command line.

use std::fs;

use serde_json::json;

use crate::{
    Cli,
    forgery::{pick, with_fixtures},
};

/// Two answers: this one, and the cells that it leaves empty.
const CHEQUERS: &str = "variety: counted\nlayer:\nX.\n.X\nlayer:\n.X\nX.\n";

#[test]
fn each_variety_is_generated_converted_solved_and_verified_in_every_format() {
    let cli = Cli::new();
    for variety in ["counted", "glass"] {
        cli.yes(&[
            "generate",
            "shadow",
            "--variety",
            variety,
            "--seed",
            "7",
            "--difficulty",
            "2",
            "-o",
            "a.json",
        ]);
        for output in ["a.txt", "a.svg", "a.png"] {
            cli.yes(&["convert", "a.json", output]);
        }
        let facts = cli.yes(&["inspect", "a.txt"]);
        assert_eq!(pick(&facts, ["variety", "unique", "grade", "warnings"]), json!([variety, true, 2, []]));
        for answer in ["b.json", "b.txt", "b.vox"] {
            cli.yes(&["solve", "a.txt", "-o", answer]);
            assert_eq!(cli.yes(&["verify", "a.json", answer])["won"], true, "{variety} {answer}");
        }
    }
}

#[test]
fn the_materials_of_an_answer_matter_only_in_glass() {
    let cli = Cli::new();
    for (variety, layer, status) in [("counted", "XX\nX.", 0), ("glass", "RG\nB.", 1)] {
        cli.write("level.txt", format!("variety: {variety}\nlayer:\n{layer}\n"));
        cli.yes(&["solve", "level.txt", "-o", "right.json"]);
        let right = fs::read_to_string(cli.path("right.json")).unwrap();
        let other = right.replace("marble", "gold").replace("#ff0000", "#00ff00");
        assert_ne!(other, right);
        cli.write("other.json", other);
        assert_eq!(cli.run(&["verify", "level.txt", "other.json"]).status, status);
    }
}

#[test]
fn a_model_becomes_a_puzzle_that_it_wins_and_whose_title_hides_it() {
    let cli = with_fixtures();
    cli.yes(&["convert", "noisy.design.txt", "model.vox"]);
    let made = cli.yes(&["puzzle", "model.vox", "--variety", "counted", "-o", "level.json"]);
    assert_eq!(pick(&made, ["kind", "variety", "unique"]), json!(["shadow-level", "counted", true]));
    assert_ne!(cli.yes(&["inspect", "level.json"])["title"], "model");
    cli.yes(&["verify", "level.json", "model.vox"]);

    let small = cli.yes(&["puzzle", "model.vox", "--variety", "counted", "--fit", "2", "-o", "small.txt"]);
    assert!(small["size"].as_array().unwrap().iter().all(|side| side.as_u64() <= Some(2)), "{small}");
    assert!(cli.refused(&["puzzle", "level.json", "-o", "again.json"]).contains("no design"));
}

#[test]
fn an_unknown_variety_and_an_ambiguous_level_are_told_the_cause() {
    let cli = Cli::new();
    let generate =
        |game| cli.refused(&["generate", game, "--variety", "jade", "--seed", "1", "-o", "a.json"]);
    assert!(generate("shadow").contains("plain, counted, glass") && generate("safe").contains("plain"));
    cli.write("two.txt", CHEQUERS);
    assert!(cli.refused(&["inspect", "two.txt"]).contains("more than one answer"));
    cli.write("one.txt", format!("{CHEQUERS}given: 0 0 0\n"));
    assert_eq!(pick(&cli.yes(&["inspect", "one.txt"]), ["unique", "given"]), json!([true, 1]));
    cli.write("odd.txt", CHEQUERS.replace("counted", "countd"));
    assert!(cli.refused(&["inspect", "odd.txt"]).contains("plain, counted, glass"));
}

#[test]
fn a_plain_level_is_unique_only_if_no_block_can_be_spared() {
    let cli = with_fixtures();
    let facts = |file| pick(&cli.yes(&["inspect", file]), ["variety", "unique", "grade"]);
    assert_eq!(facts("step.level.caper.json"), json!(["plain", true, 1]));
    assert_eq!(facts("cross.level.txt"), json!(["plain", false, null]));
    assert_eq!(facts("impossible.level.txt"), json!(["plain", false, null]));
}

#[test]
fn a_level_that_needs_a_guess_is_solved_but_has_no_grade() {
    let cli = with_fixtures();
    let facts = cli.yes(&["inspect", "guess.level.txt"]);
    assert_eq!(pick(&facts, ["unique", "grade"]), json!([true, null]));
    assert!(facts["warnings"][0].as_str().unwrap().contains("reasoning alone"));
    cli.yes(&["solve", "guess.level.txt", "-o", "answer.json"]);
    cli.yes(&["verify", "guess.level.txt", "answer.json"]);
}
