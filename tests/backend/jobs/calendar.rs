//! Past days' jobs, and what a finished daily has to post.

use caper_tests::{
    TestApp,
    sample::{each, tamper},
};
use serde_json::{Value, json};

use super::{board, case_file, daily::set_hours_after_monday, rap_sheet, win_stage};

fn month(app: &TestApp, back: u16) -> Value {
    app.call("jobs.calendar", json!({ "offset": 0, "back": back }))
}

/// The job of a day of this month.
fn job_on(app: &TestApp, day: usize) -> Value {
    month(app, 0)["days"][day - 1]["job"].take()
}

fn begin_on(app: &TestApp, day: usize) -> Value {
    app.call("jobs.begin", job_on(app, day)["offer"].take())
}

#[test]
fn the_calendar_runs_from_the_first_daily_to_today() {
    let app = TestApp::new();
    set_hours_after_monday(&app, 5);
    let days = month(&app, 0)["days"].take();
    let offered = days.as_array().unwrap().iter().filter(|day| !day["job"].is_null());
    assert_eq!(
        (offered.count(), &days[30]["date"], &days[3]["isToday"]),
        (4, &json!("2027-01-31"), &json!(true))
    );
    let today = board(&app)["daily"].take();
    assert!(today["twist"].is_string());
    for field in ["offer", "title", "twist"] {
        assert_eq!(days[3]["job"][field], today[field]);
    }

    let december = month(&app, 1);
    assert_eq!(december["days"][20]["job"]["title"], "The Night Ferry Business");
    assert_eq!((&december["days"][30]["job"]["twist"], &december["isFirst"]), (&Value::Null, &json!(false)));
    let first = month(&app, u16::MAX);
    assert_eq!((&first["days"][0]["date"], &first["isFirst"]), (&json!("2025-01-01"), &json!(true)));
    for date in ["2027-01-04", "2027-01-05", "2024-12-31", "20270102", "soon"] {
        let refusal = app.fail("jobs.begin", json!({ "is": "past-daily", "date": date }));
        assert!(refusal.message.contains("from 2025-01-01 to yesterday"), "{date}");
    }
}

#[test]
fn a_day_that_is_played_late_counts_as_done_and_mends_no_streak() {
    let app = TestApp::new();
    set_hours_after_monday(&app, 24 + 1);
    let attempt = begin_on(&app, 4);
    assert_eq!(board(&app)["others"], json!([]));
    win_stage(&app, &attempt);
    assert_eq!((&job_on(&app, 4)["isUnderWay"], begin_on(&app, 4)), (&json!(true), attempt.clone()));
    let daily = app.finish_job(&attempt)["daily"].take();
    assert_eq!(
        [&daily["isLate"], &daily["isRepeat"], &daily["streak"]],
        [&json!(true), &json!(false), &json!(0)]
    );

    let (app, again) = (app.restart(), |app: &TestApp| app.call("jobs.again", attempt.clone()));
    set_hours_after_monday(&app, 24 + 2);
    let daily = case_file(&app, &again(&app))["daily"].take();
    assert_eq!([&daily["isLate"], &daily["isRepeat"]], [true, true]);
    assert_eq!(begin_on(&app, 4), attempt, "the result, and not the fresh go");
    let monday = job_on(&app, 4);
    assert_eq!([&monday["stars"][0], &monday["isLate"], &monday["isAssisted"]], [true, true, false]);
    let sheet = rap_sheet(&app);
    assert_eq!([&sheet["dailyJobs"], &sheet["bestStreak"], &month(&app, 0)["streak"]], [1, 0, 0]);
}

#[test]
fn a_daily_that_was_only_opened_is_late_once_it_has_left_the_board() {
    let app = TestApp::new();
    set_hours_after_monday(&app, 23);
    let opened = begin_on(&app, 4);
    set_hours_after_monday(&app, 24);
    assert_eq!(begin_on(&app, 4), opened);
    set_hours_after_monday(&app, 48);
    let late = begin_on(&app, 4);
    assert_eq!(begin_on(&app, 4), late);
    let is_late = [&opened, &late].map(|attempt| case_file(&app, attempt)["daily"].take());
    assert_eq!(each(&json!(is_late), "isLate"), json!([false, true]));
}

#[test]
fn a_stored_daily_keeps_its_twist_when_the_cards_are_reworded() {
    let app = TestApp::new();
    set_hours_after_monday(&app, 5);
    let (attempt, twist) = (begin_on(&app, 4), job_on(&app, 4)["twist"].take());
    tamper(&app, "UPDATE job_attempts SET plan = json_set(plan, '$.story.opening[2].text', 'Older words.')");
    set_hours_after_monday(&app, 24 + 5);
    let file = case_file(&app, &attempt);
    assert_eq!(file["story"]["opening"][2]["text"], "Older words.");
    assert_eq!([&file["daily"]["twist"], &board(&app)["others"][0]["twist"]], [&twist; 2]);
}
