//! What wins are worth: stars in the rooms, notoriety and achievements.

use caper_tests::{
    TestApp,
    sample::{back_up, each, save_alias, trash},
};
use serde_json::{Value, json};

use super::{begin_first, begin_short, case_file, progress, rap_sheet, win_sloppily, win_stage};

#[test]
fn a_perfect_first_job_earns_every_star_of_its_stages() {
    let app = TestApp::new();
    let file = app.finish_job(&begin_first(&app));
    assert_eq!(each(&file["stages"], "edge"), json!(["even", "ahead", "ahead"]));
    assert_eq!(rap_sheet(&app)["notoriety"], 9 + 2 * 3);

    let restored = TestApp::new();
    restored.import("backup", back_up(&app)).unwrap();
    let player = app.call("player.current", Value::Null)["id"].take();
    restored.call("alias.switch", player);
    for app in [app, restored] {
        let card = app.call("play.levels", json!("safe"))["chapters"][0]["levels"][0].take();
        assert_eq!(card["stars"], json!([true, true, true]));
        assert_eq!(app.play("safe", card["level"].clone())["about"]["stars"], card["stars"]);
    }
}

#[test]
fn an_eased_stage_and_a_tightened_one_count_once_for_the_same_level() {
    let app = TestApp::new();
    let attempt = begin_short(&app);
    win_sloppily(&app, &attempt);
    app.finish_job(&attempt);
    let bombs = || (rap_sheet(&app)["games"][4]["stars"].take(), progress(&app, "steadyHand"));
    assert_eq!(bombs(), (json!(1 + 3), json!(2)));

    let again = app.call("jobs.again", attempt);
    win_stage(&app, &again);
    let eased = app.call("play.open", case_file(&app, &again)["play"].take());
    assert_eq!(eased["about"]["stars"], json!([true, true, true]));
    app.finish_job(&again);
    assert_eq!(bombs(), (json!(3 + 3), json!(2)));
    assert_eq!(progress(&app, "offTheMap"), 0);
}

#[test]
fn achievements_count_wins_outside_the_campaigns() {
    let app = TestApp::new();
    let job = "title: Three Safes\nprize: owl\nstage: safe 1\nstage: safe 2\nstage: safe petty-cash\n";
    app.finish_job(&app.import("job.txt", job).unwrap()["id"]);
    let level = json!({ "from": "endless", "seed": "7", "difficulty": 1 });
    app.win(&json!({ "to": "play", "game": "safe", "level": level }));

    let achievements =
        ["firstOffence", "repeatOffender", "goodListener", "boxman", "offTheMap", "risingStar"];
    assert_eq!(achievements.map(|id| progress(&app, id)), [1, 0, 4, 4, 3, 12]);
    assert_eq!(rap_sheet(&app)["notoriety"], 3, "only the campaign's safe");
}

#[test]
fn aliases_of_one_name_are_listed_with_their_own_rank_and_stars() {
    let app = TestApp::new();
    let [veteran, novice] = ["Magpie"; 2].map(|name| save_alias(&app, name));
    app.finish_job(&begin_first(&app));
    let bounty = rap_sheet(&app)["bounty"].take();
    app.call("alias.switch", novice);

    let roster = app.call("alias.roster", Value::Null);
    let columns = ["rank", "stars", "bounty"].map(|field| each(&roster, field));
    assert_eq!(columns, [json!([1, 0]), json!([9, 0]), json!([bounty, 50])]);

    let level =
        app.play("pickpocket", json!({ "from": "campaign", "id": "first-dip" }))["about"]["digest"].take();
    let namesakes = || app.call("play.records", level.clone())["namesakes"].take();
    let reputation = json!({ "rank": 1, "stars": 9, "bounty": bounty });
    assert_eq!(namesakes(), json!({ veteran.as_str().unwrap(): reputation }));
    app.call("alias.delete", veteran);
    assert_eq!(namesakes(), json!({}));
    assert_eq!(trash(&app)[0]["picture"]["reputation"], reputation);
}
