//! The town's talk, which the tank holds while no source is on.

use std::collections::HashSet;

use caper_formats::games;
use caper_rules::game::GameId;
use caper_tests::{
    TestApp, sample,
    trends::{DAY, NOON},
};
use serde_json::{Value, json};

use super::app_at;

/// A dozen balls, each leading somewhere else, and none to a level for two.
#[track_caller]
fn talk(app: &TestApp) -> Vec<Value> {
    app.call("street.enter", json!(0));
    let balls = app.street_show(None)["balls"].as_array().unwrap().clone();
    let leads = HashSet::<_>::from_iter(balls.iter().map(|ball| ball["talk"]["lead"].to_string()));
    assert_eq!((balls.len(), leads.len()), (12, 12));
    assert!(!json!(balls).to_string().contains("\"duo\""));
    balls
}

fn of_kind(balls: &[Value], kind: &str) -> Vec<Value> {
    balls.iter().filter(|ball| ball["talk"]["rumour"]["is"] == kind).cloned().collect()
}

fn next_level(app: &TestApp, game: &str) -> Value {
    of_kind(&talk(app), "next-level").into_iter().find(|ball| ball["origin"]["game"] == game).unwrap()
}

fn source(ball: &Value) -> Value {
    let lead = &ball["talk"]["lead"];
    json!({ "to": "play", "game": lead["game"], "level": lead["level"] })
}

#[test]
fn a_newcomer_hears_of_the_daily_the_first_job_and_every_game_in_large_balls() {
    let app = app_at(NOON);
    let balls = talk(&app);
    assert_eq!(balls[0]["talk"]["rumour"], json!({ "is": "daily", "streak": 0 }));
    assert_eq!(sample::each(&json!(of_kind(&balls, "next-job")), "title"), json!(["The Tin Crown"]));
    assert_eq!((of_kind(&balls, "next-level").len(), of_kind(&balls, "new-variety").len()), (5, 5));

    for (width, height) in [(326, 440), (356, 644), (600, 300), (780, 960), (1140, 640), (326, 440)] {
        let size = json!({ "width": width, "height": height });
        let frame =
            app.call("street.tick", json!({ "size": size, "touches": [], "steps": 1, "settle": true }));
        assert_eq!((&frame["resting"], &frame["bins"]), (&json!(true), &json!([])));
        let numbers: Vec<u32> = serde_json::from_value(frame["balls"].clone()).unwrap();
        let radii = Vec::from_iter(numbers.chunks(5).map(|ball| ball[3] / 4));
        assert!(
            radii.is_sorted_by(|a, b| a >= b) && radii[11] >= 39 && radii[0] > radii[11] * 5 / 4,
            "{radii:?}"
        );
    }

    let daily_at = |offset: i32| {
        app.call("street.enter", json!(offset));
        app.street_show(None)["balls"][0]["talk"]["lead"]["offer"].clone()
    };
    assert_ne!(daily_at(0), daily_at(13 * 60));
}

#[test]
fn the_talk_follows_the_players_work_and_their_alias() {
    let app = app_at(NOON);
    let first = next_level(&app, "safe");
    app.win(&source(&first));
    assert_ne!(next_level(&app, "safe")["topic"], first["topic"]);

    let begun = next_level(&app, "shadow");
    let opened = app.call("play.open", source(&begun));
    sample::add_block(&app, &opened, [0, 0, 0]);
    sample::close(&app, &opened);
    let job = &of_kind(&talk(&app), "next-job")[0]["talk"]["lead"]["offer"];
    app.finish_job(&app.call("jobs.begin", job.clone()));

    let balls = talk(&app);
    assert_eq!(source(&of_kind(&balls, "saved-game")[0]), source(&begun));
    assert_eq!(sample::each(&json!(of_kind(&balls, "next-job")), "title"), json!(["The Proposal"]));

    sample::save_alias(&app, "Ada");
    app.call("alias.switch", sample::save_alias(&app, "Sibling"));
    assert_eq!(of_kind(&talk(&app), "saved-game"), [Value::Null; 0]);
    assert_eq!(next_level(&app, "safe")["topic"], first["topic"]);
}

#[test]
fn a_draft_in_each_editor_is_one_tap_away() {
    let (app, _) = sample::lived_in("Ada");
    let drafts = of_kind(&talk(&app), "draft");
    assert_eq!(drafts.len(), 2);
    for lead in drafts.iter().map(|ball| &ball["talk"]["lead"]) {
        app.call(if lead["subject"] == "heist" { "heist.open" } else { "forgery.open" }, lead["id"].clone());
    }
}

#[test]
fn a_level_on_a_list_stays_there_and_out_of_the_tank() {
    let app = app_at(NOON);
    let first = next_level(&app, "safe");
    app.call("street.mark", json!({ "topic": first["topic"], "list": "ignore" }));
    assert_ne!(next_level(&app, "safe")["topic"], first["topic"]);
    let ignored = app.call("street.list", json!({ "list": "ignore", "limit": 9 }));
    assert_eq!(ignored["stories"][0]["title"], first["title"]);

    app.call("street.mark", json!({ "topic": first["topic"], "list": null }));
    assert_eq!(next_level(&app, "safe")["topic"], first["topic"]);
}

#[test]
fn with_every_star_won_endless_levels_fill_the_tank_anew_each_day() {
    let app = app_at(NOON);
    app.win(&source(&next_level(&app, "safe")));
    let levels = GameId::ALL
        .into_iter()
        .flat_map(|game| games::find(game).shipped().into_iter().map(move |level| json!([game, level.id])));
    let levels = json!(Vec::from_iter(levels));
    sample::tamper(
        &app,
        &format!(
            "CREATE TEMP TABLE won AS SELECT runs.*, value AS shipped FROM runs, json_each('{levels}');
             UPDATE won SET id = shipped, game = shipped ->> 0, campaign_id = shipped ->> 1, stars = 7;
             ALTER TABLE won DROP COLUMN shipped;
             INSERT INTO runs SELECT * FROM won;"
        ),
    );
    let today = of_kind(&talk(&app), "endless");
    assert_eq!(today.len(), 10);
    app.call("play.open", source(today.iter().find(|it| it["talk"]["lead"]["game"] == "safe").unwrap()));
    app.street_at(NOON + DAY);
    assert!(talk(&app).iter().all(|ball| today.iter().all(|old| source(old) != source(ball))));
}
