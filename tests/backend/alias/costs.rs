//! Small drawings that would take long to paint, or much memory.

use base64::{Engine, engine::general_purpose::STANDARD};
use caper_backend::{Failure, FailureCode};
use caper_tests::{everyday, gzip, sample::back_up};
use rusqlite::Connection;

use super::*;

fn cover(attributes: &str) -> String {
    format!(r#"<rect width="100" height="100" {attributes}/>"#)
}

/// Twelve parts, each of which uses the one before it nine times. `@` stands for that one's number.
fn chain(element: &str, attributes: &str, user: &str) -> String {
    let part = |n: i32| {
        let users = user.replace('@', &(n - 1).to_string()).repeat(9);
        format!(r#"<{element} id="p{n}" {attributes}>{users}</{element}>"#)
    };
    format!("{}{}", String::from_iter((1..=12).map(part)), user.replace('@', "12"))
}

fn filtered(region: &str, primitives: &str, times: usize) -> String {
    format!(r#"<filter id="f" {region}>{primitives}</filter>{}"#, cover(r#"filter="url(#f)""#).repeat(times))
}

fn embedded(bytes: &[u8]) -> String {
    format!(
        r#"<image width="100" height="100" href="data:image/svg+xml;base64,{}"/>"#,
        STANDARD.encode(bytes)
    )
}

#[track_caller]
fn assert_names(failure: &Failure, limit: &str) {
    let is_named = failure.message.contains("limit of") && failure.message.contains(limit);
    assert!(failure.code == FailureCode::TooLarge && is_named, "{limit}: {failure}");
}

#[test]
fn every_sort_of_costly_drawing_is_refused_by_its_limit() {
    let tile = r#"width="9" height="9" patternUnits="userSpaceOnUse""#;
    let huge = r#"x="-9" y="-9" width="19" height="19""#;
    let scribble = String::from_iter((0..60_000).map(|n| format!(" {} {}", n * 37 % 100, n % 2 * 100)));
    let doubling = String::from_iter((1..40).map(|n| format!("--v{n}: var(--v{0}) var(--v{0});", n - 1)));
    let kernel = format!(r#"<feConvolveMatrix order="50" kernelMatrix="{}"/>"#, "1 ".repeat(2500));
    let inherited = |n: i32| {
        format!(
            r#"<g fill="url(#p{})"><pattern id="p{n}" {tile}>{}</pattern></g>"#,
            n - 1,
            cover("").repeat(9)
        )
    };
    let app = TestApp::new();
    for (body, limit) in [
        (chain("mask", "", &cover(r#"mask="url(#p@)""#)), "repeats"),
        (chain("clipPath", "", &cover(r#"style="clip-path: url(#p@)""#)), "repeats"),
        (chain("pattern", tile, &cover(r#"fill="url(#p@)""#)), "repeats"),
        (chain("marker", "", r#"<path d="M0 0h1" marker-end="url(#p@)"/>"#), "repeats"),
        (String::from_iter((1..=12).map(inherited)) + &cover(r#"fill="url(#p12)""#), "repeats"),
        (
            format!(
                r#"<style>path {{ marker: url(#m) }}</style><marker id="m">{}</marker><path d="M{scribble}"/>"#,
                cover("")
            ),
            "repeats",
        ),
        (embedded(&gzip(svg(&" ".repeat(3 << 20)).as_bytes())).repeat(80), "repeats"),
        (format!("<text>{}</text>", "W".repeat(500_000)), "segments"),
        (format!("<text>{}</text>", "<tspan>W</tspan>".repeat(2000)), "segments"),
        (format!("<style>svg {{ --v0: red; {doubling} fill: var(--v39) }}</style>{}", cover("")), "styles"),
        (
            format!(
                "<style>a {} {{ fill: red }}</style>{}{}",
                "g ".repeat(30),
                "<g>".repeat(90),
                "</g>".repeat(90)
            ),
            "styles",
        ),
        (r#"<path d="M0 0A1e60 1e60 0 1 1 1e60 9"/>"#.to_owned(), "segments"),
        (r#"<circle r="1em" font-size="1e37"/>"#.to_owned(), "segments"),
        (format!(r#"<path stroke="red" stroke-width="1e12" d="M0 0C{scribble}"/>"#), "segments"),
        (filtered("", &"<feOffset/>".repeat(40_000), 1), "repeats"),
        (cover(r#"fill-opacity=".5""#).repeat(5000), "work"),
        (
            format!(
                r#"<mask id="m">{}</mask>{}"#,
                cover(r#"fill="white""#),
                cover(r#"mask="url(#m)""#).repeat(300)
            ),
            "work",
        ),
        (
            format!(
                r#"<clipPath id="c">{}</clipPath>{}"#,
                cover(""),
                cover(r#"clip-path="url(#c)""#).repeat(500)
            ),
            "work",
        ),
        (filtered("", r#"<feGaussianBlur stdDeviation="9"/>"#, 300), "work"),
        (filtered("", &r#"<feMorphology radius="40"/>"#.repeat(300), 1), "work"),
        (filtered("", &kernel, 1), "work"),
        (embedded(svg(&cover("")).as_bytes()).repeat(500), "work"),
        (format!(r#"<path d="M{scribble}"/>"#), "work"),
        (r#"<path d="M0 0L99 99" stroke="red" stroke-dasharray=".0001"/>"#.repeat(20), "work"),
        (
            filtered(
                huge,
                r#"<feFlood result="a"/><feOffset in="SourceGraphic" dx="1"/><feBlend in2="a"/>"#,
                1,
            ),
            "memory",
        ),
        (
            format!(
                r#"<pattern id="p" width="90" height="90">{}</pattern>{}"#,
                cover(""),
                cover(r#"fill="url(#p)""#)
            ),
            "memory",
        ),
    ] {
        let failure = app.pick("costly.svg", svg(&body)).expect_err(&body[..body.len().min(200)]);
        assert_names(&failure, limit);
    }
}

#[test]
fn every_door_refuses_the_same_drawings() {
    let app = TestApp::new();
    for name in ["costly-groups.svg", "costly-filters.svg"] {
        let drawing = String::from_utf8(everyday(name)).unwrap();
        let mut alias = alias("Costly");
        alias["layers"][0]["svg"] = json!(drawing);
        assert_names(&app.pick(name, drawing.clone()).unwrap_err(), "Painting");
        assert_names(&app.fail("files.paste", json!(drawing)), "Painting");
        assert_names(&app.fail("alias.save", json!({ "profile": null, "alias": alias })), "Painting");
    }
    assert_names(&app.pick("alias", everyday("costly-alias.caper.json")).unwrap_err(), "Painting");
    assert_eq!(current(&app)["portrait"], Value::Null);
}

#[test]
fn layers_that_are_each_within_the_limit_add_up_and_a_place_magnifies() {
    let app = TestApp::new();
    let saved = |layers: Vec<Value>| {
        app.app.call(
            "alias.save",
            json!({ "profile": null, "alias": { "name": "Many", "layers": layers, "ink": [] } }),
        )
    };
    let blurred = layer(&filtered("", r#"<feGaussianBlur stdDeviation="3"/>"#, 5));
    saved(vec![blurred.clone()]).unwrap();
    assert_names(&saved(vec![blurred; 40]).unwrap_err(), "work");

    let mut tiled = layer(&format!(
        r#"<pattern id="p" width="1" height="1">{}</pattern>{}"#,
        cover(""),
        cover(r#"fill="url(#p)""#)
    ));
    saved(vec![tiled.clone()]).unwrap();
    (tiled["place"]["width"], tiled["place"]["height"]) = (json!(20_000), json!(20_000));
    assert_names(&saved(vec![tiled]).unwrap_err(), "memory");
}

#[test]
fn a_costly_alias_that_is_already_stored_opens_and_is_backed_up_but_not_painted() {
    let home = TestApp::new();
    let profile = save(&home, &alias("Old"));
    let drawing = String::from_utf8(everyday("costly-groups.svg")).unwrap();
    let mut costly = layer("");
    costly["svg"] = json!(drawing);
    let db = Connection::open(home.folder().join("caper.sqlite")).unwrap();
    db.execute("UPDATE profiles SET portrait = ?", [&drawing]).unwrap();
    db.execute("UPDATE aliases SET layers = ?", [json!([costly]).to_string()]).unwrap();
    drop(db);

    let (home, away) = (home.restart(), TestApp::new());
    away.import("backup", back_up(&home)).unwrap();
    for app in [home, away] {
        assert_eq!(app.call("alias.open", profile.clone())["layers"][0]["svg"], drawing);
        let ticket = app.call("alias.export", profile.clone())["ticket"].take();
        for format in ["png", "svg", "json"] {
            assert_names(&app.fail("files.save", json!({ "ticket": ticket, "format": format })), "Painting");
        }
        app.call("alias.save", json!({ "profile": profile, "alias": alias("Mended") }));
    }
}

#[test]
fn a_rich_drawing_is_within_the_limits() {
    let shape = |n: usize| {
        let effect = ["", r#"clip-path="url(#c)""#, r#"filter="url(#f)""#, r#"opacity=".5""#][n % 4];
        format!(
            r#"<circle cx="{}" cy="{}" r="4" fill="url(#g)" stroke="black" stroke-width=".2" {effect}/>"#,
            n * 7 % 100,
            n * 13 % 97
        )
    };
    let parts = r#"<radialGradient id="g"><stop stop-color="red"/><stop offset="1"/></radialGradient>
        <clipPath id="c"><circle cx="50" cy="50" r="50"/></clipPath>
        <filter id="f"><feDropShadow dx="1" dy="1" stdDeviation=".5"/></filter>"#;
    let app = TestApp::new();
    let pending =
        app.pick("rich.svg", svg(&(parts.to_owned() + &String::from_iter((0..1000).map(shape))))).unwrap();
    assert_eq!(Pixmap::decode_png(&app.export(&pending, "png")).unwrap().width(), 1024);
}
