//! Jobs that players write.

use caper_formats::{games, job::Plan};
use caper_rules::game::{Difficulty, GameId};
use caper_tests::TestApp;

use super::SHORT_JOB;

#[test]
fn a_job_as_people_type_it_reads_as_the_clean_one_and_survives_our_json() {
    let app = TestApp::new();
    let as_json = |bytes: &[u8]| app.export(&app.pick("job.txt", bytes).unwrap(), "json");
    let clean = as_json(SHORT_JOB.as_bytes());
    let typed = SHORT_JOB.replace("stage: bomb", " Stage :  BOMB\t").replace("odile/sly", "Odile/Sly");
    assert_eq!(as_json(format!("\u{feff}\n{}", typed.replace('\n', " \r\n\r\n")).as_bytes()), clean);
    assert_eq!(as_json(&clean), clean);
}

#[test]
fn a_wrong_job_gets_a_message_that_names_the_cause() {
    let app = TestApp::new();
    for (right, wrong, words) in [
        ("first-snip", "last-snip", "No bomb level has the id \"last-snip\""),
        ("first-snip", "6", "1 to 5"),
        ("stage: shadow", "stage: chess", "no game called \"chess\""),
        ("stage: shadow first-steps\n", "", "this has 2"),
        ("odile/sly", "odile/bored", "bored"),
        ("odile/sly", "odile plum", "2 figures"),
        ("prize: owl\n", "", "one \"prize\" line"),
        ("first-snip", "./mine.json", "never reads a file"),
        ("first-snip", "2 honest", "honest"),
        ("first-snip", "first-snip seed 7", "goes with a difficulty"),
        ("first-snip", "first-snip at", "\"at\" is out of place"),
        ("first-snip", "first-snip at moon", "moon"),
        ("first-snip", "first-snip holds key", "Stage 1: Only a pocket"),
        ("first-snip", "first-snip gives time", "later heist stage"),
        ("first-snip", "first-snip gives time to 99", "later heist stage"),
        ("first-snip", "first-snip gives key to 2", "bomb stage cannot give the key"),
        ("stage: bomb first", "approach: Alone\nstage: bomb first", "two approaches or none"),
        ("Done.", "Done.\nstage: safe 1", "after the last"),
    ] {
        let failure = app.pick("job.txt", SHORT_JOB.replace(right, wrong)).unwrap_err();
        assert!(failure.message.contains(words), "{wrong}: {failure}");
    }
}

#[test]
fn a_stage_names_a_variety_and_a_seed() {
    let job = SHORT_JOB.replace("bomb first-snip", "heist 1 Switch seed Moth").parse().unwrap();
    let heist =
        games::find(GameId::Heist).generate_variety("", "Moth", Difficulty::ALL[0], "switch").unwrap();
    assert_eq!(Plan::of(&job).unwrap().stages[0].level.digest, heist.digest);
}
