//! What released versions wrote must open whole in every later one, and play the same on every system.
//!
//! docs/development/compatibility.md says how to write the next set and how to renew the digests.

mod levels;

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
};

use caper_rules::rng::Rng;
use caper_tests::{
    TestApp, TestHost, fixture,
    sample::{back_up, lived_in, rows},
    trends::{NOON, Server, front_page},
};
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

const DATABASE: &str = "caper.sqlite";

/// Each release's folder.
fn releases() -> Vec<PathBuf> {
    let entries = fs::read_dir(fixture("released")).unwrap().map(|entry| entry.unwrap().path());
    Vec::from_iter(entries.filter(|path| path.is_dir()))
}

fn exports(release: &Path) -> BTreeMap<String, Vec<u8>> {
    let export = |path: PathBuf| {
        let kind = path.file_name()?.to_str()?.strip_suffix(".caper.json")?;
        Some((kind.to_owned(), fs::read(&path).unwrap()))
    };
    fs::read_dir(release).unwrap().filter_map(|entry| export(entry.unwrap().path())).collect()
}

fn copy_database(release: &Path) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::copy(release.join(DATABASE), folder.path().join(DATABASE)).unwrap();
    folder
}

/// Whether `later` says all that `earlier` does. It may have more fields.
fn holds(later: &Value, earlier: &Value) -> bool {
    match (later, earlier) {
        (Value::Object(later), Value::Object(earlier)) => earlier
            .iter()
            .all(|(key, value)| key == "version" || later.get(key).is_some_and(|it| holds(it, value))),
        (Value::Array(later), Value::Array(earlier)) => {
            later.len() == earlier.len() && later.iter().zip(earlier).all(|(new, old)| holds(new, old))
        }
        _ => later == earlier,
    }
}

/// Fills the Street's tables, and leaves its source off.
fn follow_a_topic(app: &TestApp) {
    let server = Server::new(front_page(&[(1, "Owl stolen again", 90)]));
    app.street_at(NOON);
    app.tune("hackernews", &server, true);
    app.call("street.mark", json!({ "topic": "hackernews:1", "list": "follow" }));
    app.tune("hackernews", &server, false);
}

#[test]
fn this_version_has_a_set_with_every_kind() {
    let (app, mut current) = lived_in("Magpie");
    let version = |folder: PathBuf| folder.join(env!("CARGO_PKG_VERSION"));
    if let Some(folder) = env::var_os("WRITE_RELEASED") {
        follow_a_topic(&app);
        current.insert("backup".to_owned(), back_up(&app));
        let release = version(folder.into());
        fs::create_dir_all(&release).unwrap();
        for (kind, file) in &current {
            fs::write(release.join(format!("{kind}.caper.json")), file).unwrap();
        }
        let design = app.pick("design", current["shadow-design"].clone()).unwrap();
        let code = app.call("files.code", design["ticket"].clone());
        fs::write(release.join("shadow-design.code.txt"), code.as_str().unwrap()).unwrap();
        fs::copy(app.close().0.path().join(DATABASE), release.join(DATABASE)).unwrap();
    }
    let release = version(fixture("released"));
    assert!(
        exports(&release).keys().eq(current.keys()),
        "write this version's set: see docs/development/compatibility.md"
    );
}

#[test]
fn every_released_export_opens_whole() {
    for release in releases() {
        let mut files =
            Vec::from_iter(exports(&release).into_iter().map(|(kind, file)| (kind, file.clone(), file)));
        let design = exports(&release).remove("shadow-design").unwrap();
        files.push((
            "shadow-design".into(),
            fs::read(release.join("shadow-design.code.txt")).unwrap(),
            design,
        ));
        for (kind, file, json) in files {
            let app = TestApp::new();
            let pending = app.pick("file", file).unwrap_or_else(|failure| panic!("{kind}: {failure}"));
            assert_eq!((&pending["kind"], &pending["warnings"]), (&json!(kind), &json!([])));
            if kind != "backup" {
                let [again, first] =
                    [app.export(&pending, "json"), json].map(|it| serde_json::from_slice(&it).unwrap());
                assert!(holds(&again, &first), "{kind}");
            }
            app.call("files.keep", pending["ticket"].clone());
        }
    }
}

#[test]
fn every_released_database_opens_whole_and_its_backup_gives_the_same() {
    for release in releases() {
        let (untouched, app) =
            (copy_database(&release), TestApp::open(copy_database(&release), TestHost::default()));
        let counts =
            |folder| BTreeMap::from_iter(rows(folder).into_iter().map(|(table, rows)| (table, rows.len())));
        let now = counts(app.folder());
        for (table, count) in counts(untouched.path()) {
            assert_eq!(now.get(&table), Some(&count), "{table}");
        }
        // Restoring plays every run again, so this also holds each score to the released one.
        let restored = TestApp::new();
        let backup = restored.pick("backup", exports(&release).remove("backup").unwrap()).unwrap();
        restored.call("backup.restore", backup["ticket"].clone());
        assert_eq!(rows(restored.folder()), rows(app.folder()));

        let player = app.call("player.current", Value::Null);
        assert_eq!(player["name"], "Magpie");
        app.call("alias.export", player["id"].clone());
        let followed = app.call("street.list", json!({ "list": "follow", "limit": 9 }));
        assert!(followed.to_string().contains("Owl stolen again"));
        let blocks = |opened: Value| opened["started"]["frame"]["view"]["blocks"].clone();
        assert_eq!(
            blocks(app.call("forgery.open", app.call("forgery.designs", Value::Null)[0]["id"].take())),
            1
        );
        assert_eq!(blocks(app.play("shadow", app.call("play.latest", Value::Null)["level"].take())), 1);
    }
}

