//! Jobs: their hand-overs, their verdict, and the levels that they name by a path.

use std::fs;

use serde_json::json;

use super::Cli;

const JOB: &str = "title: Mine
prize: owl
stage: pickpocket first-dip gives key
stage: heist ./Mine.txt
stage: safe 1
";

#[test]
fn only_convert_follows_a_path_and_it_embeds_the_level() {
    let cli = Cli::new();
    fs::create_dir(cli.path("work")).unwrap();
    cli.write("work/job.txt", JOB);
    assert!(cli.refused(&["convert", "work/job.txt", "job.json"]).contains("Mine.txt"));
    cli.write("work/Mine.txt", "######\n#S.*E#\n######");
    for command in ["inspect", "share"] {
        assert!(cli.refused(&[command, "work/job.txt"]).contains("caper-cli convert"));
    }
    assert_eq!(cli.yes(&["convert", "work/job.txt", "job.json"])["winnable"], true);

    cli.write("work/Mine.txt", "######\n#S#*E#\n######");
    let facts = cli.yes(&["inspect", "job.json"]);
    assert_eq!(facts["handovers"], json!([{ "thing": "key", "from": 1, "to": 2, "approach": 1 }]));
    assert_eq!(facts["winnable"], true);
    let report = cli.yes(&["convert", "work/job.txt", "job.json"]);
    assert_eq!(report["flaw"]["kind"], "unwinnable");
    assert_eq!(report["warnings"], json!(["Stage 2: It cannot be won."]));

    cli.write("work/Mine.txt", JOB);
    assert!(cli.refused(&["convert", "work/job.txt", "job.json"]).contains("never reads a file"));
    cli.write("work/Mine.txt", "wheel: 20\nwheel: 60\naid: cutaway");
    assert!(cli.refused(&["convert", "work/job.txt", "job.json"]).contains("not a heist level"));
}
