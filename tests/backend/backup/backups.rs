//! "Back up everything", and the automatic backups.

use std::{fs, io, path::PathBuf};

use caper_backend::FailureCode;
use caper_tests::{
    TestApp,
    sample::{add_block, back_up, lived_in, rows, save_alias, tamper},
};
use serde_json::{Value, json};

use super::{DAY, current_name, each, restore, set_clock};

fn auto_backups(app: &TestApp) -> Value {
    app.call("backup.status", Value::Null)["snapshots"].take()
}

#[test]
fn a_backup_restores_every_row_on_another_device_and_that_can_be_undone() {
    let (home, _) = lived_in("Magpie");
    tamper(&home, "INSERT INTO street_rankings VALUES (-9007199254740993, x'00ff10')");
    let (other, _) = lived_in("Weasel");
    let before = rows(other.folder());

    let pending = other.pick("any name", back_up(&home)).unwrap();
    let summary = other.call("backup.describe", pending["ticket"].clone());
    assert_eq!((&summary["players"], &summary["designs"]), (&json!(["Magpie"]), &json!(1)));
    assert_eq!(rows(other.folder()), before, "looking changes nothing");
    restore(&other, &pending);
    assert_eq!(rows(other.folder()), rows(home.folder()));

    restore(&other, &other.call("backup.openAutomatic", auto_backups(&other)[0]["number"].clone()));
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
fn a_merge_carries_a_new_name() {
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
fn scores_are_worked_out_again_and_a_win_that_does_not_replay_keeps_its_stars() {
    let (home, _) = lived_in("Magpie");
    tamper(&home, r#"UPDATE runs SET body = '{"inputs":[],"ticks":0}' WHERE game = 'bomb'"#);
    // Earlier rules gave this one a score that today's would not.
    tamper(&home, "UPDATE runs SET rules_version = 0, measure = measure + 1 WHERE game = 'pickpocket'");
    let honest = rows(home.folder()).remove("runs").unwrap();
    tamper(
        &home,
        "UPDATE runs SET stars = 7, measure = 0, millis = 1 WHERE game IN ('shadow', 'heist', 'safe')",
    );

    let other = TestApp::new();
    let pending = other.pick("backup", back_up(&home)).unwrap();
    let warning = "Wins that cannot be replayed keep their stars, and are marked as from earlier rules: 2.";
    assert_eq!(pending["warnings"], json!([warning]));
    restore(&other, &pending);
    assert_eq!(rows(other.folder())["runs"], honest);
}

#[test]
fn a_backup_whose_staged_file_is_lost_is_refused() {
    let (app, exports) = lived_in("Magpie");
    let before = rows(app.folder());
    let losses: [fn(PathBuf) -> io::Result<()>; 2] = [fs::remove_file, |path| fs::write(path, [])];
    for lose in losses {
        let ticket = app.pick("backup", exports["backup"].clone()).unwrap()["ticket"].take();
        for staged in fs::read_dir(app.folder().join("staging")).unwrap() {
            lose(staged.unwrap().path()).unwrap();
        }
        for command in ["backup.restore", "backup.merge", "files.keep"] {
            assert!(app.fail(command, ticket.clone()).message.contains("Open the backup again"), "{command}");
        }
    }
    assert_eq!(rows(app.folder()), before);
}

#[test]
fn what_a_restore_replaced_outlasts_later_merges_and_restores() {
    let (app, other) = (TestApp::new(), TestApp::new());
    save_alias(&app, "Magpie");
    save_alias(&other, "Weasel");
    let backup = back_up(&other);
    for _ in 0..6 {
        restore(&app, &app.pick("backup", backup.clone()).unwrap());
        app.import("backup", backup.clone()).unwrap();
    }
    let oldest = auto_backups(&app).as_array().unwrap().last().unwrap()["number"].clone();
    restore(&app, &app.call("backup.openAutomatic", oldest));
    assert_eq!(current_name(&app), "Magpie");
}

#[test]
fn what_the_page_held_before_a_merge_never_names_what_came_after() {
    let app = TestApp::new();
    let level = json!({ "from": "campaign", "id": "key-ring" });
    let old_game = app.play("shadow", level.clone());
    let old_parcel = app.pick("backup", back_up(&app)).unwrap();
    app.call("files.keep", old_parcel["ticket"].clone());

    let new_game = app.play("shadow", level.clone());
    app.call("play.shareLevel", json!({ "game": "shadow", "level": level }));
    app.call("play.close", old_game["started"]["session"].clone());
    assert_eq!(add_block(&app, &new_game, [0, 0, 0])["view"]["blocks"], 1);
    assert_eq!(app.fail("files.keep", old_parcel["ticket"].clone()).code, FailureCode::NotFound);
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
fn a_backup_that_would_not_open_again_is_not_written() {
    let app = TestApp::new();
    tamper(&app, "INSERT INTO street_topics VALUES (1, 'feed:1', 'Long', printf('%.*c', 64 << 20, 'x'))");
    assert!(app.fail("backup.save", Value::Null).message.contains("limit of 64 MB"));
    assert!(app.host.state().saved.is_empty());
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
    assert_eq!(fs::read_dir(app.folder().join("staging")).unwrap().count(), 0);
}

#[test]
fn the_last_automatic_backup_of_each_of_five_days_is_kept_whatever_the_clock_does() {
    let app = TestApp::new();
    let tend_at = |minute| {
        set_clock(&app, minute);
        app.call("backup.maintain", Value::Null);
        each(&auto_backups(&app), "number")
    };
    assert_eq!(tend_at(0), json!([1]));
    assert_eq!(tend_at(29), json!([1]));
    assert_eq!(tend_at(30), json!([2]));
    assert_eq!(tend_at(9000 * DAY), json!([3, 2]));
    (1..5).for_each(|day| drop(tend_at(day * DAY)));
    assert_eq!(tend_at(4 * DAY + 1), json!([7, 6, 5, 4, 3]));
}
