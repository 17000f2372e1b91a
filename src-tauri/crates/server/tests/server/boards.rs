//! Runs and boards, through their routes.

use std::thread;

use caper_formats::{
    AnyLevel, Importer, RunFile, games,
    job::{Plan, daily_job},
};
use caper_rules::{
    game::{Difficulty, Edge, GameId},
    jobs::{self, Edition},
};
use caper_tests::sample::each;
use jiff::{
    ToSpan,
    civil::{Date, date},
};
use serde_json::{Value, json};

use crate::support::{
    Client, TestServer,
    runs::{assisted, delayed, first_level, winning_run},
};

fn board(client: &Client, level: &AnyLevel) -> Value {
    client.get(&format!("/v1/levels/{}/board", level.digest)).ok()
}

fn names(rows: &Value) -> Value {
    each(&each(rows, "player"), "name")
}

fn counted(bars: &Value) -> u64 {
    bars.as_array().unwrap().iter().map(|bar| bar["count"].as_u64().unwrap()).sum()
}

/// A Monday that has the daily's first edition nine days behind it.
const TODAY: Date = date(2027, 1, 4);

/// The last stage of the daily job `days` from [`TODAY`], as its hand-overs and `edge` leave it.
fn daily_level(days: i32, edge: Edge) -> (Date, AnyLevel) {
    let day = TODAY + days.days();
    let plan = Plan::of(&daily_job(day).unwrap()).unwrap();
    let last = plan.stages.len() - 1;
    (day, plan.stages[last].level.met(plan.edition, edge, &plan.changes(last, &[], &[])).unwrap())
}

#[test]
fn a_run_of_any_game_is_scored_as_inspect_scores_it_and_counted_once() {
    let server = TestServer::new();
    let ada = server.join("Ada");
    for level in GameId::ALL.map(first_level) {
        assert_eq!(board(&server.stranger(), &level)["rows"], json!([]));
        let mut file = winning_run(&level);
        let read = Importer::default().read("", file.to_string().as_bytes()).unwrap();
        let stars = &read.document.facts(&|| false).unwrap()["stars"];
        thread::scope(|scope| (0..3).for_each(|_| drop(scope.spawn(|| ada.post("/v1/runs", &file).ok()))));
        let before = board(&ada, &level);
        (file["author"], file["title"]) = (json!("Another"), json!("Renamed"));
        let scored = ada.post("/v1/runs", &file).ok();
        assert_eq!((&scored["level"], &scored["stars"]), (&json!(level.digest), stars));
        assert_eq!(board(&ada, &level), before);
        assert_eq!((names(&before["rows"]), counted(&before["histogram"])), (json!(["Ada"]), 1));
    }
}

#[test]
fn a_run_that_loses_costs_too_much_or_is_of_an_unknown_level_changes_nothing() {
    let server = TestServer::with(&["--replay-steps=5000"]);
    let (ada, level) = (server.join("Ada"), first_level(GameId::Safe));
    let file = winning_run(&level);
    let with = |field: &str, value: Value| {
        let mut file = file.clone();
        file[field] = value;
        ada.post("/v1/runs", file)
    };
    assert!(with("run", json!({ "inputs": [], "ticks": 9 })).refused(400).contains("win"));
    assert!(with("kind", json!("safe-level")).refused(400).contains("run file"));
    assert!(with("rules", json!(99)).refused(400).contains("later"));
    assert!(ada.post("/v1/runs", delayed(&file, 6000)).refused(413).contains("5"));
    ada.post("/v1/runs?day=someday", &file).refused(400);
    let private = games::find(GameId::Safe).generate("Mine", "mine", Difficulty::ALL[0]).unwrap();
    assert!(ada.post("/v1/runs", winning_run(&private)).refused(404).contains("level"));
    ada.get(&format!("/v1/levels/{}/board", private.digest)).refused(404);
    assert_eq!(board(&ada, &level)["players"], 0);

    ada.post("/v1/runs", &file).ok();
    let asked = ada.get(&format!("/v1/levels?digests={},{}", private.digest, level.digest)).ok();
    assert_eq!(asked["digests"], json!([level.digest]));
    ada.get(&format!("/v1/levels?digests={}", "a,".repeat(100))).refused(413);
}

