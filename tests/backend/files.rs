//! The one door for files: recognition, share codes, limits and exports.

use std::{
    fs,
    io::{self, Read, Write},
};

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use caper_backend::{FailureCode, PickedFile, write_whole};
use caper_tests::{
    TestApp,
    sample::{lived_in, rows},
};
use flate2::{Compression, write::ZlibEncoder};
use serde_json::{Value, json};

const LEVEL: &str = "2 2\nX.\nXX\n\n.X\nXX\n";

fn code_of(app: &TestApp, pending: &Value) -> String {
    app.call("files.code", pending["ticket"].clone()).as_str().unwrap().to_owned()
}

#[test]
fn every_kind_is_known_by_its_content_and_importing_it_twice_makes_no_duplicate() {
    let (_, exports) = lived_in("Magpie");
    for (kind, file) in exports {
        let app = TestApp::new();
        let empty = rows(app.folder());
        assert_eq!(app.pick("misleading.png", file.clone()).unwrap()["kind"], kind);
        assert_eq!(rows(app.folder()), empty, "nothing changes until a {kind} is kept");
        app.import("first", file.clone()).unwrap();
        let once = rows(app.folder());
        app.import("second", file).unwrap();
        assert!(once != empty && rows(app.folder()) == once, "{kind}");
    }
}

#[test]
fn every_kind_comes_back_the_same_from_a_code_that_went_through_a_chat() {
    let (app, mut exports) = lived_in("Magpie");
    exports.remove("backup");
    for (kind, file) in exports {
        let code = code_of(&app, &app.pick("file", file.clone()).unwrap());
        let (opening, rest) = code.split_at("CAPER(".len());
        let lines = Vec::from_iter(rest.as_bytes().chunks(37).map(String::from_utf8_lossy));
        let chat = format!("Beat this (if you can): `{opening}{}` :)", lines.join("\u{200b}\r\n> "));
        assert_eq!(app.export(&app.call("files.paste", json!(chat)), "json"), file, "{kind}");
    }
}

#[test]
fn what_cannot_be_opened_is_refused_with_the_cause() {
    let app = TestApp::new();
    let code = code_of(&app, &app.pick("level", LEVEL).unwrap());
    let ours = |version, kind| json!({ "format": "caper", "version": version, "kind": kind }).to_string();
    for (text, code, cause) in [
        (" \r\n".to_owned(), FailureCode::Invalid, "empty"),
        ("Dear Sir".to_owned(), FailureCode::Invalid, "does not know this kind of file"),
        ("{\"name\":\"npm\"}".to_owned(), FailureCode::Invalid, "not a Caper file"),
        (ours(0, "alias"), FailureCode::Invalid, "version"),
        (ours(1, "shadow-level"), FailureCode::Invalid, "missing field `level`"),
        (ours(2, "alias"), FailureCode::TooNew, "update Caper to open this"),
        (ours(1, "hologram"), FailureCode::TooNew, "update Caper to open this"),
        (code[..code.len() - 1].to_owned(), FailureCode::Invalid, "cut short"),
        (format!("{})", &code[..code.len() - 5]), FailureCode::Invalid, "cut short"),
        (format!("Mark: {}", &code[..code.len() - 1]), FailureCode::Invalid, "cut short"),
        (format!("{}{}", &code[..30], &code[34..]), FailureCode::Invalid, "cut short or changed"),
    ] {
        let failure = app.fail("files.paste", json!(text));
        assert!(failure.code == code && failure.message.contains(cause), "{text}: {failure}");
    }
}

#[test]
fn a_file_without_end_and_a_code_that_swells_are_refused_at_the_limit() {
    let app = TestApp::new();
    let mut bomb = ZlibEncoder::new(Vec::new(), Compression::fast());
    bomb.write_all(&vec![b' '; 33 << 20]).unwrap();
    let code = format!("CAPER({})", STANDARD_NO_PAD.encode(bomb.finish().unwrap()));
    app.app.offer(Ok(PickedFile { name: String::new(), contents: Box::new(io::repeat(b'X')) }));
    for failure in [app.fail("files.arrived", Value::Null), app.fail("files.paste", json!(code))] {
        assert!(failure.code == FailureCode::TooLarge && failure.message.contains("32 MB"), "{failure}");
    }
}

#[test]
fn millions_of_values_are_refused_unread_but_commas_in_text_do_not_count() {
    let app = TestApp::new();
    let file = String::from_utf8(app.export(&app.pick("level", LEVEL).unwrap(), "json")).unwrap();
    let with = |note: String| app.pick("level", file.replacen('{', &format!("{{\"note\":{note},"), 1));
    let values = "0,".repeat(2_500_000);
    assert!(with(format!("[{values}0]")).unwrap_err().message.contains("limit of 2.5 million"));
    with(format!(r#""\"{values}""#)).unwrap();
}

#[test]
fn files_from_the_system_wait_in_order_and_one_that_fails_holds_up_no_other() {
    let app = TestApp::new();
    app.app.offer(Err(io::ErrorKind::NotFound.into()));
    app.app.offer(Ok(PickedFile { name: "Vase.txt".to_owned(), contents: Box::new(LEVEL.as_bytes()) }));
    assert_eq!(app.fail("files.arrived", Value::Null).code, FailureCode::NotFound);
    assert_eq!(app.call("files.arrived", Value::Null)["title"], "Vase");
    assert_eq!(app.call("files.arrived", Value::Null), Value::Null);
}

#[test]
fn a_file_that_waits_behind_a_backup_outlives_the_merge() {
    let (app, exports) = lived_in("Magpie");
    for file in [exports["backup"].clone(), LEVEL.into()] {
        app.app.offer(Ok(PickedFile { name: "Vase".to_owned(), contents: Box::new(io::Cursor::new(file)) }));
    }
    app.call("files.keep", app.call("files.arrived", Value::Null)["ticket"].take());
    assert_eq!(app.call("files.arrived", Value::Null)["title"], "Vase");
}

#[test]
fn a_title_that_looks_like_a_share_code_is_only_a_title() {
    let app = TestApp::new();
    for title in ["CAPER(2)", "THE BIG CAPER("] {
        assert_eq!(app.pick("level", format!("title: {title}\n\n{LEVEL}")).unwrap()["title"], title);
    }
}

#[test]
fn any_title_gives_a_name_that_every_file_system_takes() {
    let app = TestApp::new();
    let long = "界".repeat(200);
    for (title, name) in
        [("../a\\b: *c*?", "a-b-c"), ("???", "Untitled"), ("Nul", "Nul-file"), (&long, &long[..144])]
    {
        let pending = app.pick("level", format!("title: {title}\n\n{LEVEL}")).unwrap();
        app.call("files.save", json!({ "ticket": pending["ticket"], "format": "json" }));
        assert_eq!(app.host.state().saved.pop().unwrap().0, format!("{name}.caper.json"));
    }
}

#[test]
fn an_export_that_fails_halfway_leaves_the_good_file_and_nothing_else() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::StorageFull.into())
        }
    }
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("vase.caper.json");
    write_whole(&path, &mut "good".as_bytes()).unwrap();
    write_whole(&path, &mut "half".as_bytes().chain(Failing)).unwrap_err();
    assert_eq!(fs::read_to_string(&path).unwrap(), "good");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    write_whole(&path, &mut "new".as_bytes()).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
}
