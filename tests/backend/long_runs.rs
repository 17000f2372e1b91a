//! The limit of two hours on a real-time run.

use caper_backend::FailureCode;
use caper_rules::{
    game::{Game, Solved},
    run::{Play, Run, Timed},
    safe::{Safe, SafeInput},
};
use caper_tests::{TestApp, sample::back_up};
use serde_json::{Value, json};

const LAST_TICK: u32 = 2 * 60 * 60 * 60;

fn first_safe() -> Value {
    json!({ "from": "campaign", "id": Safe::campaign()[0].levels[0].id })
}

/// A win on the first safe that starts with `fidgeting`, and makes all its real moves at the last tick.
fn last_moment_win(fidgeting: impl Iterator<Item = Timed<SafeInput>>) -> Run<SafeInput> {
    let Ok(Solved::Run(win)) = Safe::solve(&Safe::campaign()[0].levels[0].level, &|| false) else { panic!() };
    let moves = win.inputs.into_iter().map(|timed| Timed { tick: LAST_TICK, ..timed });
    Run::new(fidgeting.chain(moves).collect(), LAST_TICK)
}

fn file_of(run: &Run<SafeInput>) -> String {
    let level = json!(Safe::campaign()[0].levels[0].level);
    let run = serde_json::to_string(run).unwrap();
    format!(r#"{{"format":"caper","version":1,"kind":"safe-run","level":{level},"rules":1,"run":{run}}}"#)
}

#[test]
fn live_play_ends_past_the_last_tick_and_says_why() {
    let app = TestApp::new();
    let opened = app.play("safe", first_safe());
    let turn = json!({ "do": "input", "input": { "turn": 10 } });
    let last = app.act(&opened, LAST_TICK, turn.clone());
    assert_eq!((&last["isOver"], &last["view"]["dial"]), (&json!(false), &json!(10)));

    let late = app.act(&opened, LAST_TICK + 1, turn);
    assert_eq!((&late["status"]["is"], &late["isOutOfTime"]), (&json!("lost"), &json!(true)));
    assert_eq!((&late["tick"], &late["view"]), (&json!(LAST_TICK), &last["view"]));

    let again = app.act(&opened, 0, json!({ "do": "restart" }));
    assert_eq!((&again["isOver"], &again["isOutOfTime"]), (&json!(false), &Value::Null));
}

#[test]
fn a_rewind_brings_a_heist_back_from_the_limit() {
    let app = TestApp::new();
    let level = app.import("empty.txt", "#####\n#S*E#\n#####\n").unwrap()["level"].take();
    let opened = app.play("heist", level);
    assert_eq!(app.follow(&opened, &json!({ "inputs": [], "ticks": 30_000 }))["isOutOfTime"], true);
    let back = app.act(&opened, 0, json!({ "do": "rewind", "to": 100 }));
    assert_eq!((&back["status"]["is"], &back["tick"]), (&json!("playing"), &json!(100)));
}

#[test]
fn a_run_that_states_more_is_refused_by_its_limit() {
    let app = TestApp::new();
    let (mut late_end, mut late_move) = (last_moment_win([].into_iter()), last_moment_win([].into_iter()));
    late_end.ticks += 1;
    late_move.inputs.last_mut().unwrap().tick += 1;
    for run in [late_end, late_move] {
        let failure = app.pick("run", file_of(&run)).unwrap_err();
        assert!(failure.code == FailureCode::TooLarge && failure.message.contains("2 hours"), "{failure}");
        assert!(Play::<Safe>::replay(&Safe::campaign()[0].levels[0].level, &run).is_err());
    }
}

#[test]
fn a_win_at_the_last_tick_is_kept_and_can_be_watched() {
    let app = TestApp::new();
    let win =
        app.follow(&app.play("safe", first_safe()), &json!(last_moment_win([].into_iter())))["win"].take();
    assert_eq!(win["millis"], 7_200_000);
    let replay = app.call("play.open", json!({ "to": "watch", "run": win["run"] }));
    assert_eq!(app.follow(&replay, &json!({ "inputs": [], "ticks": LAST_TICK + 9 }))["status"]["is"], "won");
}

#[test]
fn two_hours_of_turning_go_through_a_file_and_a_backup() {
    let fidgeting =
        (0..LAST_TICK).map(|tick| Timed { tick, input: SafeInput::Turn([1, -1][tick as usize % 2]) });
    let run = last_moment_win(fidgeting);
    let app = TestApp::new();
    let pending = app.pick("run", file_of(&run)).unwrap();
    assert!(app.export(&pending, "json").len() > 14_000_000);
    app.call("files.keep", pending["ticket"].clone());
    assert_eq!(TestApp::new().pick("backup", back_up(&app)).unwrap()["warnings"], json!([]));
}
