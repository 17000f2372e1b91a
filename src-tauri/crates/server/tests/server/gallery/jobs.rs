//! A job's hand-overs, approaches and tools, between the app and the server.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use caper_tests::{TestApp, sample};
use caper_trends::{Native, Platform};
use serde_json::{Value, json};

use super::titles;
use crate::support::TestServer;

const JOB: &str = "title: Two Ways
prize: owl
approach: Front
stage: pickpocket first-dip gives key
stage: bomb sooner-or-later gives time
stage: heist the-hedge-maze
approach: Back
stage: shadow first-steps gives decoy
stage: heist 1 gives note
stage: safe 1
";

/// Finishes the job by one approach, sends the wins, and returns the stages.
fn pull(app: &TestApp, attempt: &Value, approach: usize, tools: &[&str]) -> Vec<Value> {
    let attempt = app.call("jobs.plan", json!({ "attempt": attempt, "approach": approach, "tools": tools }));
    let stages = app.finish_job(&attempt)["stages"].take();
    assert_eq!(app.call("online.catchUp", Value::Null)["failure"], Value::Null);
    serde_json::from_value(stages).unwrap()
}

#[test]
fn a_job_is_listed_once_both_approaches_are_won_and_another_players_wins_reach_its_boards() {
    let server = TestServer::new();
    let (ada, bo) = (server.app("Ada"), server.app("Bo"));
    let listed = || json!({ "ticket": ada.pick("job.txt", JOB).unwrap()["ticket"], "isListed": true });
    let attempt = ada.import("job.txt", JOB).unwrap()["id"].take();
    pull(&ada, &attempt, 0, &[]);
    assert_eq!(ada.fail("gallery.publish", listed()).text.key(), "online-win-first");
    pull(&ada, &ada.call("jobs.again", attempt), 1, &[]);
    ada.call("gallery.publish", listed());
    ada.call("outbox.send", Value::Null);
    assert_eq!(titles(&server.stranger(), "kind=job"), ["Two Ways"]);

    let item = ada.call("outbox.list", Value::Null)[0]["outcome"]["item"].take();
    let attempt = bo.call("files.keep", bo.call("gallery.open", item)["ticket"].take())["id"].take();
    let front = pull(&bo, &attempt, 0, &[]);
    let back = pull(&bo, &bo.call("jobs.again", attempt), 1, &[]);
    for stage in front.iter().chain(&back) {
        let board = server.stranger().get(&format!("/v1/levels/{}/board", stage["level"].as_str().unwrap()));
        assert_eq!(board.ok()["players"], 2, "{stage}");
    }
}

#[test]
fn a_win_that_a_tool_has_eased_is_not_sent() {
    let server = TestServer::new();
    let app = server.app("Ada");
    let runs = Arc::new(AtomicU32::new(0));
    let counted = Arc::clone(&runs);
    app.host.state().network = Some(Arc::new(move |request| {
        counted.fetch_add(request.url.contains("/v1/runs").into(), Ordering::Relaxed);
        Native.fetch(request)
    }));
    sample::tamper(&app, "INSERT INTO tools (profile, tool, bought_at) SELECT id, 'coins', 0 FROM profiles");
    let attempt = app.call("jobs.begin", json!({ "is": "campaign", "id": "the-tin-crown" }));
    let stages = pull(&app, &attempt, 0, &["coins"]);
    let unaided = stages.iter().filter(|stage| stage["tool"].is_null()).count();
    assert!(unaided < stages.len());
    assert_eq!(runs.load(Ordering::Relaxed) as usize, unaided);
}
