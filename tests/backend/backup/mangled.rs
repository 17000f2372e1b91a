//! Real files and real commands, mangled at random. Nothing may panic, and a refusal changes nothing.

use std::fs;

use caper_backend::{FailureCode, Result};
use caper_tests::{
    TestApp, fixture,
    sample::{lived_in, rows},
    seeded,
};
use proptest::{prelude::*, sample::Index, test_runner::TestRunner};
use serde_json::{Value, json};

/// Values that sit on the edge of some check.
fn odd_value() -> impl Strategy<Value = Value> {
    let numbers = [-1, 0, 1, 2, 63, 64, 65, 255, 256, 65_535, 1 << 31, (1 << 32) - 1, i64::MAX, i64::MIN];
    let numbers = numbers.into_iter().chain([i32::MAX.into(), i32::MIN.into()]).map(Value::from);
    let others =
        json!([null, true, 0.5, -1e300, "", "\u{0}", "'; DROP TABLE runs", "<b>é".repeat(90), [], {}, [[]]]);
    prop::sample::select(Vec::from_iter(numbers.chain(others.as_array().unwrap().clone())))
}

fn pointers(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        // The first few items stand for a long list, which would crowd out all other fields.
        Value::Array(items) => {
            (0..items.len().min(3)).for_each(|n| pointers(&items[n], format!("{path}/{n}"), found));
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| pointers(it, format!("{path}/{key}"), found));
        }
        _ => {}
    }
    found.push(path);
}

fn with_values(mut json: Value, changes: Vec<(Index, Value)>) -> Value {
    for (place, value) in changes {
        let mut places = Vec::new();
        pointers(&json, String::new(), &mut places);
        *json.pointer_mut(place.get::<String>(&places)).unwrap() = value;
    }
    json
}

fn value_changes() -> impl Strategy<Value = Vec<(Index, Value)>> {
    prop::collection::vec((any::<Index>(), odd_value()), 1..=2)
}

#[track_caller]
fn assert_no_internal_error(outcome: &Result<Value>) {
    if let Err(failure) = outcome {
        assert!(!matches!(failure.code, FailureCode::Internal | FailureCode::Damaged), "{failure}");
        assert!((10..1000).contains(&failure.message.len()), "{failure}");
    }
}

/// Imports a file, and if that works, goes where the page would go.
fn try_file(app: &TestApp, bytes: Vec<u8>) {
    let pending = app.pick("mangled", bytes);
    assert_no_internal_error(&pending);
    let Ok(pending) = pending else { return };
    let before = rows(app.folder());
    let kept = app.app.call("files.keep", pending["ticket"].clone());
    assert_no_internal_error(&kept);
    match kept {
        Err(_) => assert_eq!(rows(app.folder()), before),
        Ok(kept) if kept["is"] == "level" => {
            let session =
                app.play(kept["game"].as_str().unwrap(), kept["level"].clone())["started"]["session"].take();
            app.call("play.step", json!({ "session": session, "actions": [], "until": 120 }));
        }
        Ok(_) => {}
    }
}

#[test]
fn files_with_odd_values() {
    let (app, exports) = lived_in("Magpie");
    for file in exports.values() {
        let json: Value = serde_json::from_slice(file).unwrap();
        let test = |changes| {
            try_file(&app, with_values(json.clone(), changes).to_string().into());
            Ok(())
        };
        TestRunner::new(seeded(50)).run(&value_changes(), test).unwrap();
    }
}

#[test]
fn files_with_bytes_changed_cut_or_repeated() {
    let (app, exports) = lived_in("Magpie");
    let design = app.pick("design", exports["shadow-design"].clone()).unwrap();
    let code = app.call("files.code", design["ticket"].clone()).as_str().unwrap().into();
    let mut files =
        vec![code, app.export(&design, "vox"), app.export(&design, "txt"), exports["backup"].clone()];
    files.extend(
        ["forgery/cross.level.txt", "alias/editor-habits.svg"].map(|path| fs::read(fixture(path)).unwrap()),
    );

    let change = (0..4, any::<Index>(), 1..40usize, any::<u8>());
    for file in files {
        let test = |changes: Vec<(i32, Index, usize, u8)>| {
            let mut bytes = file.clone();
            for (how, place, length, byte) in changes {
                let start = place.index(bytes.len() + 1);
                let span = start..(start + length).min(bytes.len());
                match how {
                    0 => drop(bytes.splice(start..(start + 1).min(span.end), [byte])),
                    1 => drop(bytes.splice(start..start, bytes[span].to_vec())),
                    2 => drop(bytes.drain(span)),
                    _ => bytes.truncate(start),
                }
            }
            try_file(&app, bytes);
            Ok(())
        };
        TestRunner::new(seeded(60)).run(&prop::collection::vec(change.clone(), 1..=3), test).unwrap();
    }
}

#[test]
fn commands_with_odd_arguments() {
    let (app, exports) = lived_in("Magpie");
    let profile = app.call("player.current", Value::Null)["id"].take();
    let alias: Value = serde_json::from_slice(&exports["alias"]).unwrap();
    let mut calls = vec![
        ("alias.save", json!({ "profile": profile, "alias": alias })),
        ("alias.rename", json!({ "profile": profile, "name": "Weasel" })),
        ("forgery.create", json!({ "name": "Vase", "size": [3, 3, 3] })),
        ("files.savePicture", json!({ "title": "Poster", "png": "AAAA" })),
        ("settings.set", app.call("settings.get", Value::Null)),
    ];
    for (kind, file) in &exports {
        let Some(game) = kind.strip_suffix("-run") else { continue };
        let level = app.import("run", file.clone()).unwrap()["level"].take();
        let run = &serde_json::from_slice::<Value>(file).unwrap()["run"];
        let action = |timed: &Value| json!({ "tick": timed["tick"], "input": { "do": "input", "input": timed["input"] } });
        let mut actions = Vec::from_iter(run["inputs"].as_array().unwrap().iter().take(2).map(action));
        actions.push(json!({ "tick": 9, "input": { "do": "rewind", "to": 1 } }));
        let step =
            json!({ "session": app.play(game, level.clone())["started"]["session"], "actions": actions });
        let restart =
            json!({ "session": step["session"], "actions": [{ "tick": 0, "input": { "do": "restart" } }] });
        let test = |changes| {
            app.call("play.step", restart.clone());
            assert_no_internal_error(&app.app.call("play.step", with_values(step.clone(), changes)));
            Ok(())
        };
        TestRunner::new(seeded(60)).run(&value_changes(), test).unwrap();
        calls.push(("play.open", json!({ "to": "play", "game": game, "level": level })));
    }
    for (command, arguments) in calls {
        let test = |changes| {
            assert_no_internal_error(&app.app.call(command, with_values(arguments.clone(), changes)));
            Ok(())
        };
        TestRunner::new(seeded(20)).run(&value_changes(), test).unwrap();
    }
    assert_eq!(app.restart().call("player.current", Value::Null)["id"], profile);
}

#[test]
fn every_command_with_arguments_of_the_wrong_shape() {
    let app = TestApp::new();
    let bindings = caper_backend::typescript().into_values().collect::<String>();
    let commands = Vec::from_iter(bindings.lines().filter_map(|line| line.split_once("\": { arguments:")));
    assert!(commands.len() > 50);
    for (command, _) in commands {
        for arguments in json!([null, -1, 7, 1e300, "", "'; --", [], [0, 0], {}]).as_array().unwrap() {
            assert_no_internal_error(
                &app.app.call(command.trim_start_matches([' ', '"']), arguments.clone()),
            );
        }
    }
}