#[test]
fn stages_of_daily_and_shipped_jobs_are_known_with_their_edges() {
    let server = TestServer::on_day(TODAY);
    let ada = server.join("Ada");
    let send = |query: &str, level: &AnyLevel| ada.post(&format!("/v1/runs{query}"), winning_run(level));
    let eased = |level: &AnyLevel| level.with_edge(Edition::LATEST, Edge::Ahead).unwrap();
    let (_, today) = daily_level(0, Edge::Even);
    assert_eq!(board(&server.stranger(), &today)["rows"], json!([]));
    send("", &daily_level(0, Edge::Ahead).1.titled("Renamed".into())).ok();
    send("", &daily_level(-9, Edge::Even).1).ok();
    let (long_ago, old) = daily_level(-200, Edge::Even);
    let old = old.titled("Renamed".into());
    send("", &old).refused(404);
    send(&format!("?day={long_ago}"), &old).ok();
    let (to_come, early) = daily_level(3, Edge::Even);
    send(&format!("?day={to_come}"), &early).refused(404);
    let stage = Plan::of(&jobs::campaign()[0].1).unwrap().stages.pop().unwrap().level;
    assert_ne!(eased(&stage).digest, stage.digest);
    send("", &eased(&stage)).ok();
}

#[test]
fn a_players_best_stands_and_assisted_runs_come_last() {
    let server = TestServer::new();
    let level = first_level(GameId::Shadow);
    let file = winning_run(&level);
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| server.join(name));
    ada.post("/v1/runs", assisted(&file)).ok();
    bo.post("/v1/runs", delayed(&file, 900)).ok();
    cy.post("/v1/runs", delayed(&file, 500)).ok();
    assert_eq!(names(&board(&server.stranger(), &level)["rows"]), json!(["Cy", "Bo", "Ada"]));
    for ticks in [100, 700] {
        bo.post("/v1/runs", delayed(&file, ticks)).ok();
    }
    let seen = board(&cy, &level);
    assert_eq!(names(&seen["rows"]), json!(["Bo", "Cy", "Ada"]));
    assert_eq!(each(&seen["rows"], "isAssisted"), json!([false, false, true]));
    assert_eq!((&seen["you"]["row"]["place"], &seen["you"]["percentBeaten"]), (&json!(2), &json!(50)));
    let bars = seen["timeHistogram"].as_array().unwrap();
    assert!(bars.len() <= 20 && bars.last().unwrap()["to"].as_u64() < Some(90_000));
    assert_eq!((counted(&seen["histogram"]), counted(&seen["timeHistogram"])), (3, 3));
}

#[test]
fn where_there_is_a_secret_the_first_win_stands() {
    let server = TestServer::new();
    let (ada, forgery) = (server.join("Ada"), games::find(GameId::Shadow));
    let mut forgeries = forgery.shipped().into_iter().map(|it| forgery.shipped_level(it.id).unwrap());
    let counted = forgeries.find(|level| level.variety() == "counted").unwrap();
    for level in [first_level(GameId::Safe), counted] {
        let file = winning_run(&level);
        ada.post("/v1/runs", assisted(&delayed(&file, 20))).ok();
        let first = board(&ada, &level);
        ada.post("/v1/runs", file).ok();
        assert_eq!((&first["firstWinStands"], &first["hasSculptures"]), (&json!(true), &json!(false)));
        assert_eq!(board(&ada, &level), first);
    }
}

