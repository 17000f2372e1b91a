//! "Back up everything", and the automatic backups.

use caper_backend::FailureCode;
use caper_tests::{
    TestApp,
    sample::{add_block, back_up, lived_in, rows, save_alias},
};
use rusqlite::Connection;
use serde_json::{Value, json};

use super::{DAY, blocks, current_name, each, restore, set_clock};

fn tamper(app: &TestApp, sql: &str) {
    Connection::open(app.folder().join("caper.sqlite")).unwrap().execute_batch(sql).unwrap();
}

fn snapshots(app: &TestApp) -> Value {
    app.call("safety.status", Value::Null)["snapshots"].take()
}

#[test]
fn a_backup_restores_every_row_on_another_device_and_that_can_be_undone() {
    let (home, _) = lived_in("Magpie");
    tamper(&home, "INSERT INTO street_rankings VALUES (-9007199254740993, x'00ff10')");
    let (other, _) = lived_in("Weasel");
    let before = rows(other.folder());

    let parcel = other.pick("any name", back_up(&home)).unwrap();
    let summary = other.call("safety.describe", parcel["ticket"].clone());
    assert_eq!((&summary["players"], &summary["designs"]), (&json!(["Magpie"]), &json!(1)));
    assert_eq!(rows(other.folder()), before, "looking changes nothing");
    restore(&other, &parcel);
    assert_eq!(rows(other.folder()), rows(home.folder()));

    restore(&other, &other.call("safety.openSnapshot", snapshots(&other)[0]["number"].clone()));
    assert_eq!(rows(other.restart().folder()), before);
}

#[test]
fn merging_into_a_new_device_gives_the_same_as_restoring() {
    let (home, exports) = lived_in("Magpie");
    let new = TestApp::new();
    new.import("backup", exports["backup"].clone()).unwrap();
    assert_eq!(rows(new.folder()), rows(home.folder()));
}

#[test]
fn a_merge_keeps_both_sides_and_the_current_player_and_a_second_changes_nothing() {
    let (here, _) = lived_in("Weasel");
    let (there, _) = lived_in("Magpie");
    tamper(
        &there,
        "UPDATE profiles SET used_at = 1 << 50; INSERT INTO street_sources VALUES ('feed', 1, '{}')",
    );
    let (ours, theirs) = (rows(here.folder()), rows(there.folder()));

    here.import("backup", back_up(&there)).unwrap();
    let merged = rows(here.folder());
    assert_eq!(current_name(&here), "Weasel");
    for table in ["aliases", "runs", "drafts", "draft_inputs", "designs", "design_bases"] {
        let mut both = [ours[table].clone(), theirs[table].clone()].concat();
        both.sort();
        assert!(!ours[table].is_empty() && merged[table] == both, "{table}");
    }
    assert!(merged["street_sources"].is_empty(), "no source is turned on");

    here.import("backup", back_up(&there)).unwrap();
    here.import("backup", back_up(&here)).unwrap();
    assert_eq!(rows(here.folder()), merged);
}

#[test]
fn of_work_that_both_devices_have_the_later_wins_whole() {
    let level = json!({ "from": "campaign", "id": "key-ring" });
    let build = |app: &TestApp, design: &Value, minute, cells: &[[u8; 3]]| {
        set_clock(app, minute);
        for opened in [app.call("forgery.open", design.clone()), app.play("shadow", level.clone())] {
            cells.iter().for_each(|&cell| drop(add_block(app, &opened, cell)));
        }
    };
    let (phone, tablet) = (TestApp::new(), TestApp::new());
    let design = phone.call("forgery.create", json!({ "name": "Vase", "size": [3, 3, 3] }));
    build(&phone, &design, 1, &[[0, 0, 0]]);
    tablet.import("backup", back_up(&phone)).unwrap();
    build(&phone, &design, 2, &[[1, 0, 0], [2, 0, 0], [2, 0, 1]]);
    build(&tablet, &design, 3, &[[0, 0, 1]]);

    let later = rows(tablet.folder());
    tablet.import("backup", back_up(&phone)).unwrap();
    phone.import("backup", back_up(&tablet)).unwrap();
    assert_eq!((rows(tablet.folder()), rows(phone.folder())), (later.clone(), later));
    assert_eq!(blocks(&phone, &design), 2);
    assert_eq!(phone.play("shadow", level)["started"]["frame"]["view"]["blocks"], 2);
}

#[test]
fn a_merge_carries_a_later_name() {
    let (phone, tablet) = (TestApp::new(), TestApp::new());
    for (room, list) in [("forgery", "forgery.designs"), ("heist", "heist.drafts")] {
        set_clock(&phone, 1);
        let id = phone.call(&format!("{room}.create"), json!({ "name": "Old", "size": [3, 3, 3] }));
        tablet.import("backup", back_up(&phone)).unwrap();
        set_clock(&phone, 2);
        phone.call(&format!("{room}.rename"), json!({ "id": id, "name": "New" }));
        // Saving the name that it already has must not make the stale copy the later one.
        set_clock(&tablet, 3);
        tablet.call(&format!("{room}.rename"), json!({ "id": id, "name": "Old" }));
        tablet.import("backup", back_up(&phone)).unwrap();
        assert_eq!(each(&tablet.call(list, Value::Null), "name"), json!(["New"]), "{room}");
    }
}

