//! Jobs made from a date or a topic.

use std::time::{Duration, UNIX_EPOCH};

use caper_tests::{TestApp, sample::each};
use serde_json::{Value, json};

use super::{board, case_file, next_level, progress, win_stage};

/// Monday, 4 January 2027, at midnight UTC.
const MONDAY: u64 = 1_799_020_800;

pub(super) fn set_hours_after_monday(app: &TestApp, hours: u64) {
    app.host.state().now = Some(UNIX_EPOCH + Duration::from_secs(MONDAY + hours * 3600));
}

#[test]
fn the_daily_job_follows_the_local_date_on_every_device() {
    let [tokyo, lima, next_day] = [(0, 9 * 60), (27, -5 * 60), (27, 0)].map(|(hours, offset)| {
        let app = TestApp::new();
        set_hours_after_monday(&app, hours);
        let board = app.call("jobs.board", json!(offset));
        let attempt = app.call("jobs.begin", board["daily"]["offer"].clone());
        (board["date"].clone(), case_file(&app, &attempt)["story"].take(), next_level(&app, &attempt))
    });
    assert_eq!(tokyo.0, "2027-01-04");
    assert_eq!(tokyo, lima);
    assert_ne!(tokyo.2, next_day.2);
}

#[test]
fn a_streak_grows_by_the_day_and_a_missed_day_cannot_be_made_up() {
    let app = TestApp::new();
    for day in 0..2 {
        set_hours_after_monday(&app, day * 24 + 12);
        assert_eq!(board(&app)["streak"], day);
        app.finish_job(&app.call("jobs.begin", board(&app)["daily"]["offer"].clone()));
        assert_eq!(board(&app)["streak"], day + 1);
    }
    set_hours_after_monday(&app, 3 * 24 + 13);
    assert_eq!(board(&app)["streak"], 0);
    assert!(
        app.fail("jobs.begin", json!({ "is": "daily", "date": "2027-01-06" })).message.contains("is off")
    );
    assert_eq!(app.call("jobs.rapSheet", Value::Null)["bestStreak"], 2);
}

#[test]
fn a_daily_under_way_can_be_finished_on_a_later_day_and_counts_for_its_own() {
    let app = TestApp::new();
    set_hours_after_monday(&app, 23);
    let monday = board(&app)["daily"].take();
    let attempt = app.call("jobs.begin", monday["offer"].clone());
    win_stage(&app, &attempt);
    assert_eq!(board(&app)["others"], json!([]));

    let app = app.restart();
    for hours in [5 * 24, 24] {
        set_hours_after_monday(&app, hours);
        let board = board(&app);
        assert_eq!(board["daily"]["stagesWon"], Value::Null);
        let left = ["title", "date", "stagesWon"].map(|field| each(&board["others"], field));
        assert_eq!(left, [json!([monday["title"]]), json!(["2027-01-04"]), json!([1])]);
        for card in [&board["others"][0], &monday] {
            assert_eq!(app.call("jobs.begin", card["offer"].clone()), attempt);
        }
    }
    app.finish_job(&attempt);
    let board = board(&app);
    assert_eq!((&board["others"], &board["streak"]), (&json!([]), &json!(1)));
    assert_eq!(board["daily"]["stars"][0], false);
    assert_eq!(progress(&app, "firstOffence"), 1);
}

#[test]
fn a_daily_that_was_only_opened_waits_for_one_day() {
    let app = TestApp::new();
    set_hours_after_monday(&app, 23);
    app.call("jobs.begin", board(&app)["daily"]["offer"].clone());
    for (hours, left) in [(24, json!(["2027-01-04"])), (48, json!([]))] {
        set_hours_after_monday(&app, hours);
        assert_eq!(each(&board(&app)["others"], "date"), left);
    }
}

#[test]
fn a_journey_west_loses_neither_a_begun_daily_nor_the_streak() {
    let app = TestApp::new();
    set_hours_after_monday(&app, 0);
    let [tokyo, lima] = [9 * 60, -5 * 60].map(|offset| json!(offset));
    let attempt = app.call("jobs.begin", app.call("jobs.board", tokyo)["daily"]["offer"].take());
    win_stage(&app, &attempt);

    let board = app.call("jobs.board", lima.clone());
    assert_eq!((&board["date"], &board["others"][0]["date"]), (&json!("2027-01-03"), &json!("2027-01-04")));
    app.finish_job(&attempt);
    assert_eq!(app.call("jobs.board", lima)["streak"], 1);
}

#[test]
fn a_topics_job_depends_on_its_id_and_not_on_its_title() {
    let begin =
        |app: &TestApp, id, title| app.call("jobs.begin", json!({ "is": "topic", "id": id, "title": title }));
    let (here, there) = (TestApp::new(), TestApp::new());
    let attempt = begin(&here, "feed:1", "<b>Robbed</b>\n'; --");
    assert_eq!(begin(&here, "feed:1", "Retitled"), attempt);
    assert_eq!(board(&here)["others"][0]["title"], "<b>Robbed</b> '; --");
    assert_eq!(next_level(&here, &attempt), next_level(&there, &begin(&there, "feed:1", "Other")));
    assert_ne!(next_level(&here, &attempt), next_level(&here, &begin(&here, "feed:2", "Other")));
}
