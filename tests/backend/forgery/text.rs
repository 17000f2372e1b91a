//! SHadOW!'s two text formats.

use caper_rules::shadow::{
    Level, Material,
    text::{Format, read_design, read_level, recognise, write_design, write_level},
};
use caper_tests::seeded;
use proptest::prelude::*;

use super::{any_design, fixture, wood};

fn text(name: &str) -> String {
    String::from_utf8(fixture(name)).unwrap()
}

#[test]
fn the_left_wall_is_drawn_from_its_far_end_and_the_floor_from_the_corner() {
    let level = read_level("3 2\nX..\n...\n\nX..\n...\n\n...\n...\nX..\n").unwrap();
    assert_eq!(level, Level::cast_by(&wood([3, 2, 3], [[0, 1, 2]]), true));
}

#[test]
fn a_design_survives_noise_the_nan_line_and_a_block_outside() {
    let (design, warnings) = read_design(&text("noisy.design.txt")).unwrap();
    let expected = [
        ([5, 0, 0], Material::Wood),
        ([0, 0, 4], Material::Wood),
        ([2, 1, 1], Material::Normal),
        ([3, 2, 2], Material::Flat([255, 128, 0])),
    ];
    assert_eq!(Vec::from_iter(design.blocks()), expected);
    assert_eq!(warnings, ["1 block lay outside the grid, which has grown to 6 by 4 by 6."]);
}

#[test]
fn a_block_behind_the_corner_moves_the_others() {
    let (design, warnings) = read_design("2 1\n-1536 -188 -512 0\n512 -188 -512 0").unwrap();
    assert_eq!(design, wood([3, 1, 3], [[0, 0, 0], [2, 0, 0]]));
    assert!(warnings[1].contains("moved by (1, 0, 0)"));
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let changes: [fn(&str) -> String; 9] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', " \t\n\n"),
        |text| text.replace("\n\n", "\n").trim_end().to_owned(),
        |text| text.replace(' ', "\t"),
        |text| text.replace(' ', ","),
        |text| text.replace(' ', "; "),
        |text| text.to_lowercase(),
        |text| format!("\nMy decoy, take 2\n\n{text}"),
    ];
    let (level, design) = (text("cross.level.txt"), text("noisy.design.txt"));
    for change in changes {
        assert_eq!(recognise(&change(&level)), Some(Format::Level));
        assert_eq!(read_level(&change(&level)), read_level(&level));
        assert_eq!(recognise(&change(&design)), Some(Format::Design));
        assert_eq!(read_design(&change(&design)), read_design(&design));
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    for (text, cause) in [
        ("2 1\nX.\n\nX?", "Line 4 holds '?'"),
        ("2 1\nX..\n\nX.", "Line 2 has 3 cells, but the grid is 2 wide"),
        ("2 2\nX.\nX.\n\nX.", "has 3 rows, but a grid 2 wide and 2 high needs 4 for two shadows or 6"),
        ("65 1\nX", "limit is 1 to 64"),
        ("0 0\nX", "limit is 1 to 64"),
    ] {
        assert!(read_level(text).unwrap_err().0.contains(cause), "{:?}", read_level(text));
    }
    for (line, cause) in [
        ("1 2", "Line 2 is not a block"),
        ("0 -571,5 0 1", "Line 2 holds \"-571,5\""),
        ("0 0 0 7", "has type 7"),
        ("0 0 0 2 255 0 0", "from 0 to 1"),
        ("0 inf 0 0", "not a finite number"),
        ("1e300 0 0 0\n-1e300 0 0 0", "limit is 1 to 64"),
    ] {
        let fault = read_design(&format!("8 7\n{line}")).unwrap_err();
        assert!(fault.0.contains(cause), "{fault}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn what_is_written_reads_back(design in any_design(64, 30), floor: bool) {
        let (read, warnings) = read_design(&write_design(&design)).unwrap();
        prop_assert!(read.blocks().eq(design.blocks()) && warnings.is_empty());

        let level = Level::cast_by(&design, floor);
        prop_assert_eq!(read_level(&write_level(&level)).unwrap(), Level::cast_by(&read, floor));
        prop_assert_eq!(serde_json::from_str::<Level>(&serde_json::to_string(&level).unwrap()).unwrap(), level);
    }
}
