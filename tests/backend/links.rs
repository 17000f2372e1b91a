//! The site's address, and the ways to share that follow from it.

use caper_backend::FailureCode;
use caper_formats::digest;
use caper_tests::TestApp;
use serde_json::{Value, json};

const LEVEL: &str = "2 2\nX.\nXX\n\n.X\nXX\n";

fn sharing(app: &TestApp, file: &str) -> Value {
    app.call("files.share", app.pick("shared", file).unwrap()["ticket"].clone())
}

fn link(app: &TestApp) -> String {
    sharing(app, LEVEL)["link"].as_str().unwrap().to_owned()
}

/// A drawing of `count` dots whose colours no code can shorten.
fn dots(count: u32) -> String {
    let dot = |n: u32| {
        let colour = &digest(&[&n.to_string()])[..6];
        format!(r##"<circle cx="{}" cy="{}" r="1" fill="#{colour}"/>"##, n % 100, n / 100)
    };
    let dots = String::from_iter((0..count).map(dot));
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{dots}</svg>"#)
}

#[test]
fn links_lead_to_the_chosen_site_or_else_to_the_hosts() {
    let app = TestApp::new();
    // A workflow passes a variable that is not set as an empty one.
    app.host.state().site = Some(String::new());
    let without = sharing(&app, LEVEL);
    assert_eq!((&without["lead"], &without["link"]), (&json!("code"), &Value::Null));

    app.host.state().site = Some("https://built.example/".into());
    assert!(link(&app).starts_with("https://built.example/#"));
    app.call("settings.setSite", json!("chosen.example/caper/"));
    app.call("settings.set", json!({ "textScale": 150 }));
    assert!(link(&app).starts_with("https://chosen.example/caper/#"));
    assert_eq!(TestApp::new().call("files.paste", json!(link(&app)))["kind"], "shadow-level");

    app.call("settings.setSite", json!(" "));
    assert!(link(&app).starts_with("https://built.example/#"));
    assert_eq!(app.call("settings.get", Value::Null)["textScale"], 150);
}

#[test]
fn an_address_is_read_as_people_type_it_and_a_bad_one_changes_nothing() {
    let app = TestApp::new();
    for (typed, site) in [
        ("localhost:4173", "http://localhost:4173/"),
        ("HTTP://box.lan/caper/#caper=abc", "http://box.lan/caper/"),
        ("  Example.org/play/ \n", "https://example.org/play/"),
    ] {
        assert_eq!(app.call("settings.setSite", json!(typed))["chosen"], site);
    }
    for typed in ["hello", "my site.org", "javascript:alert(1)", "ftp://example.org", "me@example.org"] {
        assert_eq!(app.fail("settings.setSite", json!(typed)).code, FailureCode::Invalid, "{typed}");
    }
    assert_eq!(app.call("settings.site", Value::Null)["chosen"], "https://example.org/play/");
}

#[test]
fn only_what_fits_a_chat_leads() {
    let app = TestApp::new();
    app.call("settings.setSite", json!(format!("example.org/{}", "a".repeat(450))));
    let mut ways = Vec::new();
    for count in (1..600).step_by(25) {
        let shared = sharing(&app, &dots(count));
        let lead = shared["lead"].as_str().unwrap().to_owned();
        assert!(shared[&lead].as_str().unwrap_or_default().len() <= 2_000);
        ways.push(format!("{lead}{}", if shared["fitsQr"] == true { " and QR" } else { "" }));
    }
    ways.dedup();
    assert_eq!(ways, ["link and QR", "link", "code", "file"]);
}
