//! The versioned art of faces, and layers that are drawn from it again.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use caper_backend::FailureCode;
use caper_drawing::{AliasLook, Budget, Drawing, Part, PartList, draw_part};
use caper_formats::digest;
use caper_tests::{TestApp, fixture, seeded};
use proptest::{option, prelude::*, sample::select};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{layer, save};

/// The digest of each version's files. Codes that players hold name these versions: never change a line.
const FROZEN: [&str; PartList::LATEST as usize] = ["20af2911053aaec4af179b15ad7c4fdc"];

fn folder(version: u8) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../src-tauri/crates/drawing/art/{version}"))
}

/// The paths of a version's files inside its folder.
fn files(version: u8) -> BTreeSet<String> {
    let (mut found, mut pending) = (BTreeSet::new(), vec![folder(version)]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            found.insert(path.strip_prefix(folder(version)).unwrap().to_str().unwrap().replace('\\', "/"));
        }
    }
    found
}

fn any_look() -> impl Strategy<Value = AliasLook> {
    let list = PartList::of(PartList::LATEST).unwrap();
    let name = |names: &'static [&str]| select(names).prop_map(str::to_owned);
    // The undyed black, and colours that the rebuilt SVG shortens or leaves out.
    let colour = || {
        prop_oneof![
            name(&["#15131a", "#000000", "#FFCC00"]),
            (0..1u32 << 24).prop_map(|rgb| format!("#{rgb:06x}"))
        ]
    };
    let optional = (option::of(name(&list.beard)), option::of(name(&list.glasses)));
    (name(&list.head), name(&list.face), optional, [colour(), colour(), colour()]).prop_map(
        |(head, face, (beard, glasses), [skin_colour, hair_colour, clothes_colour])| AliasLook {
            head,
            face,
            beard,
            glasses,
            skin_colour,
            hair_colour,
            clothes_colour,
        },
    )
}

#[derive(Deserialize)]
struct Released {
    part: Part,
    /// Of the layer's SVG.
    digest: String,
}

/// Every part, with each head both dyed and undyed.
fn released() -> Vec<Released> {
    serde_json::from_slice(&fs::read(fixture("released/faces.json")).unwrap()).unwrap()
}

#[test]
fn no_version_of_the_art_changes() {
    for (version, frozen) in (1..).zip(FROZEN) {
        let with_text = |path| [fs::read_to_string(folder(version).join(&path)).unwrap(), path];
        let all = Vec::from_iter(files(version).into_iter().flat_map(with_text));
        assert_eq!(digest(&Vec::from_iter(all.iter().map(String::as_str))), frozen, "version {version}");
    }
    assert!(!folder(PartList::LATEST + 1).exists(), "a version is missing from `parts/mod.rs`");
}

#[test]
fn each_version_lists_all_the_files_up_to_it() {
    for version in 1..=PartList::LATEST {
        let PartList { head, face, beard, glasses, gear, .. } = PartList::of(version).unwrap();
        let kinds = [
            ("figure/head", head),
            ("figure/face", face),
            ("figure/beard", beard),
            ("figure/glasses", glasses),
            ("gear", gear),
        ];
        let listed =
            kinds.iter().flat_map(|(kind, names)| names.iter().map(move |it| format!("{kind}/{it}.svg")));
        let listed = listed.chain(["parts.json".to_owned(), "figure/body.svg".to_owned()]);
        assert_eq!(BTreeSet::from_iter(listed), (1..=version).flat_map(files).collect());
    }
}

#[test]
fn released_faces_are_drawn_again_byte_for_byte_and_survive_a_save() {
    for Released { part, digest: pinned } in released() {
        let svg = draw_part(1, &part).unwrap();
        assert_eq!(digest(&[&svg]), pinned, "{part:?}");
        assert!(Drawing::of_layer(&svg, &Budget::default()).unwrap().to_svg() == svg, "{part:?}");
    }
}

#[test]
fn the_gear_on_offer_is_saved_as_its_parts_draw_it() {
    let app = TestApp::new();
    let offer = app.call("alias.gear", Value::Null);
    let layers = Vec::from_iter(offer.as_array().unwrap().iter().map(|piece| &piece["layer"]));
    assert_eq!(layers.len(), PartList::of(PartList::LATEST).unwrap().gear.len());

    let profile = save(&app, &json!({ "name": "Overdressed", "layers": layers, "ink": [] }));
    for layer in app.call("alias.open", profile)["layers"].as_array().unwrap() {
        let part = Part::Gear(layer["source"]["id"].as_str().unwrap().to_owned());
        assert_eq!(layer["svg"], draw_part(PartList::LATEST, &part).unwrap(), "{part:?}");
    }
}

#[test]
fn any_figure_keeps_its_bytes_when_it_is_saved_exported_imported_and_saved() {
    let (home, away) = (TestApp::new(), TestApp::new());
    proptest!(seeded(12), |(look in any_look())| {
        let svg = draw_part(PartList::LATEST, &Part::Figure(look.clone())).unwrap();
        let figure = json!({ "source": { "type": "figure", "look": look }, "place": layer("")["place"], "svg": svg });
        let profile = save(&home, &json!({ "name": "Magpie", "layers": [figure], "ink": [] }));
        let file = home.export(&home.call("alias.export", profile), "json");
        let imported = away.call("alias.open", away.import("Magpie.json", file).unwrap()["id"].take());
        prop_assert_eq!(&away.call("alias.open", save(&away, &imported))["layers"], &json!([figure]));
    });
}

#[test]
fn an_unknown_version_or_part_asks_for_a_later_caper() {
    let Part::Figure(look) = released().remove(0).part else { panic!("the first is a figure") };
    let domino = Part::Gear("domino".to_owned());
    for (version, part) in [
        (0, domino.clone()),
        (PartList::LATEST + 1, domino),
        (1, Part::Gear("jetpack".to_owned())),
        (1, Part::Figure(AliasLook { head: "../body".to_owned(), ..look.clone() })),
        (1, Part::Figure(AliasLook { beard: Some("plaited".to_owned()), ..look })),
    ] {
        let failure = draw_part(version, &part).unwrap_err();
        assert_eq!(failure.code, FailureCode::TooNew, "{part:?}");
        assert!(failure.to_string().contains("made by a later version"), "{failure}");
    }
}
