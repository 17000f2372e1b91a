//! A released level keeps its digest for ever, and so do the levels of a seed, a date and a job's stage.
//!
//! `released/levels.json` only grows: a line in it is never changed or removed.

use std::{
    collections::BTreeMap,
    env, fs,
    time::{Duration, UNIX_EPOCH},
};

use caper_formats::{games, job::Plan};
use caper_rules::{
    game::{GameId, PLAIN},
    jobs::{Edition, StageLevel},
};
use caper_tests::{TestApp, fixture};
use serde_json::{Value, json};

/// Monday, 21 December 2026, at noon UTC.
const MONDAY: u64 = 1_797_854_400;

type Digests = BTreeMap<String, Value>;

fn digest(app: &TestApp, game: GameId, level: &Value, edge: &str) -> Value {
    let source = json!({ "to": "play", "game": game, "level": level, "edge": edge });
    app.call("play.open", source)["about"]["digest"].take()
}

fn campaigns_and_seeds(app: &TestApp, digests: &mut Digests) {
    for game in GameId::ALL {
        let name = game.name();
        for chapter in app.call("play.levels", json!(game))["chapters"].as_array().unwrap() {
            for card in chapter["levels"].as_array().unwrap() {
                let id = card["level"]["id"].as_str().unwrap();
                digests.insert(format!("{name} {id}"), digest(app, game, &card["level"], "even"));
            }
        }
        for difficulty in 1..=5 {
            let level = json!({ "from": "endless", "seed": "123456", "difficulty": difficulty });
            digests.insert(format!("{name} No. 123456 at {difficulty}"), digest(app, game, &level, "even"));
        }
    }
}

fn varieties(app: &TestApp, digests: &mut Digests) {
    let of = |game| games::find(game).varieties().iter().map(move |&variety| (game, variety));
    // Only in Forgery does `plain` differ from a seed with no variety.
    let is_its_own = |&(game, variety): &(GameId, &str)| game == GameId::Shadow || variety != PLAIN;
    for (game, variety) in GameId::ALL.into_iter().flat_map(of).filter(is_its_own) {
        for difficulty in 1..=5 {
            let level =
                json!({ "from": "endless", "seed": "123456", "difficulty": difficulty, "variety": variety });
            let name = format!("{} {variety} No. 123456 at {difficulty}", game.name());
            digests.insert(name, digest(app, game, &level, "even"));
        }
    }
}

/// What the first edition's edges make of each stage.
fn edges(app: &TestApp, digests: &mut Digests) {
    for stage in Edition::FIRST.campaign().iter().flat_map(|(_, job)| &job.stages[1..]) {
        let StageLevel::Shipped(name) = &stage.level else { panic!("{stage:?} is not a shipped level") };
        let level = json!({ "from": "campaign", "id": name });
        for edge in ["behind", "ahead"] {
            digests.insert(
                format!("{} {name} {edge}", stage.game.name()),
                digest(app, stage.game, &level, edge),
            );
        }
    }
}

/// One digest a job, of all that edges and hand-overs can make of its stages.
fn later_editions(_: &TestApp, digests: &mut Digests) {
    for edition in Edition::all().skip(1) {
        for (id, job) in edition.campaign() {
            let mut met = Vec::new();
            for route in (Plan { edition, ..Plan::of(job).unwrap() }).routes() {
                met.extend((0..route.stages.len()).flat_map(|stage| route.levels_met(stage).unwrap()));
            }
            let all = Vec::from_iter(met.iter().map(|level| level.digest.as_str()));
            digests.insert(
                format!("job {id} in edition {}", edition.number()),
                json!(caper_formats::digest(&all)),
            );
        }
    }
}

/// A week has every difficulty. Two weeks later, the second edition has begun.
fn dailies(app: &TestApp, digests: &mut Digests) {
    let db = rusqlite::Connection::open(app.folder().join("caper.sqlite")).unwrap();
    for day in (0..7).chain(14..21) {
        app.host.state().now = Some(UNIX_EPOCH + Duration::from_secs(MONDAY + day * 24 * 3600));
        let board = app.call("jobs.board", json!(0));
        let attempt = app.call("jobs.begin", board["daily"]["offer"].clone());
        let sql = "SELECT plan FROM job_attempts WHERE id = ?";
        let plan: Value = db.query_row(sql, [attempt.as_str()], |row| row.get(0)).unwrap();
        let date = board["date"].as_str().unwrap();
        digests.insert(format!("daily {date}"), app.call("jobs.get", attempt)["story"]["title"].clone());
        for (number, stage) in (1..).zip(plan["stages"].as_array().unwrap()) {
            digests.insert(format!("daily {date} stage {number}"), stage["level"].clone());
        }
    }
}

#[test]
fn released_levels_keep_their_digests() {
    let (app, mut today) = (TestApp::new(), Digests::new());
    for add in [campaigns_and_seeds, varieties, edges, later_editions, dailies] {
        add(&app, &mut today);
    }
    let path = fixture("released/levels.json");
    let pinned: Digests = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    for (name, digest) in &pinned {
        assert_eq!(
            today.get(name),
            Some(digest),
            "{name} has changed: see docs/development/compatibility.md"
        );
    }
    if env::var_os("PIN_NEW_LEVELS").is_some() {
        fs::write(path, format!("{:#}\n", json!(today))).unwrap();
    } else {
        assert_eq!(today.len(), pinned.len(), "pin the new levels: see docs/development/compatibility.md");
    }
}
