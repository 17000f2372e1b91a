//! Jobs and the rap sheet, as the page drives them.

mod achievements;
mod attempts;
mod calendar;
mod campaign;
mod challenges;
mod daily;
mod daily_year;
mod editions;
mod handovers;
mod maker;
mod planning;
mod text;

use caper_tests::TestApp;
use serde_json::{Value, json};

fn board(app: &TestApp) -> Value {
    app.call("jobs.board", json!(0))
}

fn rap_sheet(app: &TestApp) -> Value {
    app.call("jobs.rapSheet", Value::Null)
}

/// How far the player is with an achievement.
fn progress(app: &TestApp, achievement: &str) -> Value {
    let lines = rap_sheet(app)["achievements"].take();
    lines.as_array().unwrap().iter().find(|line| line["id"] == achievement).unwrap()["count"].clone()
}

fn win_stage(app: &TestApp, attempt: &Value) {
    app.win(&case_file(app, attempt)["play"]);
}

fn begin_first(app: &TestApp) -> Value {
    app.call("jobs.begin", board(app)["campaign"][0]["offer"].clone())
}

fn case_file(app: &TestApp, attempt: &Value) -> Value {
    app.call("jobs.get", attempt.clone())
}

fn open_stage(app: &TestApp, attempt: &Value) -> Value {
    app.call("play.open", case_file(app, attempt)["play"].take())
}

/// The digest of the level that the attempt's next stage is played on.
fn next_level(app: &TestApp, attempt: &Value) -> Value {
    open_stage(app, attempt)["about"]["digest"].take()
}

/// Three quick stages, of which the first can be won cleanly or sloppily.
const SHORT_JOB: &str = "title: Short Work
prize: owl
panel: studio odile/sly you | Ready?
stage: bomb first-snip | The door is wired.
stage: bomb sooner-or-later
stage: shadow first-steps
panel: museum prize | Done.
";

fn begin_short(app: &TestApp) -> Value {
    app.import("short.txt", SHORT_JOB).unwrap()["id"].clone()
}

/// Wins the short job's first stage with a stopped clock and a wrong cut.
fn win_sloppily(app: &TestApp, attempt: &Value) {
    let source = case_file(app, attempt)["play"].take();
    let mut run = app.solve(&source);
    let inputs = run["inputs"].as_array_mut().unwrap();
    let last_wire = json!({ "tick": 0, "input": inputs.last().unwrap()["input"] });
    inputs.splice(0..0, [json!({ "tick": 0, "input": "stop-clock" }), last_wire]);
    app.follow(&app.call("play.open", source), &run);
}
