//! The log, which a process has only one of, and so is written by a child.

use std::{env, fs, panic, path::Path, process::Command};

use caper_backend::{App, keep_log};
use caper_tests::{TestApp, TestHost};
use serde_json::{Value, json};

const CHILD: &str = "CAPER_LOG_FOLDER";

fn write_log(folder: &Path) {
    keep_log(folder);
    let app = App::open(folder, TestHost::default());
    let report = |text: String| app.call("log.report", json!(text)).unwrap();
    for number in 0..300 {
        report(format!("{number} {}", "x".repeat(10_000)));
    }
    panic::catch_unwind(|| panic!("a bug")).unwrap_err();
    report("last\r\nERROR forged\u{1b}[2J".into());
}

#[test]
fn the_log_stays_small_keeps_the_latest_and_cannot_be_forged() {
    if let Some(folder) = env::var_os(CHILD) {
        return write_log(folder.as_ref());
    }
    let app = TestApp::new();
    let saved = || {
        app.call("log.save", Value::Null);
        String::from_utf8(app.host.state().saved.pop().unwrap().1).unwrap()
    };
    fs::write(app.folder().join("caper.old.log"), "older\n").unwrap();
    fs::write(app.folder().join("caper.log"), "old\n").unwrap();
    assert_eq!(saved(), "older\nold\n");

    let mut child = Command::new(env::current_exe().unwrap());
    assert!(child.arg("logging::the_log_stays").env(CHILD, app.folder()).output().unwrap().status.success());
    let log = saved();
    assert!((256 * 1024..530 * 1024).contains(&log.len()), "{}", log.len());
    assert!(log.starts_with("older\n") && log.contains("\n    a bug\n"));
    assert!(log.ends_with("Z ERROR page: last\n    ERROR forged[2J\n"));
    let numbers =
        Vec::from_iter(log.split("page: ").filter_map(|it| it.split_once(" x")?.0.parse::<u32>().ok()));
    assert_eq!(numbers, Vec::from_iter(numbers[0]..300));
}
