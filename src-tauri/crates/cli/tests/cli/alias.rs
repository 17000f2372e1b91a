//! `inspect` and `convert` on aliases and drawings.

use std::fs;

use caper_tests::fixture;
use serde_json::json;

use crate::Cli;

fn with_fixture(name: &str) -> Cli {
    let cli = Cli::new();
    cli.write(name, fs::read(fixture(&format!("alias/{name}"))).unwrap());
    cli
}

#[test]
fn a_drawing_is_an_alias_named_after_its_file() {
    let report = with_fixture("active-content.svg").yes(&["inspect", "active-content.svg"]);
    assert_eq!((&report["kind"], &report["name"]), (&json!("alias"), &json!("active-content")));
    assert_eq!(report["warnings"][0], "Scripts and event handlers were removed.");
}

#[test]
fn a_drawing_comes_back_the_same_from_an_alias_file() {
    let cli = with_fixture("editor-habits.svg");
    cli.yes(&["convert", "editor-habits.svg", "direct.svg"]);
    cli.yes(&["convert", "editor-habits.svg", "alias.caper.json"]);
    cli.yes(&["convert", "alias.caper.json", "again.svg"]);
    assert_eq!(cli.yes(&["inspect", "alias.caper.json"])["name"], "editor-habits");
    let [direct, again] = ["direct.svg", "again.svg"].map(|name| fs::read_to_string(cli.path(name)).unwrap());
    assert_eq!(direct, again);
}

#[test]
fn an_alias_file_of_the_first_version_still_converts() {
    let cli = with_fixture("version-1.caper.json");
    let report = cli.yes(&["inspect", "version-1.caper.json"]);
    assert_eq!(
        [&report["name"], &report["layers"], &report["strokes"]],
        [&json!("Señora Sombra"), &json!(3), &json!(1)]
    );
    cli.yes(&["convert", "version-1.caper.json", "face.png"]);
    assert!(fs::read(cli.path("face.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    let cli = with_fixture("editor-habits.svg");
    cli.write("broken.svg", "<svg><g></svg>");
    assert!(cli.refused(&["convert", "broken.svg", "out.svg"]).contains("damaged"));
    assert!(cli.refused(&["convert", "editor-habits.svg", "out.vox"]).contains(".svg or .png"));
    assert!(!cli.path("out.svg").exists() && !cli.path("out.vox").exists());
}
