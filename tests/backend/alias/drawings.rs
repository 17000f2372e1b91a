//! SVG from other programs.

use std::fs;

use base64::{Engine, engine::general_purpose::STANDARD};
use caper_backend::FailureCode;
use caper_tests::{corpus, fixture, gzip, seeded};
use proptest::prelude::*;

use super::*;

const SQUARE: &str = r#"<rect width="9" height="9"/>"#;

fn read(name: &str) -> Vec<u8> {
    fs::read(fixture(&format!("alias/{name}"))).unwrap()
}

/// The share of channel values that differ enough to see.
fn difference(one: &[u8], other: &[u8], side: f32) -> f32 {
    let (one, other) = (paint(one, side), paint(other, side));
    assert_eq!((one.width(), one.height()), (other.width(), other.height()));
    let differing = one.data().iter().zip(other.data()).filter(|(a, b)| a.abs_diff(**b) > 72).count();
    differing as f32 / one.data().len() as f32
}

#[test]
fn a_drawing_looks_the_same_rebuilt_and_rebuilds_to_itself() {
    let app = TestApp::new();
    let source = read("editor-habits.svg");
    let (rebuilt, warnings) = rebuild(&app, source.clone());
    assert_eq!(warnings, "[]");
    assert!(difference(&source, rebuilt.as_bytes(), 300.0) < 0.001);
    assert_eq!(rebuild(&app, rebuilt.clone()).0, rebuilt);
}

#[test]
fn the_way_a_file_was_saved_makes_no_difference() {
    let app = TestApp::new();
    let source = String::from_utf8(read("editor-habits.svg")).unwrap();
    let utf16: Vec<u8> = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let plain = rebuild(&app, source.clone());
    for saved in
        [gzip(source.as_bytes()), utf16, format!("\u{feff}\n{}", source.replace('\n', "\r\n")).into()]
    {
        assert_eq!(rebuild(&app, saved), plain);
    }
}

#[test]
fn text_becomes_outlines_and_an_embedded_picture_stays() {
    let (rebuilt, warnings) = rebuild(&TestApp::new(), read("text-and-picture.svg"));
    assert!(!rebuilt.contains("<text") && warnings.contains("outlines"));
    let picture = paint(rebuilt.as_bytes(), 200.0);
    assert_eq!(pixel(&picture, 60, 60), [0xe8, 0xa9, 0x21, 255]);
    let lettering = picture.pixels()[200 * 130..].iter().filter(|pixel| pixel.is_opaque()).count();
    assert!(lettering > 500, "{lettering}");
    assert_eq!(rebuild(&TestApp::new(), rebuilt.clone()).0, rebuilt);
}

