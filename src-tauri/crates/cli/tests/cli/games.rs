//! What the command line does alike for every game.

use crate::Cli;

const GAMES: [&str; 5] = ["shadow", "heist", "safe", "pickpocket", "bomb"];

#[test]
fn a_generated_level_is_solved_and_its_solution_verified() {
    let cli = Cli::new();
    for game in GAMES {
        cli.yes(&["generate", game, "--seed", "7", "--difficulty", "2", "-o", "level.json"]);
        assert_eq!(cli.yes(&["inspect", "level.json"])["kind"], format!("{game}-level"));
        assert_eq!(cli.yes(&["solve", "level.json", "-o", "solution.json"])["outcome"], "solved");
        assert_eq!(cli.yes(&["verify", "level.json", "solution.json"])["won"], true, "{game}");

        cli.yes(&["generate", game, "--seed", "another", "--difficulty", "4", "-o", "other.json"]);
        let ran = cli.run(&["verify", "other.json", "solution.json"]);
        assert_eq!((ran.status, &ran.json["won"]), (1, &false.into()), "{game}: {ran:?}");
    }
}

#[test]
fn an_assisted_run_is_reported_as_one() {
    let cli = Cli::new();
    cli.yes(&["generate", "heist", "--seed", "7", "--difficulty", "1", "-o", "level.json"]);
    cli.yes(&["solve", "level.json", "-o", "run.json"]);
    let mut file: serde_json::Value =
        serde_json::from_slice(&std::fs::read(cli.path("run.json")).unwrap()).unwrap();
    file["run"]["assisted"] = true.into();
    cli.write("hinted.json", file.to_string());
    for (run, assisted) in [("run.json", false), ("hinted.json", true)] {
        assert_eq!(cli.yes(&["inspect", run])["assisted"], assisted);
        assert_eq!(cli.yes(&["verify", "level.json", run])["assisted"], assisted);
    }
}

#[test]
fn bad_input_is_named_and_leaves_the_output_alone() {
    let cli = Cli::new();
    cli.write("later.json", r#"{"format":"caper","version":99,"kind":"alias"}"#);
    cli.write("out.json", "precious");

    assert!(cli.refused(&["inspect", "missing.json"]).contains("missing.json: There is no such file"));
    assert!(cli.refused(&["convert", "later.json", "out.json"]).contains("update Caper to open this"));
    assert!(cli.refused(&["convert", "later.json", "out.doc"]).contains("must end in .json"));
    assert!(cli.refused(&["generate", "chess", "--seed", "1", "-o", "out.json"]).contains("no game called"));
    assert!(
        cli.refused(&["generate", "safe", "--seed", "1", "--difficulty", "6", "-o", "out.json"])
            .contains("1 to 5")
    );
    assert_eq!(std::fs::read_to_string(cli.path("out.json")).unwrap(), "precious");
}
