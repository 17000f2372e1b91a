//! Codes that people hold must open for ever.

use std::fs;

use caper_formats::digest;
use caper_tests::fixture;
use serde_json::Value;

use super::opened;

/// Shipped titles and stories may be reworded.
fn without_words(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(without_words),
        Value::Object(fields) => {
            fields.retain(|name, _| !["title", "brief", "story"].contains(&name.as_str()));
            fields.values_mut().for_each(without_words);
        }
        _ => {}
    }
}

#[test]
fn every_pinned_code_opens_as_it_did() {
    let pinned = fs::read_to_string(fixture("codes/pinned.txt")).unwrap();
    for line in pinned.lines() {
        let [what, expected, code] = Vec::from_iter(line.split(' '))[..] else { panic!("{line}") };
        let file = opened(code).unwrap_or_else(|failure| panic!("{what}: {failure}"));
        let mut file = serde_json::from_slice(&file).unwrap();
        without_words(&mut file);
        assert_eq!(digest(&[&file.to_string()]), expected, "{what}");
    }
}

#[test]
fn the_primer_is_frozen() {
    let primer = include_str!("../../../src-tauri/crates/formats/src/share_code/pack/primer.txt");
    assert_eq!(digest(&[primer]), "285bac42ed1b5b2ebc2ba2a21d725741");
}
