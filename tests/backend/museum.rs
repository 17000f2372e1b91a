//! The Little Museum, as the page drives it.

use caper_rules::{
    game::Difficulty,
    jobs::{self, Prize},
};
use caper_tests::{
    TestApp,
    sample::{add_block, back_up, close, each, rows, save_alias, tamper},
};
use serde_json::{Value, json};

use crate::forgery::STOOL;

/// The jobs whose treasures have a flag set.
fn flagged(app: &TestApp, flag: &str) -> Value {
    let treasures = app.call("museum.treasures", Value::Null);
    treasures.as_array().unwrap().iter().filter(|it| it[flag] == true).map(|it| it["job"].clone()).collect()
}

fn build(app: &TestApp, piece: &Value, cell: [u8; 3]) {
    let opened = app.call("forgery.open", piece["id"].clone());
    add_block(app, &opened, cell);
    close(app, &opened);
}

fn sculpt(app: &TestApp, name: &str) -> Value {
    let id = app.call("forgery.create", json!({ "name": name, "size": [32, 32, 32] }));
    let piece = json!({ "kind": "design", "id": id });
    build(app, &piece, [0, 0, 0]);
    piece
}

fn put(plinth: u8, piece: &Value, turns: u8) -> Value {
    json!({ "plinth": plinth, "placing": { "piece": piece, "turns": turns } })
}

/// The plinth, name and turns of each exhibit.
fn on_show(app: &TestApp) -> Value {
    let plinths = app.call("museum.plinths", Value::Null);
    let exhibits = plinths.as_array().unwrap().iter().enumerate().filter(|(_, it)| it.is_object());
    exhibits.map(|(plinth, it)| json!([plinth, it["piece"]["name"], it["turns"]])).collect()
}

fn stored(app: &TestApp, kind: &str) -> Value {
    app.call("museum.storeroom", json!({ "kind": kind, "from": 0 }))["pieces"].take()
}

fn merge(into: &TestApp, from: &TestApp) {
    into.import("backup", back_up(from)).unwrap();
}

#[test]
fn the_campaign_brings_the_prizes_back_in_their_order_and_seeds_keep_to_the_first_twelve() {
    let prizes = Vec::from_iter(jobs::campaign().iter().map(|(_, job)| job.story.prize));
    assert!(Prize::ALL.starts_with(&prizes), "the comic's wall and the museum's rooms rely on the order");
    for seed in 0..200 {
        let job = jobs::improvise(&seed.to_string(), Difficulty::try_from(1).unwrap());
        assert!(Prize::ALL[..12].contains(&job.story.prize));
    }
}

#[test]
fn a_finished_job_fills_its_hook_for_its_alias_and_is_news_until_seen() {
    let (app, first) = (TestApp::new(), json!(["the-tin-crown"]));
    save_alias(&app, "Weasel");
    let attempt = app.call("jobs.begin", json!({ "is": "campaign", "id": first[0] }));
    app.call("museum.see", first.clone());
    assert_eq!(flagged(&app, "isBack"), json!([]));

    app.finish_job(&attempt);
    app.call("jobs.again", attempt);
    let before = rows(app.folder());
    assert_eq!([flagged(&app, "isBack"), flagged(&app, "isNew")], [first.clone(), first.clone()]);
    assert_eq!(rows(app.folder()), before, "looking changes nothing");

    app.call("museum.see", first.clone());
    let other = TestApp::new();
    merge(&other, &app);
    assert_eq!([flagged(&other, "isBack"), flagged(&other, "isNew")], [first, json!([])]);
    app.call("alias.switch", save_alias(&app, "Crow"));
    assert_eq!(flagged(&app, "isBack"), json!([]));
}

#[test]
fn a_plinth_follows_its_design_through_a_new_name_an_edit_and_a_deletion() {
    let app = TestApp::new();
    let (owl, cat) = (sculpt(&app, "Owl"), sculpt(&app, "Cat"));
    app.call("museum.arrange", json!([put(0, &owl, 0), put(1, &cat, 0)]));
    app.call("museum.arrange", json!([put(4, &owl, 3)]));
    app.call("forgery.rename", json!({ "id": owl["id"], "name": "Hawk" }));
    build(&app, &owl, [31, 31, 31]);
    let app = app.restart();
    assert_eq!(on_show(&app), json!([[1, "Cat", 0], [4, "Hawk", 3]]));
    assert_eq!(app.call("museum.plinths", Value::Null)[4]["piece"]["thumbnail"]["size"], json!([16, 16, 16]));

    app.call("forgery.delete", owl["id"].clone());
    assert_eq!(
        (on_show(&app), each(&stored(&app, "design"), "name")),
        (json!([[1, "Cat", 0]]), json!(["Cat"]))
    );
    app.call("forgery.restore", owl["id"].clone());
    assert_eq!(on_show(&app)[1], json!([4, "Hawk", 3]));
}

