//! Kills the backend at random moments while it saves and imports.
//!
//! The child is this test, run again in a process of its own. It prints a line for each reply.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use caper_backend::{App, PickedFile};
use caper_rules::{
    rng::Rng,
    shadow::{Area, Input, Material},
};
use caper_tests::{TestApp, TestHost, sample};
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

const CHILD: &str = "CAPER_CHILD";
const THREADS: u64 = 4;
const KILLS_PER_THREAD: u64 = 50;
const DESIGNS_IN_THE_BACKUP: u64 = 20;
const TICKS_A_STEP: u64 = 20;

fn merges(launch: u64) -> bool {
    launch % 10 == 9
}

fn backup(folder: &Path) -> std::path::PathBuf {
    folder.join("backup.caper.json")
}

fn work(folder: &Path, launch: u64) -> ! {
    println!("\nack awake 1");
    let app = App::open(folder, TestHost::default());
    let call = |command, arguments| app.call(command, arguments).expect(command);
    let import = |name: String, bytes: Vec<u8>| {
        app.offer(Ok(PickedFile { name, contents: Box::new(std::io::Cursor::new(bytes)) }));
        call("files.keep", call("files.arrived", Value::Null)["ticket"].take())
    };
    let step = |opened: &Value, tick: u64, input: Value, until: u64| {
        let actions = json!([{ "tick": tick, "input": { "do": "input", "input": input } }]);
        let frame = call(
            "play.step",
            json!({ "session": opened["started"]["session"], "actions": actions, "until": until }),
        );
        assert!(frame["unsaved"].is_null() && frame["refusal"].is_null(), "{frame}");
    };
    if merges(launch) {
        println!("ack merging 1");
        import(String::new(), fs::read(backup(folder)).unwrap());
        println!("ack merged 1");
    }
    let design = call("forgery.create", json!({ "name": format!("built {launch}"), "size": [64, 1, 64] }));
    let workshop = call("forgery.open", design);
    let level = format!("title: lift {launch}\nseed: {launch}\nwalk: 300\npocket: key\npath: 500,40 500,900");
    let level = import(String::new(), level.into())["level"].take();
    let lift = call("play.open", json!({ "to": "play", "game": "pickpocket", "level": level }));
    for round in 1.. {
        let area = Area::cell([(round % 64) as u8, 0, (round / 64) as u8]);
        step(&workshop, 0, json!(Input::Add { area, material: Material::Wood }), 0);
        println!("ack blocks {round}");
        step(&lift, (round - 1) * TICKS_A_STEP, json!({ "move": [0, 0] }), round * TICKS_A_STEP);
        println!("ack ticks {}", round * TICKS_A_STEP);
        import(format!("imported {launch} {round}"), b"2 2\n-512 -188 -512 0\n".into());
        println!("ack imports {round}");
    }
    unreachable!("it is killed")
}

/// Starts a child, kills it, and returns the last figure that it acknowledged for each thing.
fn kill(folder: &Path, launch: u64, rng: &mut Rng) -> impl Fn(&str) -> u64 + use<> {
    let mut child = Command::new(env::current_exe().unwrap())
        .args([
            "backup::kills::two_hundred_kills_lose_nothing_that_was_acknowledged",
            "--exact",
            "--nocapture",
        ])
        .env(CHILD, json!([folder, launch]).to_string())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut lines = lines.filter(|line| line.starts_with("ack "));
    let awaited = if merges(launch) { 2 } else { 1 + rng.below(16) };
    let mut acks = Vec::from_iter(lines.by_ref().take(awaited));
    assert_eq!(acks.len(), awaited, "the child died by itself");
    thread::sleep(Duration::from_micros(rng.below(if merges(launch) { 60_000 } else { 3000 }) as u64));
    child.kill().unwrap();
    child.wait().unwrap();
    acks.extend(lines);
    move |thing| {
        let figure = |line: &String| line.strip_prefix(&format!("ack {thing} "))?.parse().ok();
        acks.iter().filter_map(figure).max().unwrap_or(0)
    }
}

fn check(folder: &Path, launch: u64, acknowledged: impl Fn(&str) -> u64) {
    let app = App::open(folder, TestHost::default());
    app.call("player.current", Value::Null).expect("the database opens");
    let db = Connection::open(folder.join("caper.sqlite")).unwrap();
    let text = |sql: &str| db.query_row(sql, [], |row| row.get::<_, String>(0)).unwrap();
    let number = |sql: &str| db.query_row(sql, [], |row| row.get::<_, u32>(0)).map_or(0, u64::from);
    let designs =
        |pattern: &str| number(&format!("SELECT count(*) FROM designs WHERE name GLOB '{pattern}'"));
    assert_eq!(text("PRAGMA integrity_check"), "ok");
    assert_eq!(number("SELECT count(*) FROM designs WHERE base NOT IN (SELECT id FROM design_bases)"), 0);

    assert!(designs(&format!("imported {launch} *")) >= acknowledged("imports"));
    let merged = designs(&format!("merged {launch}"));
    assert!(merged == DESIGNS_IN_THE_BACKUP || (merged == 0 && acknowledged("merged") == 0));
    if acknowledged("blocks") > 0 {
        let design = text(&format!("SELECT id FROM designs WHERE name = 'built {launch}'"));
        let opened = app.call("forgery.open", json!(design)).unwrap();
        assert!(opened["started"]["frame"]["view"]["blocks"].as_u64() >= Some(acknowledged("blocks")));
    }
    let ticks = number(&format!(
        "SELECT ticks FROM drafts JOIN levels ON digest = level WHERE title = 'lift {launch}'"
    ));
    assert!(ticks + 60 >= acknowledged("ticks"), "more than a second of play is lost");
}

fn kill_repeatedly(seed: u64) {
    let (folder, mut rng) = (TempDir::new().unwrap(), Rng::new(seed));
    for launch in 0..KILLS_PER_THREAD {
        if merges(launch) {
            let other = TestApp::new();
            let design = json!({ "name": format!("merged {launch}"), "size": [2, 2, 2] });
            (0..DESIGNS_IN_THE_BACKUP).for_each(|_| drop(other.call("forgery.create", design.clone())));
            fs::write(backup(folder.path()), sample::back_up(&other)).unwrap();
        }
        check(folder.path(), launch, kill(folder.path(), launch, &mut rng));
    }
}

#[test]
fn two_hundred_kills_lose_nothing_that_was_acknowledged() {
    if let Ok(orders) = env::var(CHILD) {
        let (folder, launch): (String, u64) = serde_json::from_str(&orders).unwrap();
        work(Path::new(&folder), launch);
    }
    thread::scope(|scope| (0..THREADS).for_each(|seed| drop(scope.spawn(move || kill_repeatedly(seed)))));
}