#[test]
fn scripts_handlers_and_links_do_not_survive() {
    let (rebuilt, warnings) = rebuild(&TestApp::new(), read("active-content.svg"));
    assert_eq!(rebuilt, svg(r##"<path fill="#2a9d8f" d="M20 20H80V80H20z"/>"##));
    assert!(["Scripts", "links to", "HTML"].iter().all(|cause| warnings.contains(cause)), "{warnings}");
}

#[test]
fn a_file_on_this_device_is_never_read_in() {
    let app = TestApp::new();
    let private = app.folder().join("private.svg");
    fs::write(&private, svg(r#"<rect width="100" height="100" fill="red"/>"#)).unwrap();
    let link = format!(r#"<image width="100" height="100" href="{}"/>"#, private.display());
    let embedded = format!(
        r#"<image width="100" height="100" href="data:image/svg+xml;base64,{}"/>"#,
        STANDARD.encode(svg(&link))
    );
    for image in [link, embedded] {
        let (rebuilt, warnings) = rebuild(&app, svg(&format!("{SQUARE}{image}")));
        assert_eq!(pixel(&paint(rebuilt.as_bytes(), 100.0), 50, 50), CLEAR);
        assert!(warnings.contains("links to"), "{warnings}");
    }
}

#[test]
fn a_broken_or_oversized_file_gets_a_message_and_changes_nothing() {
    let padded = svg(&format!("{SQUARE}{}", " ".repeat(2 << 20)));
    let clones: String = (1..40)
        .map(|n| format!(r##"<g id="g{n}"><use href="#g{0}"/><use href="#g{0}"/></g>"##, n - 1))
        .collect();
    let entities =
        format!(r#"<!DOCTYPE svg [<!ENTITY a "{}">]>{}"#, "x".repeat(50_000), svg(&"&a;".repeat(50_000)));
    let markers = format!(
        r#"<marker id="m">{}</marker><path marker-mid="url(#m)" d="M0 0{}"/>"#,
        SQUARE.repeat(1000),
        " 10.5 20.5".repeat(5000)
    );
    let huge_png =
        [b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR".as_slice(), &[0, 0, 99, 0, 0, 0, 99, 0, 8, 6, 0, 0, 0]].concat();
    let huge_picture = format!(r#"<image href="data:image/png;base64,{}"/>"#, STANDARD.encode(huge_png));
    let cases: [(Vec<u8>, FailureCode, &str); 13] = [
        (padded.clone().into(), FailureCode::TooLarge, "2 MB"),
        (gzip(padded.as_bytes()), FailureCode::TooLarge, "2 MB"),
        (svg(&"<g/>".repeat(50_000)).into(), FailureCode::TooLarge, "50,000"),
        (svg(&"<g>".repeat(40_000)).into(), FailureCode::TooLarge, "256 levels"),
        (svg(&format!(r#"<g id="g0">{SQUARE}</g>{clones}"#)).into(), FailureCode::TooLarge, "repeats"),
        (entities.into(), FailureCode::TooLarge, "repeats"),
        (svg(&markers).into(), FailureCode::TooLarge, "repeats"),
        (svg(&huge_picture).into(), FailureCode::TooLarge, "megapixels"),
        (svg("\n<g></rect>").into(), FailureCode::Invalid, "line 2"),
        (svg(SQUARE)[..70].into(), FailureCode::Invalid, "damaged"),
        (gzip(svg(SQUARE).as_bytes())[..30].into(), FailureCode::Invalid, "damaged"),
        (format!("<page>{}</page>", svg(SQUARE)).into(), FailureCode::Invalid, "not <svg>"),
        (svg("").into(), FailureCode::Invalid, "draws nothing"),
    ];
    let app = TestApp::new();
    for (bytes, code, cause) in cases {
        let failure = app.import("drawing.svg", bytes).unwrap_err();
        assert!(failure.code == code && failure.message.contains(cause), "{cause}: {failure:?}");
    }
    assert_eq!(current(&app)["portrait"], Value::Null);
}

#[test]
fn a_drawing_nested_to_the_limit_can_be_kept_edited_and_exported() {
    let app = TestApp::new();
    let nested = format!("{}{SQUARE}{}", r#"<g transform="translate(.1)">"#.repeat(255), "</g>".repeat(255));
    let profile = app.import("deep.svg", svg(&nested)).unwrap()["id"].clone();
    app.call("alias.save", json!({ "profile": profile, "alias": app.call("alias.open", profile.clone()) }));
    let png = Pixmap::decode_png(&app.export(&app.call("alias.export", profile), "png")).unwrap();
    assert_eq!(pixel(&png, 300, 40), [0, 0, 0, 255]);
}

#[test]
fn a_drawing_can_be_a_layer_without_becoming_a_profile() {
    let app = TestApp::new();
    let pending = app.pick("Coat of arms.svg", read("editor-habits.svg")).unwrap();
    let unpacked = app.call("alias.unpack", pending["ticket"].clone());
    assert_eq!(unpacked["name"], "Coat of arms");
    let place = &unpacked["layers"][0]["place"];
    assert_eq!((&place["width"], &place["height"]), (&json!(704.0), &json!(469.33)));
    assert_eq!(current(&app)["portrait"], Value::Null);
}

#[test]
fn any_path_keeps_its_shape() {
    let app = TestApp::new();
    // Few distinct values, so that level lines, repeated points and smooth joins come up often.
    let number = prop_oneof![(0..5).prop_map(|n| f64::from(n) * 25.0), -1.0..1.0, -20.0..120.0];
    let segment = (
        prop::sample::select(vec![('M', 2), ('L', 2), ('Q', 4), ('T', 2), ('C', 6), ('S', 4), ('Z', 0)]),
        [(); 6].map(|()| number.clone()),
    )
        .prop_map(|((letter, count), numbers)| {
            numbers[..count].iter().fold(letter.to_string(), |text, n| format!("{text} {n}"))
        });
    proptest!(seeded(48), |(segments in prop::collection::vec(segment, 1..12))| {
        let source = svg(&format!(r#"<path d="M0 0L90 5 40 70{}"/>"#, segments.concat()));
        let (rebuilt, _) = rebuild(&app, source.clone());
        prop_assert!(difference(source.as_bytes(), rebuilt.as_bytes(), 100.0) < 0.001, "{rebuilt}");
    });
}

#[test]
#[ignore = "needs CAPER_CORPUS"]
fn drawings_from_inkscape_illustrator_and_figma_reopen_unchanged() {
    let files = fs::read_dir(corpus("svg")).unwrap().map(|entry| entry.unwrap().path());
    let drawings: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == "svg")).collect();
    assert!(!drawings.is_empty());
    for path in drawings {
        let app = TestApp::new();
        let profile = app.import("drawing.svg", fs::read(&path).unwrap()).unwrap()["id"].clone();
        let opened = app.call("alias.open", profile.clone());
        app.call("alias.save", json!({ "profile": profile, "alias": opened }));
        assert!(app.call("alias.open", profile) == opened, "{}", path.display());
    }
}
