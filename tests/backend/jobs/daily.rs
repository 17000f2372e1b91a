//! Jobs made from a date or a topic.

use std::time::{Duration, UNIX_EPOCH};

use caper_tests::TestApp;
use serde_json::{Value, json};

use super::{board, case_file, next_level};

/// Monday, 4 January 2027, at midnight UTC.
const MONDAY: u64 = 1_799_020_800;

fn set_hours_after_monday(app: &TestApp, hours: u64) {
    app.host.desk().now = Some(UNIX_EPOCH + Duration::from_secs(MONDAY + hours * 3600));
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
