//! The Safe, played by bots and through the protocol.

mod bots;
mod varieties;

use caper_rules::{
    game::{Game, Status},
    rng::Rng,
    safe::Safe,
};
use caper_tests::TestApp;
use serde_json::json;

use crate::fairness;

#[test]
fn a_bot_at_human_speed_opens_every_lock() {
    fairness::wins_every_level(bots::fair);
}

#[test]
fn a_slow_newcomer_opens_the_first_safe_within_a_minute() {
    for seed in 0..20 {
        let status = bots::newcomer(&Safe::campaign()[0].levels[0].level, &mut Rng::new(seed)).status();
        assert!(matches!(status, Status::Won(score) if score.measure < 60_000), "{status:?}");
    }
}

#[test]
fn guessing_almost_never_opens_one() {
    fairness::almost_never_wins(bots::random);
}

#[test]
fn the_result_is_the_same_at_30_60_and_120_frames_a_second() {
    fairness::ignores_the_frame_rate(bots::fair);
}

#[test]
fn nothing_sent_to_the_page_depends_on_a_gate_until_its_wheel_comes_near() {
    // Carries both wheels to 15, then the second all the way round, and tries the handle.
    let mut inputs = [vec![json!({ "turn": 50 }); 3], vec![json!({ "turn": -50 }); 40]].concat();
    inputs.push(json!("pull"));
    for aid in ["cutaway", "stethoscope", "graph"] {
        let sent = |first: &str| {
            fairness::transcript("safe", &format!("aid: {aid}\nwheel: {first}\nwheel: 50"), &inputs)
        };
        assert_eq!(sent("40 70"), sent("83"), "{aid}");
        assert_ne!(sent("40 70"), sent("15"), "{aid}");

        let untouched =
            |wheels: &str| fairness::transcript("safe", &format!("aid: {aid}\n{wheels}"), &inputs[..2]);
        assert_eq!(untouched("wheel: 31\nwheel: 64"), untouched("wheel: 77\nwheel: 28"), "{aid}");
    }
}

#[test]
fn a_text_level_is_imported_or_refused_with_its_cause() {
    let app = TestApp::new();
    app.import("x.txt", "\u{feff}Title: Mine\r\n\r\nWHEEL: 12\rWheel : 80, 40\r\n").unwrap();
    let card = &app.call("play.levels", json!("safe"))["own"][0];
    assert_eq!(
        (&card["title"], &card["preview"]),
        (&json!("Mine"), &json!({ "wheels": 2, "aid": "cutaway", "loot": "cash" }))
    );
    assert!(app.import("x.txt", "wheel: 12").unwrap_err().to_string().contains("2 to 4 wheels"));
}