/// Opens the first release's database after `sql` has changed it.
fn upgraded(sql: &str) -> TestApp {
    let folder = copy_database(&fixture("released/0.1.0"));
    Connection::open(folder.path().join(DATABASE)).unwrap().execute_batch(sql).unwrap();
    TestApp::open(folder, TestHost::default())
}

#[test]
fn a_released_win_on_a_copy_of_a_campaign_heist_is_credited_to_that_level() {
    let levels = upgraded("UPDATE runs SET campaign_id = NULL WHERE game = 'heist'")
        .call("play.levels", json!("heist"));
    assert_eq!(levels["chapters"][0]["levels"][0]["stars"], json!([true, true, true]));
}

#[test]
fn a_released_win_on_an_eased_stage_is_credited_to_its_level_and_its_job_is_scored_as_it_was() {
    let app = upgraded("DELETE FROM runs WHERE stage IS NULL");
    for game in ["safe", "shadow"] {
        let levels = app.call("play.levels", json!(game));
        assert_eq!(levels["chapters"][0]["levels"][0]["stars"], json!([true, true, true]));
    }
    assert_eq!(app.call("jobs.board", json!(0))["others"][0]["stars"], json!([true, true, true]));
}

#[test]
fn a_released_rival_keeps_their_portrait_and_every_alias_keeps_the_shared_levels() {
    let rival = json!({ "name": "Fox", "portrait": "<svg id=\"fox\"/>", "results": [] });
    let app = upgraded(&format!(
        "UPDATE job_attempts SET rival = '{rival}';
         INSERT INTO profiles (id, name, created_at, used_at) VALUES ('second', 'Owl', 0, -1)"
    ));
    let attempt = app.call("jobs.board", json!(0))["others"][0]["offer"]["attempt"].take();
    assert_eq!(app.call("jobs.get", attempt)["rival"], rival);

    let title = || app.call("play.levels", json!("shadow"))["own"][0]["title"].take();
    assert_eq!(title(), "Mine");
    app.call("alias.switch", json!("second"));
    assert_eq!(title(), "Mine");
}

/// What a frame has gained since the digests were stored. All else in it must be as it was.
const ADDED_FIELDS: &[[&str; 3]] = &[
    ["bomb", "scene", "namedWires"],
    ["pickpocket", "view", "stake"],
    ["heist", "scene", "alarmPatrols"],
    ["heist", "scene", "keys"],
    ["heist", "scene", "look"],
    ["heist", "scene", "loot"],
    ["heist", "scene", "posts"],
    ["heist", "view", "haul"],
    ["safe", "scene", "lesson"],
    ["safe", "view", "astray"],
];

/// Every frame of a run, ten ticks apart, as one number.
fn replay_digest(app: &TestApp, game: &str, run: String) -> String {
    let started = app.call("play.open", json!({ "to": "watch", "run": run }))["started"].take();
    let mut frames = json!([started["frame"]]);
    for until in (0..started["replayTicks"].as_u64().unwrap() + 10).step_by(10) {
        let step = json!({ "session": started["session"], "actions": [], "until": until });
        frames.as_array_mut().unwrap().push(app.call("play.step", step));
    }
    assert_eq!(frames.as_array().unwrap().last().unwrap()["status"]["is"], "won");
    for frame in frames.as_array_mut().unwrap() {
        for [_, part, field] in ADDED_FIELDS.iter().filter(|added| added[0] == game) {
            frame.get_mut(part).and_then(Value::as_object_mut).map(|part| part.remove(*field));
        }
        if let Some(watch) = frame.pointer_mut("/view/watch").and_then(Value::as_object_mut) {
            watch.retain(|kind, list| {
                ["guards", "cameras", "lasers"].contains(&&**kind) || *list != json!([])
            });
        }
    }
    frames.sort_all_objects();
    format!("{:016x}", Rng::from_text(&frames.to_string()).next_u64())
}

#[test]
fn generated_levels_and_replays_match_their_stored_digests() {
    let release = fixture("released/0.1.0");
    let app = TestApp::open(copy_database(&release), TestHost::default());
    let db = Connection::open(app.folder().join(DATABASE)).unwrap();
    let mut runs =
        db.prepare("SELECT game, id FROM runs WHERE campaign_id NOT NULL AND stage IS NULL").unwrap();
    let mut digests = BTreeMap::new();
    for run in runs.query_map([], |row| <(String, String)>::try_from(row)).unwrap() {
        let (game, id) = run.unwrap();
        digests.insert(format!("{game} replay"), json!(replay_digest(&app, &game, id)));
        for (seed, difficulty) in [("7", 1), ("magpie", 3), ("Ünï 界", 5)] {
            let level = json!({ "from": "endless", "seed": seed, "difficulty": difficulty });
            digests.insert(
                format!("{game} level {seed} {difficulty}"),
                app.play(&game, level)["about"]["digest"].take(),
            );
        }
    }
    let (path, digests) = (fixture("released/digests.json"), format!("{:#}\n", json!(digests)));
    if let Some(folder) = env::var_os("WRITE_DIGESTS") {
        fs::write(Path::new(&folder).join("digests.json"), &digests).unwrap();
    }
    assert_eq!(digests, fs::read_to_string(path).unwrap());
}
