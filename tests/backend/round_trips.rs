//! Whatever Caper writes, it reads.

use std::collections::BTreeSet;

use caper_rules::{
    game::GameId,
    rng::Rng,
    shadow::{Design, Material, Size},
};
use caper_tests::{
    TestApp,
    sample::{back_up, lived_in, rows},
    seeded,
};
use proptest::prelude::*;
use serde_json::{Value, from_value, json};

/// Titles that look like the start of some other file, or like a line of one.
const TITLES: [&str; 10] = [
    "VOX POPULI",
    "<svg>",
    "{\"kind\":\"backup\"}",
    "CAPER(",
    "#S.E#",
    "8 5",
    "wheel: 3",
    "stage: safe",
    "怪盗",
    "%PDF-",
];

fn title() -> impl Strategy<Value = String> {
    prop_oneof![prop::sample::select(&TITLES[..]).prop_map(str::to_owned), "[ -~]{0,40}[a-z]"]
}

fn file(kind: &str, mut fields: Value) -> String {
    for (name, value) in [("format", json!("caper")), ("version", json!(1)), ("kind", json!(kind))] {
        fields[name] = value;
    }
    fields.to_string()
}

/// Writes a pending document as a share code and in every format, and opens each again.
#[track_caller]
fn reopen(app: &TestApp, pending: &Value) {
    let formats = pending["formats"].as_array().unwrap().iter().filter_map(Value::as_str);
    let written = Vec::from_iter(formats.filter(|&it| it != "png").map(|it| (it, app.export(pending, it))));
    let pasted = app.call("files.paste", app.call("files.code", pending["ticket"].clone()));
    assert!(app.export(&pasted, "json") == written[0].1, "a code of {pending}");
    for (format, bytes) in written {
        let again =
            app.pick("file", bytes.clone()).unwrap_or_else(|why| panic!("{pending} as {format}: {why}"));
        if format == "svg" {
            assert_eq!(again["kind"], "alias");
        } else {
            assert_eq!(again["kind"], pending["kind"], "{format}");
            assert!(app.export(&again, format) == bytes, "{pending} as {format}");
        }
    }
}

/// A design with `percent` of its cells filled from so many `colours`.
fn design(title: &str, sides: [u8; 3], percent: usize, colours: usize, seed: u64) -> String {
    let (size, mut rng) = (Size::try_from(sides.map(u64::from)).unwrap(), Rng::new(seed));
    let [width, height, depth] = sides;
    let cells = (0..width).flat_map(|x| (0..height).flat_map(move |y| (0..depth).map(move |z| [x, y, z])));
    let blocks = cells.filter_map(|cell| {
        let [red, green, blue, ..] = rng.below(colours).wrapping_mul(2_654_435_761).to_le_bytes();
        rng.chance(percent).then_some((cell, Material::Flat([red, green, blue])))
    });
    file("shadow-design", json!({ "title": title, "design": Design::new(size, blocks).unwrap() }))
}

/// An alias of `strokes` scribbles, each with so many `corners`.
fn alias(name: &str, strokes: usize, corners: usize, seed: u64) -> String {
    let mut rng = Rng::new(seed);
    let stroke = |_| {
        let start = [rng.below(7000) as i32, rng.below(7000) as i32];
        let steps = (2..2 * corners).map(|_| rng.below(41) as i32 - 20);
        json!({ "colour": "#15131a", "outline": Vec::from_iter(start.into_iter().chain(steps)) })
    };
    file("alias", json!({ "name": name, "layers": [], "ink": Vec::from_iter((0..strokes).map(stroke)) }))
}

#[test]
fn every_kind_reopens_in_every_format() {
    let (app, mut exports) = lived_in("Magpie");
    exports.remove("backup");
    let kinds = BTreeSet::from_iter(exports.keys().cloned());
    assert_eq!(kinds.len(), 2 * GameId::ALL.len() + 3, "{kinds:?}");
    for export in exports.into_values() {
        reopen(&app, &app.pick("file", export).unwrap());
    }
}