#[test]
fn runs_and_sculptures_are_given_only_to_those_who_have_won() {
    let server = TestServer::new();
    let level = first_level(GameId::Shadow);
    let (file, ada) = (winning_run(&level), server.join("Ada"));
    let others = Vec::from_iter((0..13).map(|number| server.join(&format!("Thief {number}"))));
    others.iter().for_each(|other| drop(other.post("/v1/runs", &file).ok()));
    let at = |path: &str| format!("/v1/levels/{}/{path}", level.digest);
    let paths = ["runs", "sculptures"].map(|kind| at(&format!("{kind}/{}", others[0].id)));
    for path in paths.iter().chain([&at("sculptures")]) {
        server.stranger().get(path).refused(401);
        assert!(ada.get(path).refused(403).contains("Win this level"));
    }
    ada.post("/v1/runs", &file).ok();
    others[0].post("/v1/runs", delayed(&file, 30)).ok();
    let millis = paths.map(|path| {
        let read = Importer::default().read("", &ada.get(&path).body).unwrap();
        let run = read.document.downcast::<RunFile>().unwrap();
        assert_eq!(run.author, "Thief 0");
        run.verify().unwrap().1
    });
    assert_eq!(millis, [0, 3000], "the best run stands, and the latest is the sculpture");
    ada.get(&at("runs/nobody")).refused(404);

    let first = ada.get(&at("sculptures")).ok();
    let second = ada.get(&at(&format!("sculptures?after={}", first["next"].as_str().unwrap()))).ok();
    assert_eq!(first["sculptures"][0]["player"]["name"], "Thief 0");
    assert_eq!([&first, &second].map(|page| page["sculptures"].as_array().unwrap().len()), [12, 1]);
    assert_eq!(second["next"], Value::Null);
    ada.get(&at("sculptures?after=x")).refused(400);
}

#[test]
fn a_run_counts_towards_what_a_player_stores() {
    let server = TestServer::with(&["--storage-mb=0"]);
    let (ada, level) = (server.join("Ada"), first_level(GameId::Bomb));
    assert!(ada.post("/v1/runs", winning_run(&level)).refused(413).contains("MB"));
    assert_eq!(board(&ada, &level)["players"], 0);
}

#[test]
fn a_blocked_player_is_hidden_from_the_blocker_and_a_deleted_one_from_everybody() {
    let server = TestServer::new();
    let level = first_level(GameId::Shadow);
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| server.join(name));
    for (player, ticks) in [(&bo, 10), (&ada, 20), (&cy, 30)] {
        player.post("/v1/runs", delayed(&winning_run(&level), ticks)).ok();
    }
    let sculptors = || names(&ada.get(&format!("/v1/levels/{}/sculptures", level.digest)).ok()["sculptures"]);
    ada.put(&format!("/v1/me/blocks/{}", bo.id), "").ok();
    assert_eq!(each(&board(&ada, &level)["rows"], "place"), json!([2, 3]));
    assert_eq!(sculptors(), json!(["Cy"]));
    assert_eq!(names(&board(&cy, &level)["rows"]), json!(["Bo", "Ada", "Cy"]));

    assert_eq!(cy.get("/v1/me/export").ok()["data"]["boards"]["runs"][0]["kind"], "shadow-run");
    cy.delete("/v1/me").ok();
    let left = board(&server.stranger(), &level);
    assert_eq!((names(&left["rows"]), counted(&left["histogram"])), (json!(["Bo", "Ada"]), 2));
    assert_eq!(sculptors(), json!([]));
}

#[test]
fn a_crews_rows_are_shown_to_its_members_alone() {
    let server = TestServer::new();
    let level = first_level(GameId::Shadow);
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| server.join(name));
    let crew = ada.post("/v1/crews", json!({ "name": "Magpies" })).ok();
    let path = format!("/v1/crews/{}/invitations/one", crew["id"].as_str().unwrap());
    bo.post("/v1/me/crews", json!({ "code": ada.put(&path, json!({ "seats": 1 })).ok()["code"] })).ok();
    for (player, ticks) in [(&cy, 10), (&bo, 20), (&ada, 30)] {
        player.post("/v1/runs", delayed(&winning_run(&level), ticks)).ok();
    }
    let rows = &board(&ada, &level)["crews"][0]["rows"];
    assert_eq!((names(rows), each(rows, "place")), (json!(["Bo", "Ada"]), json!([1, 2])));
    for outsider in [cy, server.stranger()] {
        assert_eq!(board(&outsider, &level)["crews"], json!([]));
    }
}
