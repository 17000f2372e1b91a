//! MagicaVoxel files, put together byte by byte from the format's description.

use std::collections::BTreeSet;

use caper_backend::FailureCode;
use caper_rules::shadow::{Design, Material, Size};
use caper_tests::{TestApp, seeded};
use proptest::prelude::*;
use serde_json::Value;

use super::{any_design, cells, held, parcel, wood};

fn words(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn chunk(name: &str, content: &[u8], children: &[u8]) -> Vec<u8> {
    [name.as_bytes(), &words(&[content.len() as u32, children.len() as u32]), content, children].concat()
}

fn dict(entries: &[(&str, &str)]) -> Vec<u8> {
    let text = |text: &str| [words(&[text.len() as u32]), text.into()].concat();
    let pairs = entries.iter().flat_map(|(key, value)| [text(key), text(value)].concat());
    words(&[entries.len() as u32]).into_iter().chain(pairs).collect()
}

fn model(size: [u32; 3], voxels: &[[u8; 4]]) -> Vec<u8> {
    let content = [words(&[voxels.len() as u32]), voxels.concat()].concat();
    [chunk("SIZE", &words(&size), &[]), chunk("XYZI", &content, &[])].concat()
}

fn transform(id: u32, child: u32, attributes: &[(&str, &str)], frame: &[(&str, &str)]) -> Vec<u8> {
    let content = [words(&[id]), dict(attributes), words(&[child, u32::MAX, u32::MAX, 1]), dict(frame)];
    chunk("nTRN", &content.concat(), &[])
}

fn group(id: u32, children: &[u32]) -> Vec<u8> {
    chunk("nGRP", &[words(&[id, 0, children.len() as u32]), words(children)].concat(), &[])
}

fn shape(id: u32, model: u32) -> Vec<u8> {
    chunk("nSHP", &words(&[id, 0, 1, model, 0]), &[])
}

fn file(version: u32, chunks: &[Vec<u8>]) -> Vec<u8> {
    [b"VOX ".to_vec(), words(&[version]), chunk("MAIN", &[], &chunks.concat())].concat()
}

fn read(bytes: Vec<u8>) -> (Design, Value) {
    let app = TestApp::new();
    let parcel = app.pick("model.vox", bytes).unwrap();
    (held(&app, &parcel), parcel["warnings"].clone())
}

#[test]
fn a_model_stands_upright_and_is_not_mirrored() {
    for version in [150, 200] {
        let (design, _) =
            read(file(version, &[model([2, 3, 4], &[[1, 0, 0, 1], [0, 2, 0, 1], [0, 0, 3, 1]])]));
        assert_eq!(design.size().sides(), [2, 4, 3]);
        assert_eq!(cells(&design), BTreeSet::from([[1, 0, 2], [0, 0, 0], [0, 3, 2]]));
    }
}

#[test]
fn colour_indices_count_from_one_with_or_without_a_palette() {
    let voxel = model([1; 3], &[[0, 0, 0, 2]]);
    let palette = chunk("RGBA", &Vec::from_iter((0..=255).flat_map(|entry| [entry, 7, 9, 255])), &[]);
    let colour = |chunks: &[Vec<u8>]| read(file(150, chunks)).0.blocks().next().unwrap().1;
    assert_eq!(colour(&[voxel.clone(), palette]), Material::Flat([1, 7, 9]));
    assert_eq!(colour(&[voxel]), Material::Flat([0xff, 0xff, 0xcc]));
}

#[test]
fn a_scene_is_placed_by_its_nested_transforms() {
    // Rotation 17 has the rows (0, -1, 0), (1, 0, 0) and (0, 0, 1): it turns x into y.
    let (design, warnings) = read(file(
        200,
        &[
            model([2, 2, 2], &[[1, 1, 1, 1]]),
            transform(0, 1, &[], &[]),
            group(1, &[2, 4, 6]),
            shape(3, 0),
            transform(2, 3, &[], &[]),
            transform(4, 5, &[], &[("_r", "17"), ("_t", "0 0 2")]),
            transform(5, 3, &[], &[("_t", "4 0 0")]),
            transform(6, 3, &[("_hidden", "1")], &[("_t", "9 9 9")]),
        ],
    ));
    // The voxels' centres are at (0.5, 0.5, 0.5) and (-0.5, 4.5, 2.5).
    assert_eq!(cells(&design.cropped()), BTreeSet::from([[1, 0, 4], [0, 2, 0]]));
    assert_eq!(warnings[0], "The scene's hidden parts were left out.");
}

#[test]
fn an_animation_gives_its_first_frame() {
    let frames = [model([2, 1, 1], &[[0, 0, 0, 1]]), model([2, 1, 1], &[[1, 0, 0, 1]])];
    let (design, warnings) = read(file(150, &frames));
    assert_eq!(cells(&design), BTreeSet::from([[0, 0, 0]]));
    assert!(warnings[0].as_str().unwrap().contains("first frame"));

    let keyed = [words(&[1, 0, 2, 0]), dict(&[("_f", "5")]), words(&[1]), dict(&[("_f", "0")])].concat();
    let scene = [frames.concat(), transform(0, 1, &[], &[]), chunk("nSHP", &keyed, &[])];
    assert_eq!(cells(&read(file(200, &scene)).0), BTreeSet::from([[1, 0, 0]]));
}

#[test]
fn a_model_past_the_limit_can_be_shrunk() {
    let app = TestApp::new();
    let rod = file(150, &[model([128, 1, 1], &Vec::from_iter((0..128).map(|x| [x, 0, 0, 1])))]);
    assert_eq!(app.pick("rod.vox", rod).unwrap_err().code, FailureCode::NeedsFit);
    let shrunk = held(&app, &app.call("files.fit", Value::Null));
    assert_eq!((shrunk.size().sides(), shrunk.count()), ([64, 1, 1], 64));
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    let app = TestApp::new();
    let dot = || model([1; 3], &[[0, 0, 0, 1]]);
    let doubling = Vec::from_iter((0..40).map(|id| group(id, &[id + 1, id + 1]))).concat();
    for (chunks, cause) in [
        (vec![], "a model is missing"),
        (vec![model([1; 3], &[[5, 0, 0, 1]])], "does not match its stated size"),
        (vec![dot(), chunk("RGBA", &[0; 8], &[])], "palette"),
        (vec![chunk("MAIN", &[], &dot())], "nested"),
        (vec![dot(), transform(0, 0, &[], &[])], "contains itself"),
        (vec![dot(), transform(0, 8, &[], &[])], "not there"),
        (vec![dot(), transform(0, 1, &[], &[("_r", "0")]), shape(1, 0)], "rotation"),
        (vec![dot(), doubling, shape(40, 0)], "limit"),
    ] {
        let failure = app.pick("bad.vox", file(200, &chunks)).unwrap_err();
        assert!(failure.message.contains(cause), "{cause}: {failure}");
    }
    let whole = file(150, &[dot()]);
    for length in 4..whole.len() {
        assert!(app.pick("cut.vox", &whole[..length]).unwrap_err().message.contains("cut short"));
    }
}

#[test]
fn more_colours_than_a_palette_holds_come_back_close() {
    let app = TestApp::new();
    let cube = wood([8; 3], (0..512_u16).map(|n| [n % 8, n / 8 % 8, n / 64].map(|at| at as u8)));
    let shade = |cell: [u8; 3]| cell.map(|at| at * 36);
    let design =
        Design::new(Size::clamped([8; 3]), cube.cells().map(|cell| (cell, Material::Flat(shade(cell)))));
    let (back, _) = read(app.export(&parcel(&app, &design.unwrap()), "vox"));
    assert_eq!(back.count(), 512);
    for (cell, material) in back.blocks() {
        assert!(material.colour().iter().zip(shade(cell)).all(|(got, wanted)| got.abs_diff(wanted) < 43));
    }
}

#[test]
fn a_design_comes_back_with_its_grid_and_materials() {
    let app = TestApp::new();
    proptest!(seeded(30), |(design in any_design(20, 40))| {
        let bytes = app.export(&parcel(&app, &design), "vox");
        prop_assert_eq!(held(&app, &app.pick("back.vox", bytes).unwrap()), design);
    });
}
