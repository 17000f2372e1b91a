//! The shipped jobs, what carries over, and what comes of them.

use std::collections::HashSet;

use caper_backend::FailureCode;
use caper_formats::{games, job::Plan};
use caper_rules::{
    game::{GameId, PLAIN},
    jobs,
};
use caper_tests::TestApp;
use serde_json::{Value, json};

use super::{begin_first, begin_short, board, case_file, next_level, progress, win_sloppily};

#[test]
fn every_job_can_be_won_in_order() {
    let app = TestApp::new();
    let mut offer = board(&app)["campaign"][0]["offer"].clone();
    while !offer.is_null() {
        let attempt = app.call("jobs.begin", offer);
        let file = app.finish_job(&attempt);
        assert_eq!(file["stars"][0], true);
        assert_ne!(file["story"]["ending"], json!([]));
        offer = file["next"].clone();
    }
    let sheet = app.call("jobs.rapSheet", Value::Null);
    assert_eq!((&sheet["jobs"], &sheet["jobsInAll"]), (&json!(18), &json!(18)));
    assert_eq!(["caseClosed", "freeOfTheTown"].map(|id| progress(&app, id)), [12, 18]);
    assert!(sheet["rank"].as_u64() >= Some(2));
    assert_eq!(app.call("player.current", Value::Null)["rank"], sheet["rank"]);
}

#[test]
fn no_level_is_played_twice() {
    let mut seen = HashSet::new();
    for (id, job) in jobs::campaign() {
        for stage in Plan::of(job).unwrap().routes().flat_map(|route| route.stages) {
            assert!(seen.insert(stage.level.digest), "{id} reuses {}", stage.level.title);
        }
    }
}

#[test]
fn the_last_six_bring_in_every_variety_and_no_choice_of_approach_meets_one_first_on_a_late_level() {
    const EARLY_LEVELS: usize = 3;
    // What any player has met, and what every player has, whichever approaches they took.
    let (mut used, mut taught) = (HashSet::new(), HashSet::new());
    for (index, (id, job)) in jobs::campaign().iter().enumerate() {
        let mut by_route = Vec::new();
        for route in Plan::of(job).unwrap().routes() {
            let mut met = taught.clone();
            for level in route.stages.iter().map(|it| &it.level).filter(|level| level.variety() != PLAIN) {
                assert!(index >= 12, "{id} comes before the varieties");
                let alike = level.rules().shipped().into_iter().filter(|it| it.variety == level.variety());
                let is_early = alike.take(EARLY_LEVELS).any(|it| it.title == level.title);
                let is_new = met.insert((level.game(), level.variety()));
                assert!(is_early || !is_new, "{id} may begin {} with {}", level.variety(), level.title);
            }
            used.extend(met.iter().copied());
            by_route.push(met);
        }
        taught = by_route.into_iter().reduce(|one, other| &one & &other).unwrap();
    }
    for game in GameId::ALL {
        for level in games::find(game).shipped().iter().filter(|it| it.variety != PLAIN && !it.needs_two) {
            assert!(used.contains(&(game, level.variety)), "no job has {}", level.variety);
        }
    }
}

#[test]
fn a_job_is_sealed_until_the_one_before_is_finished() {
    let app = TestApp::new();
    let second = json!({ "is": "campaign", "id": "the-proposal" });
    let attempt = begin_first(&app);
    assert_eq!(case_file(&app, &attempt)["story"]["ending"], json!([]));
    assert_eq!(board(&app)["campaign"][1]["offer"], Value::Null);
    assert_eq!(app.fail("jobs.begin", second.clone()).code, FailureCode::Invalid);

    app.finish_job(&attempt);
    app.call("jobs.again", attempt);
    let cards = board(&app)["campaign"].take();
    assert_eq!((&cards[0]["stars"][0], &cards[0]["stagesWon"]), (&json!(true), &json!(0)));
    assert_eq!((&cards[1]["offer"], &cards[2]["offer"]), (&second, &Value::Null));
}

#[test]
fn a_job_resumes_after_a_restart_and_a_loss_costs_only_its_stage() {
    let app = TestApp::new();
    let attempt = begin_short(&app);
    app.win(&case_file(&app, &attempt)["play"]);
    let before = case_file(&app, &attempt);

    let session = app.call("play.open", before["play"].clone())["started"]["session"].take();
    let first_cut = &app.solve(&before["play"])["inputs"][0];
    let actions = json!([{ "tick": 0, "input": { "do": "input", "input": first_cut["input"] } }]);
    let frame = app.call("play.step", json!({ "session": session, "actions": actions, "until": 50_000 }));
    assert_eq!(frame["status"]["is"], "lost");

    let app = app.restart();
    assert_eq!(begin_short(&app), attempt);
    assert_eq!(case_file(&app, &attempt), before);
    assert_eq!(app.finish_job(&attempt)["stars"][0], true);
}

#[test]
fn clean_and_sloppy_work_change_the_next_level() {
    let levels = [false, true].map(|is_sloppy| {
        let app = TestApp::new();
        let attempt = begin_short(&app);
        if is_sloppy {
            win_sloppily(&app, &attempt);
        } else {
            app.win(&case_file(&app, &attempt)["play"]);
        }
        let edge = case_file(&app, &attempt)["stages"][1]["edge"].take();
        assert_eq!(edge, if is_sloppy { "behind" } else { "ahead" });
        next_level(&app, &attempt)
    });
    let plain = TestApp::new().play("bomb", json!({ "from": "campaign", "id": "sooner-or-later" }));
    assert_ne!(levels[0], levels[1]);
    assert!(!levels.contains(&plain["about"]["digest"]));
}

#[test]
fn an_honour_is_announced_once() {
    let app = TestApp::new();
    assert_eq!(app.call("jobs.news", Value::Null), json!([]));
    let bounty = app.call("jobs.rapSheet", Value::Null)["bounty"].as_u64();
    app.finish_job(&begin_first(&app));

    let news = app.call("jobs.news", Value::Null);
    assert!(news.as_array().unwrap().contains(&json!({ "achievement": "firstOffence" })), "{news}");
    assert_eq!(news[0], json!({ "rank": 1 }));
    let app = app.restart();
    assert_eq!(app.call("jobs.news", Value::Null), json!([]));

    let sheet = app.call("jobs.rapSheet", Value::Null);
    assert!(sheet["bounty"].as_u64() > bounty);
    assert_eq!(sheet["achievements"][1], json!({ "id": "repeatOffender", "count": 1, "goal": 6 }));
    assert_eq!(sheet["games"][2]["fastest"]["title"], "Petty Cash");
}