#[test]
fn a_merge_brings_back_what_was_deleted_and_deletes_nothing() {
    let app = TestApp::new();
    save_alias(&app, "Magpie");
    let weasel = save_alias(&app, "Weasel");
    let whole = back_up(&app);
    app.call("alias.delete", weasel);
    let without = back_up(&app);
    for backup in [whole, without] {
        app.import("backup", backup).unwrap();
        assert_eq!(each(&app.call("alias.roster", Value::Null), "deleted"), json!([false, false]));
    }
}

#[test]
fn scores_are_worked_out_again_and_a_run_that_does_not_win_is_left_out() {
    let (home, _) = lived_in("Magpie");
    let mut honest = rows(home.folder()).remove("runs").unwrap();
    honest.retain(|run| !run.contains("Text(\"bomb\")"));
    tamper(&home, "UPDATE runs SET stars = 7, measure = 0, millis = 1");
    tamper(&home, r#"UPDATE runs SET body = '{"inputs":[],"ticks":0}' WHERE game = 'bomb'"#);

    let other = TestApp::new();
    let parcel = other.pick("backup", back_up(&home)).unwrap();
    assert_eq!(parcel["warnings"], json!(["Runs that do not win their level were left out: 1."]));
    restore(&other, &parcel);
    assert_eq!(rows(other.folder())["runs"], honest);
}

#[test]
fn a_backup_has_no_size_limit() {
    let home = TestApp::new();
    let filler = "printf('%.*c', 1 << 20, 'x')";
    tamper(
        &home,
        &format!(
            "WITH n(id) AS (VALUES (1) UNION ALL SELECT id + 1 FROM n WHERE id < 2)
             INSERT INTO street_topics SELECT id, 'feed:1', 'Long', {filler} FROM n"
        ),
    );
    // White space makes it large without making the test slow.
    let gap = format!("}},{}{{", " ".repeat(33 << 20));
    let padded = String::from_utf8(back_up(&home)).unwrap().replacen("},\n{", &gap, 1);
    assert!(padded.len() > 35 << 20);
    let other = TestApp::new();
    restore(&other, &other.pick("backup", padded).unwrap());
    assert!(rows(other.folder()) == rows(home.folder()));
}

#[test]
fn a_backup_that_an_editor_saved_again_reads_the_same() {
    let (home, exports) = lived_in("Magpie");
    let sorted = format!("{:#}", serde_json::from_slice::<Value>(&exports["backup"]).unwrap());
    let utf16 = format!("\u{feff}{sorted}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for variant in [format!("\u{feff}\r\n{}", sorted.replace('\n', "\r\n")).into_bytes(), utf16] {
        let other = TestApp::new();
        restore(&other, &other.pick("backup", variant).unwrap());
        assert_eq!(rows(other.folder()), rows(home.folder()));
    }
}

#[test]
fn a_bad_backup_is_refused_with_its_cause() {
    let (app, exports) = lived_in("Magpie");
    let good = String::from_utf8(exports["backup"].clone()).unwrap();
    for (bad, code, cause) in [
        (good[..good.len() / 2].to_owned(), FailureCode::Invalid, "cut short"),
        (good.replace("Decoy", "Decay"), FailureCode::Invalid, "checksum"),
        (good.replace("\"runs\":", "\"runs; DROP TABLE levels\":"), FailureCode::Invalid, "unknown table"),
        (good.replace("\"name\":\"Decoy\"", "\"name\":null"), FailureCode::Invalid, "designs.name"),
        (good.replace("\"name\":\"Decoy\"", "\"name\":[1]"), FailureCode::Invalid, "expected text"),
        (good.replace("\"schema\":", "\"schema\":90"), FailureCode::TooNew, "update Caper"),
        (good.replace("\"version\":1", "\"version\":2"), FailureCode::TooNew, "update Caper"),
    ] {
        let failure = app.pick("backup", bad).unwrap_err();
        assert!(failure.code == code && failure.message.contains(cause), "{cause}: {failure}");
    }
    tamper(&app, "PRAGMA foreign_keys = OFF; DELETE FROM levels");
    assert!(app.pick("backup", back_up(&app)).unwrap_err().message.contains("one that is not there"));
    assert_eq!(std::fs::read_dir(app.folder().join("staging")).unwrap().count(), 0);
}

#[test]
fn the_last_automatic_backup_of_each_of_five_days_is_kept_whatever_the_clock_does() {
    let app = TestApp::new();
    let tend_at = |minute| {
        set_clock(&app, minute);
        app.call("safety.tend", Value::Null);
        each(&snapshots(&app), "number")
    };
    assert_eq!(tend_at(0), json!([1]));
    assert_eq!(tend_at(29), json!([1]));
    assert_eq!(tend_at(30), json!([2]));
    assert_eq!(tend_at(9000 * DAY), json!([3, 2]));
    (1..5).for_each(|day| drop(tend_at(day * DAY)));
    assert_eq!(tend_at(4 * DAY + 1), json!([7, 6, 5, 4, 3]));
}
