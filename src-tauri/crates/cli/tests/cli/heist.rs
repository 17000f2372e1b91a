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

const RELAY: &str = "plate: 0,0 A\nplate: 6,0 A\nshutter: 3,1 unless A\n\n...#...\nS@...*E\n";

#[test]
fn a_level_is_solved_without_a_mechanic() {
    let cli = Cli::new();
    cli.write("relay.txt", RELAY);
    cli.write("sentry.txt", SENTRY);
    let outcome = |level, without| {
        cli.run(&["solve", level, "--without", without, "-o", "run.json"]).json["outcome"].take()
    };
    assert_eq!(["switch", "Partner", "dog,switch"].map(|it| outcome("relay.txt", it)), ["impossible"; 3]);
    assert_eq!([outcome("relay.txt", "coin"), outcome("sentry.txt", "switch")], ["solved"; 2]);
    assert_eq!(outcome("sentry.txt", "coin"), "impossible");
    cli.write("tiptoe.txt", "plate: 0,0 A\nlaser: 0,0 off 0 unless A\nS*E");
    assert_eq!([outcome("tiptoe.txt", "coin"), outcome("tiptoe.txt", "switch")], ["solved", "impossible"]);

    assert!(
        cli.refused(&["solve", "relay.txt", "--without", "luck", "-o", "run.json"])
            .contains("not switch, partner")
    );
    cli.yes(&["generate", "safe", "--seed", "1", "-o", "safe.json"]);
    assert!(
        cli.refused(&["solve", "safe.json", "--without", "coin", "-o", "run.json"]).contains("Only a heist")
    );
}

#[test]
fn inspect_names_the_mechanics_and_the_bots_stars() {
    let cli = Cli::new();
    let facts = |text| {
        cli.write("level.txt", text);
        let facts = cli.yes(&["inspect", "level.txt"]);
        json!([facts["variety"], facts["mechanics"], facts["naive_stars"]])
    };
    assert_eq!(facts(RELAY), json!(["partner", ["switch", "partner"], 0]));
    assert_eq!(facts("laser: 2,0\nS..*E"), json!(["plain", [], 3]));
}

#[test]
fn a_generated_variety_is_solved_and_verified() {
    let cli = Cli::new();
    cli.yes(&[
        "generate",
        "heist",
        "--variety",
        "partner",
        "--seed",
        "7",
        "--difficulty",
        "1",
        "-o",
        "level.txt",
    ]);
    assert_eq!(cli.yes(&["inspect", "level.txt"])["variety"], "partner");
    cli.yes(&["solve", "level.txt", "-o", "run.json"]);
    assert_eq!(cli.yes(&["verify", "level.txt", "run.json"])["stars"], 3);
    assert!(
        cli.refused(&["generate", "heist", "--variety", "coin", "--seed", "7", "-o", "no.txt"])
            .contains("switch, alarm")
    );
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
