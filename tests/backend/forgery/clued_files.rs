//! The text form and the JSON of counted and glass levels.

use caper_rules::{
    game::{Game, Rules},
    shadow::{
        Level, Shadow,
        text::{Format, read_level, recognise, write_level},
    },
};

use super::clued_play::{PANES, STOOL};

const CLUES_ALONE: &str = "variety: counted
right:
2 3 2
1 1 1
left:
1 3 3
1 . 2*
floor:
2 1 2
1 1 X
. 2 .
given: 1 0 0 empty
";

fn refusal(text: &str) -> String {
    read_level(text).and_then(|level| Shadow::start(&level)).err().expect("a refusal").0
}

#[test]
fn clues_alone_have_the_answer_of_the_figure_that_casts_them() {
    let answer = |text| read_level(text).unwrap().study().unwrap().answer.unwrap();
    assert_eq!(answer(CLUES_ALONE), answer(STOOL));
}

#[test]
fn text_and_json_round_trip_and_reading_is_forgiving() {
    let hidden = format!("{STOOL}floor:\n?X?\n???\n???\ngiven: 0 0 0\n");
    for text in [STOOL, PANES, CLUES_ALONE, &hidden] {
        let level = read_level(text).unwrap();
        assert_eq!(read_level(&write_level(&level)).unwrap(), level);
        assert_eq!(serde_json::from_str::<Level>(&serde_json::to_string(&level).unwrap()).unwrap(), level);
        assert_eq!(Shadow::rules_version(&level), 2);
    }
    for text in [PANES, CLUES_ALONE] {
        let changed = [
            text.replace('\n', "\r\n\r\n"),
            text.replace('\n', " \r"),
            text.to_uppercase(),
            text.to_lowercase(),
            format!("My level: the best\nby me\n\n{text}"),
        ];
        for changed in changed {
            assert_eq!(recognise(&changed), Some(Format::Level));
            assert_eq!(read_level(&changed), read_level(text));
        }
    }
}

#[test]
fn a_bad_level_is_told_the_cause_and_the_place() {
    let cases = [
        (STOOL.replace("w.w", "w.q"), "Line 7 cannot be read. \"q\" has no colour."),
        (STOOL.replace(".w.", ".w"), "Line 9 cannot be read. Its cells number 2"),
        (STOOL.replace("story", "tale"), "Line 3 cannot be read. \"tale\" is not a key."),
        (format!("{STOOL}floor:\n???\n??2\n???"), "not match the clue in row 2, column 3 of the floor"),
        (CLUES_ALONE.replace("2*", "3*"), "row 2, column 3 of the left wall cannot be met by a line of 3"),
        (
            CLUES_ALONE.replace("1 0 0 empty", "1 1 1 empty"),
            "no way to meet the one in row 1, column 2 of the right",
        ),
        (CLUES_ALONE.replace("1 0 0", "1 0 9"), "Line 12 cannot be read."),
        ("variety: counted\nlayer:\nX.\n.X\nlayer:\n.X\nX.".into(), "differ in 8 cells, such as (0, 0, 0)"),
        ("variety: counted\nlayer:\nX".into(), "won before the first move"),
        ("variety: counted\nlayer:\nX..........".into(), "at most 10 cells a side"),
        ("variety: glass\nstock: 2 0 0\nright:\nR\nleft:\nR\nfloor:\nR".into(), "exactly 2 of red"),
    ];
    for (text, wanted) in cases {
        assert!(refusal(&text).contains(wanted), "{}", refusal(&text));
    }
}
