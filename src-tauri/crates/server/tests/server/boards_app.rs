//! The app's wins on their way to the boards, and other players' on their way back.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use caper_formats::{RunFile, games};
use caper_rules::game::{Difficulty, GameId};
use caper_tests::{TestApp, sample};
use caper_trends::{Native, Platform};
use jiff::civil::date;
use serde_json::{Value, json};

use crate::support::{
    TestServer,
    runs::{delayed, first_level, winning_run},
};

fn source(game: GameId) -> Value {
    json!({ "to": "play", "game": game, "level": first_level(game).reference() })
}

/// Wins a game's first level `ticks` later than its solver, and returns the win.
fn win(app: &TestApp, game: GameId, ticks: u64) -> Value {
    let opened = app.call("play.open", source(game));
    app.act(&opened, 0, json!({ "do": "restart" }));
    let frame = app.follow(&opened, &delayed(&winning_run(&first_level(game)), ticks)["run"]);
    app.call("play.close", opened["started"]["session"].clone());
    assert!(frame["win"].is_object());
    frame["win"].clone()
}

#[track_caller]
fn catch_up(app: &TestApp) {
    assert_eq!(app.call("online.catchUp", Value::Null)["failure"], Value::Null);
}

/// The times on a level's board, as a stranger sees them.
fn times(server: &TestServer, digest: &str) -> Value {
    sample::each(&server.stranger().get(&format!("/v1/levels/{digest}/board")).ok()["rows"], "millis")
}

#[test]
fn earlier_wins_go_once_the_server_is_there_and_only_the_accounts_own() {
    let mut server = TestServer::new();
    let app = server.app("Ada");
    server.stop();
    let first = win(&app, GameId::Safe, 40);
    win(&app, GameId::Safe, 0);
    win(&app, GameId::Shadow, 50);
    win(&app, GameId::Shadow, 20);
    app.import("theirs.json", winning_run(&first_level(GameId::Heist)).to_string()).unwrap();
    app.call("alias.switch", sample::save_alias(&app, "Sibling"));
    win(&app, GameId::Bomb, 0);
    assert_eq!(app.call("online.catchUp", Value::Null)["failure"]["code"], "network");

    server.start();
    catch_up(&app);
    let games = [GameId::Safe, GameId::Shadow, GameId::Heist, GameId::Bomb];
    let seen = games.map(|game| times(&server, &first_level(game).digest));
    assert_eq!(json!(seen), json!([[first["millis"]], [2000], [], []]));
}

#[test]
fn a_daily_jobs_stages_reach_their_boards_and_the_crews_table() {
    let (server, day) = (TestServer::on_day(date(2027, 1, 4)), "2027-01-04");
    let app = server.app_in_step("Ada");
    let crew = app.call("crews.found", json!("Owls"))["id"].take();
    let job = app.finish_job(&app.call("jobs.begin", json!({ "is": "daily", "date": day })));
    assert_ne!(job["handovers"], json!([]));
    catch_up(&app);
    let stages = job["stages"].as_array().unwrap();
    for stage in stages {
        assert_eq!(times(&server, stage["level"].as_str().unwrap()), json!([stage["result"]["millis"]]));
    }
    let millis: u64 = stages.iter().map(|stage| stage["result"]["millis"].as_u64().unwrap()).sum();
    let row = app.call("crews.wall", json!({ "crew": crew, "day": day }))["tables"]["day"][0].take();
    assert_eq!([&row["place"], &row["days"][0]["stages"], &row["millis"]], [1, 4, millis]);
}

#[test]
fn a_private_levels_win_stays_until_the_level_is_published() {
    let server = TestServer::new();
    let app = server.app("Ada");
    let level = games::find(GameId::Safe).generate("Mine", "mine", Difficulty::ALL[0]).unwrap();
    let file = caper_formats::export(&level, caper_formats::Format::Json).unwrap();
    let kept = app.import("mine.json", file.clone()).unwrap();
    app.win(&json!({ "to": "play", "game": "safe", "level": kept["level"] }));
    catch_up(&app);
    assert_eq!(app.call("online.board", json!(level.digest)), Value::Null);

    let bo = server.join("Bo");
    let item = bo.post("/v1/items", String::from_utf8(file).unwrap()).ok();
    assert_eq!(app.call("online.board", json!(level.digest))["board"]["you"]["row"]["place"], 1);
    bo.delete(&format!("/v1/items/{}", item["id"].as_str().unwrap())).ok();
    assert_eq!(app.call("online.board", json!(level.digest))["board"]["players"], 1, "a won level stays");
}

