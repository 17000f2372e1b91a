//! Files saved by SHadOW! and MagicaVoxel themselves.

use std::{collections::BTreeSet, fs};

use caper_backend::{FailureCode, tools};
use caper_rules::shadow::{Cell, Design};
use caper_tests::corpus;
use serde_json::{Value, json};

use super::project;

fn inspect(path: &str) -> Value {
    tools::inspect(&corpus(path)).unwrap().fields
}

fn cells(facts: &Value) -> BTreeSet<Cell> {
    serde_json::from_value(facts["cells"].clone()).unwrap()
}

/// The rows of a table below its head.
fn table(path: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(corpus(path)).unwrap();
    let rows = text.lines().skip(1).filter(|line| !line.is_empty());
    rows.map(|line| line.split('\t').map(String::from).collect()).collect()
}

#[test]
#[ignore = "needs CAPER_CORPUS"]
fn the_original_levels_have_their_known_bounds() {
    for (name, bounds) in
        [("line", [5, 5]), ("2-3", [14, 50]), ("House-Duck", [22, 76]), ("Heart-Diamond", [33, 149])]
    {
        let facts = inspect(&format!("shadow/levels/{name}.txt"));
        assert_eq!(json!([facts["min_blocks"], facts["max_blocks"]]), json!(bounds), "{name}");
    }
}

#[test]
#[ignore = "needs CAPER_CORPUS"]
fn saved_designs_hold_the_cells_that_were_placed() {
    for (name, warnings) in [
        ("a_8x7_mixed", 0),
        ("a2_8x7_resaved_after_import", 0),
        ("c_5x4_floating", 0),
        ("e_10x6_outside", 1),
        ("f_8x7_empty", 0),
        ("solved_Heart-Diamond", 0),
    ] {
        let facts = inspect(&format!("shadow/designs/{name}.design.txt"));
        let rows = table(&format!("shadow/designs/{name}.placed.tsv"));
        let placed = rows.iter().map(|row| [0, 1, 2].map(|axis| row[axis].parse().unwrap()));
        assert_eq!(cells(&facts), placed.collect(), "{name}");
        assert_eq!(facts["warnings"].as_array().unwrap().len(), warnings, "{name}");
    }
}

#[test]
#[ignore = "needs CAPER_CORPUS"]
fn saved_designs_win_their_own_levels_only() {
    for (level, design, wins) in [
        ("levels/Heart-Diamond", "solved_Heart-Diamond", true),
        ("designs/a_8x7_mixed.level", "a_8x7_mixed", true),
        ("designs/c_5x4_floating.level", "c_5x4_floating", true),
        ("designs/f_8x7_empty.level", "f_8x7_empty", true),
        ("designs/a_8x7_mixed.level", "c_5x4_floating", false),
    ] {
        let [level, design] = [format!("shadow/{level}.txt"), format!("shadow/designs/{design}.design.txt")];
        assert_eq!(tools::verify(&corpus(&level), &corpus(&design)).unwrap().is_yes, wins, "{design}");
    }
}

#[test]
#[ignore = "needs CAPER_CORPUS"]
fn models_have_their_known_counts_and_silhouettes() {
    let facts = table("vox/FACTS.tsv");
    for name in ["chr_knight.vox", "deer.vox", "placeholder.vox", "single-voxel-with-material.vox"] {
        let known = facts.iter().find(|row| row[0] == name).unwrap();
        let cells = cells(&inspect(&format!("vox/{name}")));
        assert_eq!(cells.len().to_string(), known[5], "{name}");
        assert_eq!(project(&cells).map(|shadow| shadow.len().to_string()).join(","), known[15], "{name}");
    }
}

#[test]
#[ignore = "needs CAPER_CORPUS"]
fn large_models_and_scenes_are_shrunk_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("model.json");
    for name in ["teapot", "axes", "test_multiple_model_scene"] {
        let input = corpus(&format!("vox/{name}.vox"));
        assert_eq!(tools::convert(&input, &output, None).unwrap_err().code, FailureCode::NeedsFit, "{name}");
        tools::convert(&input, &output, Some(32)).unwrap();
        let file: Value = serde_json::from_slice(&fs::read(&output).unwrap()).unwrap();
        let design: Design = serde_json::from_value(file["design"].clone()).unwrap();
        assert_eq!(design.cropped().size().sides().into_iter().max(), Some(32), "{name}");
    }
}