#[test]
fn a_bad_arrangement_is_refused_whole_and_a_bad_row_is_an_empty_plinth() {
    let app = TestApp::new();
    let (owl, nothing) = (sculpt(&app, "Owl"), json!({ "kind": "build", "id": "none" }));
    for (change, why) in [
        (put(10, &owl, 0), "10 plinths"),
        (put(1, &owl, 4), "quarter turns"),
        (put(1, &nothing, 0), "storeroom"),
    ] {
        assert!(app.fail("museum.arrange", json!([put(0, &owl, 0), change])).message.contains(why));
    }
    assert_eq!(on_show(&app), json!([]));
    app.call("museum.arrange", json!([put(0, &owl, 0)]));
    for damage in ["number = 99", "number = 0, placing = '['"] {
        tamper(&app, &format!("UPDATE museum_plinths SET {damage}"));
        assert_eq!(on_show(&app), json!([]));
    }
}

#[test]
fn only_the_alias_that_won_a_figure_or_a_build_can_show_it() {
    let app = TestApp::new();
    save_alias(&app, "Weasel");
    let levels =
        [STOOL, "2 2\nX.\nXX\n\n.X\nXX\n"].map(|text| app.import("Mine.txt", text).unwrap()["level"].take());
    assert_eq!(stored(&app, "figure"), json!([]));
    let figure = json!({ "kind": "figure", "id": levels[0]["digest"] });
    app.fail("museum.arrange", json!([put(0, &figure, 0)]));

    for level in levels {
        app.win(&json!({ "to": "play", "game": "shadow", "level": level }));
    }
    assert_eq!(each(&stored(&app, "figure"), "id"), json!([figure]));
    let won = stored(&app, "build")[0]["id"].take();
    app.call("museum.arrange", json!([put(0, &figure, 0), put(1, &won, 0)]));
    assert_eq!(on_show(&app), json!([[0, "Stool", 0], [1, "Mine", 0]]));

    app.call("alias.switch", save_alias(&app, "Crow"));
    assert_eq!([on_show(&app), stored(&app, "figure")], [json!([]), json!([])]);
    for piece in [figure, won] {
        app.fail("museum.arrange", json!([put(0, &piece, 0)]));
    }
}

#[test]
fn the_storeroom_comes_in_pages_without_the_empty_designs() {
    let app = TestApp::new();
    for number in 0..13 {
        sculpt(&app, &number.to_string());
    }
    app.call("forgery.create", json!({ "name": "Empty", "size": [3, 3, 3] }));
    let page = |from: &Value| app.call("museum.storeroom", json!({ "kind": "design", "from": from }));
    let first = page(&json!(0));
    let last = page(&first["next"]);
    assert_eq!(first["pieces"][0]["name"], "12");
    assert_eq!((each(&last["pieces"], "name"), &last["next"]), (json!(["0"]), &Value::Null));
}

#[test]
fn two_devices_end_with_one_arrangement_and_an_old_backup_undoes_none_of_it() {
    let (phone, tablet) = (TestApp::new(), TestApp::new());
    let [owl, cat, fox, hen] = ["Owl", "Cat", "Fox", "Hen"].map(|name| sculpt(&phone, name));
    phone.call("museum.arrange", json!([put(0, &owl, 0)]));
    let old = back_up(&phone);
    merge(&tablet, &phone);

    phone.call("museum.arrange", json!([{ "plinth": 0, "placing": null }, put(1, &owl, 1), put(9, &fox, 0)]));
    tablet.call("museum.arrange", json!([put(2, &cat, 2), put(5, &owl, 0), put(9, &hen, 0)]));
    merge(&phone, &tablet);
    merge(&tablet, &phone);
    phone.import("backup", old).unwrap();
    let shown = on_show(&phone);
    assert_eq!(shown, on_show(&tablet));
    assert_eq!(
        [&shown[0], &shown[1], &shown[2][0]],
        [&json!([1, "Owl", 1]), &json!([2, "Cat", 2]), &json!(9)]
    );
}
