//! The Bomb, played by bots and through the protocol.

mod bots;

use serde_json::json;

use crate::fairness;

#[test]
fn a_bot_at_human_speed_defuses_every_bomb() {
    fairness::wins_every_level(bots::fair);
}

#[test]
fn guessing_almost_never_defuses_one() {
    fairness::almost_never_wins(bots::random);
}

#[test]
fn the_result_is_the_same_at_30_60_and_120_frames_a_second() {
    fairness::ignores_the_frame_rate(bots::fair);
}

#[test]
fn only_the_clues_tell_the_page_about_the_order() {
    let sent = |first: &str, last: &str| {
        let text = format!(
            "wire: red plain 1 2\nwire: blue lined 2 1\nwire: green dotted 3 4\nwire: pink banded 4 3
             clue: first {first}\nclue: in-order green pink {last}"
        );
        fairness::transcript("bomb", &text, &[json!({ "cut": 2 }), json!({ "swipe": [[0, 9], [640, 9]] })])
    };
    let clues = |first: &str, last: &str| {
        let colour = |name| json!({ "colour": name });
        let in_order =
            json!({ "rule": "in-order", "wires": [colour("green"), colour("pink"), colour(last)] });
        json!([{ "rule": "first", "wires": [colour(first)] }, in_order]).to_string()
    };
    assert_ne!(sent("red", "blue"), sent("blue", "red"));
    assert_eq!(
        sent("red", "blue").replace(&clues("red", "blue"), ""),
        sent("blue", "red").replace(&clues("blue", "red"), "")
    );
}