#[test]
fn anothers_run_is_shown_after_ones_own_win_and_is_never_stored() {
    let server = TestServer::new();
    let (app, bo, level) = (server.app("Ada"), server.join("Bo"), first_level(GameId::Shadow));
    bo.post("/v1/runs", delayed(&winning_run(&level), 70)).ok();
    let whose = json!({ "level": level.digest, "player": bo.id });
    assert!(app.fail("online.run", whose.clone()).message.contains("Win this level"));

    win(&app, GameId::Shadow, 0);
    let page = app.call("online.sculptures", json!({ "level": level.digest }));
    assert_eq!(page["sculptures"][0]["player"]["name"], "Bo");
    let records = app.call("play.records", json!(level.digest));
    for (command, millis) in [("online.run", 7000), ("online.sculpture", 0)] {
        let held = app.call(command, whose.clone());
        app.call("play.open", json!({ "to": "watch-held", "ticket": held["ticket"] }));
        let read = caper_formats::Importer::default().read("", &app.export(&held, "json")).unwrap();
        assert_eq!(read.document.downcast::<RunFile>().unwrap().verify().unwrap().1, millis);
    }
    assert_eq!(app.call("online.copySculpture", whose.clone())["kind"], "shadow-design");
    assert_eq!(app.call("play.records", json!(level.digest)), records);

    app.call("alias.switch", sample::save_alias(&app, "Sibling"));
    assert!(app.fail("online.run", whose).message.contains("Ada"));
}

#[test]
fn a_restored_server_is_sent_the_wins_that_it_has_lost() {
    let mut server = TestServer::new();
    let (app, level) = (server.app("Ada"), first_level(GameId::Shadow));
    catch_up(&app);
    let backup = server.back_up();
    win(&app, GameId::Shadow, 20);
    catch_up(&app);
    server.restore(backup);
    assert_eq!(times(&server, &level.digest), json!([]));
    catch_up(&app);
    assert_eq!(times(&server, &level.digest), json!([2000]));
}

#[test]
fn under_the_lock_for_a_child_nothing_is_sent_and_wins_wait() {
    let server = TestServer::new();
    let app = server.app("Ada");
    let (joined, requests) = (app.call("online.status", Value::Null), Arc::new(AtomicU32::new(0)));
    let counted = Arc::clone(&requests);
    app.host.state().network = Some(Arc::new(move |request| {
        counted.fetch_add(1, Ordering::Relaxed);
        Native.fetch(request)
    }));
    let has_crew_news = || app.street_show(None).to_string().contains(r#""to":"crew""#);
    assert!(has_crew_news());

    app.call("lock.turnOn", json!("2468"));
    let won = win(&app, GameId::Safe, 0);
    catch_up(&app);
    for command in ["crews.list", "online.account", "online.leave", "online.deleteAccount", "outbox.send"] {
        assert_eq!(app.fail(command, Value::Null).text.key(), "lock-is-on", "{command}");
    }
    assert!(app.call("online.status", Value::Null).is_null() && !has_crew_news());
    assert_eq!(requests.load(Ordering::Relaxed), 0);

    app.call("lock.turnOff", json!({ "pin": "2468" }));
    assert_eq!(app.call("online.status", Value::Null), joined);
    catch_up(&app);
    assert_eq!(times(&server, &first_level(GameId::Safe).digest), json!([won["millis"]]));
}

#[test]
fn the_street_repeats_what_a_crews_wall_last_said() {
    let (server, day) = (TestServer::on_day(date(2026, 12, 21)), "2026-12-21");
    let (ada, bob) = (server.app_in_step("Ada"), server.app_in_step("Bob"));
    let crew = ada.call("crews.found", json!("Owls"))["id"].take();
    bob.call("crews.join", ada.call("crews.invite", json!({ "crew": crew, "seats": 1 }))["code"].take());
    bob.finish_job(&bob.call("jobs.begin", json!({ "is": "daily", "date": day })));
    catch_up(&bob);
    let news = || {
        let balls = ada.street_show(None)["balls"].take();
        let ball = balls.as_array().unwrap().iter().find(|ball| ball["talk"]["lead"]["to"] == "crew");
        ball.unwrap()["talk"]["rumour"].clone()
    };
    assert_eq!(news(), json!({ "is": "crews" }));
    ada.call("crews.wall", json!({ "crew": crew, "day": day }));
    assert_eq!(news(), json!({ "is": "crew-leader", "name": "Bob" }));
    ada.call("crews.disband", crew);
    assert_eq!(news(), json!({ "is": "crews" }));
}