#[test]
fn any_level_and_its_run_reopen_under_any_title() {
    let app = TestApp::new();
    for game in GameId::ALL {
        proptest!(seeded(6), |(title in title(), seed: u32, difficulty in 1..=3)| {
            let level = json!({ "from": "endless", "seed": seed.to_string(), "difficulty": difficulty });
            let win = app.win(&json!({ "to": "play", "game": game, "level": level }));
            let mut run: Value = serde_json::from_slice(&app.export(&app.call("play.shareRun", win["run"].clone()), "json"))?;
            (run["title"], run["author"]) = (json!(title), json!(title));
            for kind in ["run", "level"] {
                reopen(&app, &app.pick("file", file(&format!("{}-{kind}", game.name()), run.clone()))?);
            }
        });
    }
}

#[test]
fn any_design_reopens() {
    let app = TestApp::new();
    let sides = [(); 3].map(|()| prop_oneof![3 => 1..12u8, 1 => Just(48)]);
    proptest!(seeded(16), |(title in title(), sides in sides, percent in 0..40usize, colours in 1..=255usize, seed: u64)| {
        reopen(&app, &app.pick("file", design(&title, sides, percent, colours, seed))?);
    });
}

#[test]
fn a_full_grid_of_many_colours_reopens_with_every_block() {
    let app = TestApp::new();
    let pending = app.pick("file", design("Full", [64; 3], 100, 1 << 24, 1)).unwrap();
    // An export that succeeds has been read back.
    let [_, _, model] = ["json", "txt", "vox"].map(|format| app.export(&pending, format));
    let design = app.call("forgery.heldDesign", app.pick("file", model).unwrap()["ticket"].clone());
    assert_eq!(from_value::<Design>(design).unwrap().count(), 64 * 64 * 64);
}

#[test]
fn the_picture_with_the_most_faces_reopens() {
    let app = TestApp::new();
    let pending = app.pick("file", design("Sponge", [64; 3], 30, 9, 1)).unwrap();
    assert_eq!(app.pick("file", app.export(&pending, "svg")).unwrap()["kind"], "alias");
}

#[test]
fn any_alias_reopens() {
    let app = TestApp::new();
    proptest!(seeded(12), |(name in title(), strokes in 1..40usize, corners in 3..60usize, seed: u64)| {
        reopen(&app, &app.pick("file", alias(&name, strokes, corners, seed))?);
    });
}

#[test]
fn the_most_ink_reopens_though_its_svg_is_larger_than_other_programs_may_be() {
    let app = TestApp::new();
    let pending = app.pick("file", alias("Inky", 5000, 100, 1)).unwrap();
    let svg = app.export(&pending, "svg");
    assert!(svg.len() > 2 << 20);
    assert_eq!(app.pick("file", svg).unwrap()["kind"], "alias");
}

#[test]
fn an_alias_with_nothing_to_show_is_not_written_as_a_drawing() {
    let app = TestApp::new();
    let ticket = app.pick("file", alias("Nobody", 0, 0, 1)).unwrap()["ticket"].take();
    let failure = app.fail("files.save", json!({ "ticket": ticket, "format": "svg" }));
    assert!(failure.message.contains("Nothing was written") && failure.message.contains("draws nothing"));
}

#[test]
fn any_backup_brings_back_what_it_holds() {
    proptest!(seeded(6), |(titles in prop::collection::vec(title(), 1..4), seed: u64)| {
        let (home, away) = (TestApp::new(), TestApp::new());
        for title in &titles {
            home.import("file", design(title, [9, 5, 7], 30, 20, seed))?;
            home.import("file", alias(title, 9, 30, seed))?;
        }
        away.import("backup", back_up(&home))?;
        for table in ["designs", "aliases"] {
            prop_assert_eq!(rows(away.folder())[table].len(), rows(home.folder())[table].len());
        }
    });
}
