//! Databases that cannot be used.

use std::{
    fs,
    path::{Path, PathBuf},
};

use caper_backend::FailureCode;
use caper_tests::{
    TestApp,
    sample::{lived_in, rows, save_alias},
};
use rusqlite::Connection;
use serde_json::{Value, json};

use super::{DAY, current_name, restore, set_clock};

const PAGE: usize = 4096;

/// Closes the app, changes its database's bytes, and opens it again. Returns those bytes too.
fn reopen(app: TestApp, change: impl FnOnce(&Path, &mut Vec<u8>)) -> (TestApp, Vec<u8>) {
    let (folder, host) = app.close();
    let path = folder.path().join("caper.sqlite");
    let mut bytes = fs::read(&path).unwrap();
    change(&path, &mut bytes);
    fs::write(&path, &bytes).unwrap();
    (TestApp::open(folder, host), bytes)
}

fn entries(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).unwrap().map(Result::unwrap);
    all.filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix)).map(|it| it.path()).collect()
}

fn quarantined(app: &TestApp) -> Vec<Vec<u8>> {
    entries(app.folder(), "damaged-").iter().map(|it| fs::read(it.join("caper.sqlite")).unwrap()).collect()
}

fn first_page_of(path: &Path, name: &str) -> std::ops::Range<usize> {
    let sql = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
    let page: u32 = Connection::open(path).unwrap().query_row(sql, [name], |row| row.get(0)).unwrap();
    (page as usize - 1) * PAGE..page as usize * PAGE
}

#[test]
fn a_damaged_database_is_set_aside_as_it_was_and_the_latest_backup_is_offered() {
    type Damage = fn(&Path, &mut Vec<u8>);
    let at_launch: [Damage; 6] = [
        |_, bytes| bytes.clear(),
        |_, bytes| bytes.truncate(bytes.len() / 2),
        |_, bytes| *bytes = b"not a database at all".repeat(40),
        |_, bytes| bytes[100..PAGE].fill(0xff),
        |_, bytes| bytes[60..64].fill(0),
        |path, bytes| bytes[first_page_of(path, "profiles")].fill(0x55),
    ];
    // Only the check before an automatic backup reads this index.
    let unnoticed: Damage = |path, bytes| bytes[first_page_of(path, "bases_by_design")].fill(0);

    let (mut app, _) = lived_in("Magpie");
    set_clock(&app, 0);
    app.call("backup.maintain", Value::Null);
    let whole = rows(app.folder());
    let cases = at_launch.map(|damage| (damage, "player.current"));
    for (count, (damage, command)) in (1..).zip(cases.into_iter().chain([(unnoticed, "backup.maintain")])) {
        let damaged;
        (app, damaged) = reopen(app, damage);
        set_clock(&app, DAY);
        assert_eq!(app.fail(command, Value::Null).code, FailureCode::Damaged, "case {count}");
        assert!(quarantined(&app).len() == count && quarantined(&app).contains(&damaged), "case {count}");

        app = app.restart();
        assert_eq!(app.fail("player.current", Value::Null).code, FailureCode::Damaged, "the offer stands");
        restore(&app, &app.call("backup.latestAutomatic", Value::Null));
        assert_eq!(rows(app.folder()), whole);
    }
}

#[test]
fn a_damaged_backup_is_passed_over_for_the_one_before() {
    let app = TestApp::new();
    for (day, name) in [(0, "Magpie"), (1, "Weasel")] {
        set_clock(&app, day * DAY);
        save_alias(&app, name);
        app.call("backup.maintain", Value::Null);
    }
    fs::write(&entries(&app.folder().join("backups"), "2-")[0], "rot").unwrap();
    assert!(app.fail("backup.openAutomatic", json!(2)).message.contains("Try an earlier one"));
    let (app, _) = reopen(app, |_, bytes| bytes.clear());
    let offered = app.call("backup.latestAutomatic", Value::Null);
    assert_eq!(app.call("backup.describe", offered["ticket"].clone())["players"], json!(["Magpie"]));
}

#[test]
fn without_an_automatic_backup_the_player_opens_a_file_or_starts_afresh() {
    let (app, exports) = lived_in("Magpie");
    assert_eq!(app.fail("backup.startAfresh", Value::Null).code, FailureCode::Invalid);
    let (app, _) = reopen(app, |_, bytes| bytes[..16].fill(0));
    assert_eq!(app.call("backup.latestAutomatic", Value::Null), Value::Null);
    restore(&app, &app.pick("backup", exports["backup"].clone()).unwrap());
    assert_eq!(current_name(&app), "Magpie");

    let (app, _) = reopen(app, |_, bytes| bytes[..16].fill(0));
    app.call("backup.startAfresh", Value::Null);
    assert_eq!(current_name(&app), "The Stranger");
    assert_eq!(quarantined(&app).len(), 2);
}

#[test]
fn a_database_from_a_later_version_is_refused_untouched() {
    let (app, exports) = lived_in("Magpie");
    let (app, later) = reopen(app, |_, bytes| bytes[60..64].copy_from_slice(&900u32.to_be_bytes()));
    let ticket = app.pick("backup", exports["backup"].clone()).unwrap()["ticket"].take();
    for (command, arguments) in [
        ("player.current", Value::Null),
        ("backup.maintain", Value::Null),
        ("backup.restore", ticket.clone()),
        ("files.keep", ticket),
    ] {
        let failure = app.fail(command, arguments);
        assert!(failure.code == FailureCode::TooNew && failure.message.contains("Update Caper"), "{command}");
    }
    app.fail("backup.startAfresh", Value::Null);
    let (folder, _) = app.close();
    assert!(fs::read(folder.path().join("caper.sqlite")).unwrap() == later);
}

#[test]
fn a_data_folder_that_cannot_be_made_is_tried_again() {
    let folder = tempfile::TempDir::new().unwrap();
    let obstacle = folder.path().join("data");
    fs::write(&obstacle, "").unwrap();
    let app = caper_backend::App::open(&obstacle, caper_tests::TestHost::default());
    assert_eq!(app.call("player.current", Value::Null).unwrap_err().code, FailureCode::Disk);
    fs::remove_file(&obstacle).unwrap();
    assert_eq!(app.call("player.current", Value::Null).unwrap()["name"], "The Stranger");
}

#[test]
fn a_damaged_settings_file_is_set_aside_and_the_last_sound_one_comes_back() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("settings.json");
    let guard_after = |contents: &str| {
        fs::write(&path, contents).unwrap();
        caper_backend::guard_settings(&path).unwrap();
        fs::read_to_string(&path).ok()
    };
    assert_eq!(guard_after("[]"), None);
    let sound = r#"{"settings":{"textScale":200}}"#;
    for contents in [sound, "", &sound[..20]] {
        assert_eq!(guard_after(contents).as_deref(), Some(sound));
    }
    let aside = entries(folder.path(), "damaged-").into_iter().map(|it| it.join("settings.json"));
    let mut aside = Vec::from_iter(aside.map(|path| fs::read_to_string(path).unwrap()));
    aside.sort();
    assert_eq!(aside, ["", "[]", &sound[..20]]);
}
