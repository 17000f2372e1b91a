//! What was begun or sent in the first edition keeps its stages and its story.

use caper_formats::{
    Format, export,
    job::{JobFile, Plan},
};
use caper_rules::jobs::{Edition, Staging};
use caper_tests::TestApp;
use serde_json::{Value, json};

use super::{board, case_file};

/// The Proposal, as the first release wrote it.
fn first_proposal() -> Vec<u8> {
    let mut plan = Plan::of(Edition::FIRST.job("the-proposal").unwrap()).unwrap();
    plan.edition = Edition::FIRST;
    plan.stages.iter_mut().for_each(|stage| stage.staging = Staging::default());
    export(&JobFile { plan, challenger: None }, Format::Json).unwrap()
}

fn games(file: &Value) -> Value {
    caper_tests::sample::each(&file["stages"], "game")
}

#[test]
fn the_editions_share_their_ids_and_titles() {
    for (id, first) in Edition::FIRST.campaign() {
        let latest = Edition::LATEST.job(id).unwrap();
        assert_eq!((&first.story.title, first.story.prize), (&latest.story.title, latest.story.prize));
    }
}

#[test]
fn an_old_code_and_an_old_attempt_keep_their_stages_until_the_job_is_pulled_again() {
    let app = TestApp::new();
    let code = app.call("files.code", app.pick("job", first_proposal()).unwrap()["ticket"].take());
    assert!(code.as_str().unwrap().len() < 240);
    let attempt = app.call("files.keep", app.call("files.paste", code)["ticket"].take())["id"].take();
    let db = rusqlite::Connection::open(app.folder().join("caper.sqlite")).unwrap();
    db.execute("UPDATE job_attempts SET origin = 'campaign', job = 'the-proposal'", []).unwrap();

    assert_eq!(app.call("jobs.begin", board(&app)["campaign"][1]["offer"].take()), attempt);
    let old = app.finish_job(&attempt);
    assert_eq!((games(&old), &old["handovers"]), (json!(["shadow", "heist", "bomb"]), &json!([])));
    assert_eq!(old["stages"][1]["brief"], "Carry the decoy through the Duchess’s town house.");
    assert_eq!([&old["stages"][1]["setting"], &old["stages"][1]["mark"]], ["mansion", "duchess"]);

    let new = case_file(&app, &app.call("jobs.again", attempt));
    assert_eq!((games(&new), &new["play"]["edition"]), (json!(["shadow", "bomb", "heist"]), &json!(2)));
    assert_eq!(board(&app)["campaign"][1]["stars"], old["stars"]);
}
