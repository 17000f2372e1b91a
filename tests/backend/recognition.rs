//! A file is known by its signature before anything is guessed from its text.

use caper_backend::FailureCode;
use caper_tests::{TestApp, everyday, gzip, sample::back_up};
use serde_json::{Value, json};

const LEVEL: &str = "2 2\nX.\nXX\n\n.X\nXX\n";

fn blocks_in(app: &TestApp, model: Vec<u8>) -> usize {
    let pending = app.pick("model.vox", model).unwrap();
    let design = app.call("forgery.heldDesign", pending["ticket"].clone());
    design["blocks"].as_array().unwrap().iter().map(|group| group["cells"].as_array().unwrap().len()).sum()
}

fn code_of_a_level(app: &TestApp) -> String {
    let code: Value = app.call("files.code", app.pick("level", LEVEL).unwrap()["ticket"].clone());
    code.as_str().unwrap().to_owned()
}

#[test]
fn a_model_is_a_model_whatever_its_bytes_spell() {
    let app = TestApp::new();
    let model = everyday("spells-a-map.vox");
    assert_eq!(blocks_in(&app, model.clone()), 2);
    for text in [&code_of_a_level(&app), "CAPER(", "\nguard: a1\n", "\nwheel: 3\n", "\nstage: x\n"] {
        assert_eq!(blocks_in(&app, [&model, text.as_bytes()].concat()), 2, "{text}");
    }
}

#[test]
fn a_text_is_a_text_even_if_it_starts_like_something_else() {
    let app = TestApp::new();
    for (text, kind) in [
        (format!("VOX POPULI\n{LEVEL}"), "shadow-level"),
        (format!("<magpie> try this: {}", code_of_a_level(&app)), "shadow-level"),
        // A sound code of an empty file.
        (format!("title: CAPER(eJwDAAAAAAE)\n\n{LEVEL}"), "shadow-level"),
    ] {
        assert_eq!(app.call("files.paste", json!(text))["kind"], kind, "{text}");
    }
}

#[test]
fn a_file_picked_by_mistake_is_called_what_it_is() {
    let app = TestApp::new();
    let png = app.export(&app.pick("level", LEVEL).unwrap(), "png");
    let page = everyday("saved-page.svg");
    for (bytes, name) in [
        (page.clone(), "a web page, not a drawing. Open the drawing itself"),
        (gzip(&page), "a web page"),
        ("<!-- saved from url -->\n<HTML><body><svg><rect/></svg>".into(), "a web page"),
        ("<!doctype html><meta charset=utf-8><title>Cap</title>".into(), "a web page"),
        (gzip(&back_up(&app)), "a Caper backup in a gzip archive. Unpack it"),
        (gzip(LEVEL.as_bytes()), "a gzip archive. Unpack it"),
        ([png.as_slice(), b"\n#E\n"].concat(), "a PNG picture"),
    ] {
        let failure = app.pick("cap.svg", bytes).unwrap_err();
        assert!(failure.code == FailureCode::Invalid && failure.message.contains(name), "{name}: {failure}");
    }
}
