//! The catalogue and the code agree, and shipped text is stored by id.

use std::{
    fs,
    path::{Path, PathBuf},
};

use caper_tests::TestApp;
use serde_json::{Value, json};

/// The name and the text of each file of a kind in `folder` and below.
fn files(folder: &Path, extension: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|it| it == extension) {
            found.push((path.clone(), fs::read_to_string(path).unwrap()));
        }
    }
    found
}

/// The Rust that speaks to a player, without its tests.
fn sources() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../src-tauri");
    let mut sources = [files(&root.join("src"), "rs"), files(&root.join("crates"), "rs")].concat();
    let is_aside = |part: &std::ffi::OsStr| {
        ["cli", "xtask", "examples", "tests", "tests.rs"].map(Some).contains(&part.to_str())
    };
    sources.retain(|(path, _)| !path.strip_prefix(&root).unwrap().iter().any(is_aside));
    for (_, code) in &mut sources {
        code.truncate(code.find("#[cfg(test)]\nmod tests {").unwrap_or(code.len()));
        *code = code.lines().filter(|line| !line.trim_start().starts_with("//")).map(str::trim).collect();
    }
    sources
}

#[test]
fn rust_uses_each_of_its_keys() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../src-tauri/crates/messages/locales/en");
    let code: String = sources().into_iter().map(|(_, code)| code).collect();
    let mut catalogue = files(&folder, "ftl");
    let generated = ["shipped.ftl", "levels.ftl"].map(|file| folder.join(file));
    catalogue.retain(|(path, _)| path.parent() == Some(&folder) && !generated.contains(path));
    let lines = catalogue.iter().flat_map(|(_, text)| text.lines());
    let keys =
        lines.filter(|line| line.starts_with(char::is_alphabetic)).filter_map(|line| line.split(' ').next());
    let unused: Vec<_> = keys.filter(|key| !code.contains(&format!("msg!(\"{key}\""))).collect();
    assert_eq!(unused, ["stored-stranger"], "only a migration writes that one");
}

/// `Fault` and `Failure` still take plain text, for programs that were written against a release.
#[test]
fn rust_holds_no_sentence_of_its_own() {
    const FOR_DEVELOPERS: [&str; 6] = ["expect(", "panic!(", "info!(", "warn!(", "error!(", "reason = "];
    let mut found = Vec::new();
    for (path, code) in sources() {
        let code = code.replace("\\\"", "").replace("'\"'", "");
        let pieces: Vec<_> = code.split('"').collect();
        for [before, text] in pieces.as_chunks().0 {
            let is_sentence = text.contains(' ') && text.ends_with(['.', '!']);
            let is_refusal = ["Fault(", "Fault::new(", "invalid(", "too_large("]
                .iter()
                .any(|call| before.trim_end_matches("format!(").ends_with(call));
            if (is_sentence || is_refusal) && !FOR_DEVELOPERS.iter().any(|call| before.ends_with(call)) {
                found.push(format!("{}: {text}", path.file_name().unwrap().display()));
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_shipped_story_is_stored_by_id_and_one_stored_in_english_still_opens() {
    let app = TestApp::new();
    let attempt = app.call("jobs.begin", json!({ "is": "campaign", "id": "the-tin-crown" }));
    let db = rusqlite::Connection::open(app.folder().join("caper.sqlite")).unwrap();
    let mut plan: Value = db.query_row("SELECT plan FROM job_attempts", [], |row| row.get(0)).unwrap();
    assert_eq!(plan["story"]["title"]["key"], "story-the-tin-crown");
    assert!(!plan.to_string().contains(' '), "{plan}");

    let shown = app.call("jobs.get", attempt.clone());
    let (_, job) = &caper_rules::jobs::campaign()[0];
    assert_eq!(shown["story"]["opening"], json!(job.story.opening));
    assert_eq!(shown["stages"][1]["brief"], job.stages[1].brief);

    plan["story"] = json!(job.story);
    db.execute("UPDATE job_attempts SET plan = ?", [plan]).unwrap();
    assert_eq!(app.call("jobs.get", attempt), shown);
}
