//! The command line on heists.

use serde_json::json;

use crate::Cli;

const SENTRY: &str = "coins: 1\nguard: 2,1 looks S sight 2\n\n##E##\n##.##\n.....\n.#.#.\n.....\nS....\n";

#[test]
fn coins_override_the_allowance() {
    let cli = Cli::new();
    cli.write("level.txt", SENTRY);
    let ran = cli.run(&["solve", "level.txt", "--coins", "0", "-o", "run.json"]);
    assert_eq!((ran.status, &ran.json["outcome"]), (1, &json!("impossible")));
    assert!(!cli.path("run.json").exists());

    cli.write("poor.txt", SENTRY.replace("coins: 1", "coins: 0"));
    assert_eq!(cli.yes(&["solve", "poor.txt", "--coins", "1", "-o", "run.json"])["outcome"], "solved");
    assert_eq!(cli.yes(&["verify", "level.txt", "run.json"])["stars"], 3);
    let ran = cli.run(&["verify", "poor.txt", "run.json"]);
    assert_eq!((ran.status, &ran.json["won"]), (1, &json!(false)));
}

#[test]
fn a_search_out_of_time_gives_up() {
    let cli = Cli::new();
    cli.write("level.txt", SENTRY);
    let ran = cli.run(&["solve", "level.txt", "--seconds", "0", "-o", "run.json"]);
    assert_eq!((ran.status, &ran.json["outcome"]), (1, &json!("gave-up")));
}

#[test]
fn a_level_converts_between_text_and_json() {
    let cli = Cli::new();
    cli.write("level.txt", SENTRY);
    let facts = cli.yes(&["inspect", "level.txt"]);
    assert_eq!(
        json!([facts["kind"], facts["size"], facts["guards"], facts["coins"]]),
        json!(["heist-level", [5, 6], 1, 1])
    );
    cli.yes(&["convert", "level.txt", "level.json"]);
    cli.yes(&["convert", "level.json", "again.txt"]);
    assert_eq!(cli.yes(&["inspect", "again.txt"]), facts);

    cli.write("broken.txt", SENTRY.replace("2,1", "1,1"));
    assert!(cli.refused(&["inspect", "broken.txt"]).contains("Guard 1 stands inside a wall at 1,1."));
}
