//! What was begun or sent in the first edition keeps its stages and its story.

use caper_formats::{
    Format, export,
    job::{JobFile, Plan},
};
use caper_rules::jobs::{Edition, Staging};
use caper_tests::{TestApp, sample::tamper};
use serde_json::{Value, json};

use super::{board, case_file};

/// A job as the first release wrote it.
fn first_file(id: &str) -> Vec<u8> {
    let mut plan = Plan::of(Edition::FIRST.job(id).unwrap()).unwrap();
    plan.edition = Edition::FIRST;
    plan.stages.iter_mut().for_each(|stage| stage.staging = Staging::default());
    export(&JobFile { plan, challenger: None }, Format::Json).unwrap()
}

/// Makes the one imported attempt what the first release would have stored for its campaign.
fn count_for_campaign(app: &TestApp, id: &str) {
    tamper(app, &format!("UPDATE job_attempts SET origin = 'campaign', job = '{id}'"));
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
    let code = app.call("files.code", app.pick("job", first_file("the-proposal")).unwrap()["ticket"].take());
    assert!(code.as_str().unwrap().len() < 240);
    let attempt = app.call("files.keep", app.call("files.paste", code)["ticket"].take())["id"].take();
    count_for_campaign(&app, "the-proposal");

    assert_eq!(app.call("jobs.begin", board(&app)["campaign"][1]["offer"].take()), attempt);
    let old = app.finish_job(&attempt);
    assert_eq!((games(&old), &old["handovers"]), (json!(["shadow", "heist", "bomb"]), &json!([])));
    assert_eq!(old["stages"][1]["brief"], "Carry the decoy through the Duchess’s town house.");
    assert_eq!([&old["stages"][1]["setting"], &old["stages"][1]["mark"]], ["mansion", "duchess"]);

    let new = case_file(&app, &app.call("jobs.again", attempt));
    assert_eq!((games(&new), &new["play"]["edition"]), (json!(["shadow", "bomb", "heist"]), &json!(2)));
    assert_eq!(board(&app)["campaign"][1]["stars"], old["stars"]);
}

#[test]
fn the_old_finale_keeps_its_stars_and_opens_the_thirteenth_job() {
    let app = TestApp::new();
    let attempt = app.import("job", first_file("the-crown-jewels")).unwrap()["id"].take();
    count_for_campaign(&app, "the-crown-jewels");
    let old = app.finish_job(&attempt);
    let cards = board(&app)["campaign"].take();
    assert_eq!(old["next"], json!({ "is": "campaign", "id": "the-music-box" }));
    assert_eq!([&cards[11]["stars"], &cards[12]["offer"]], [&old["stars"], &old["next"]]);
    assert_eq!(cards[13]["offer"], Value::Null);
}
