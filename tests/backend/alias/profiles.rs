//! Several aliases on one device.

use std::time::{Duration, SystemTime};

use caper_tests::sample;

use super::*;

/// The roster, with the current player starred and the deleted in brackets.
fn line_up(app: &TestApp) -> Vec<String> {
    let label = |card: &Value| match (
        card["name"].as_str().unwrap(),
        card["current"] == true,
        card["deleted"] == true,
    ) {
        (name, true, _) => format!("*{name}"),
        (name, _, true) => format!("({name})"),
        (name, ..) => name.to_owned(),
    };
    app.call("alias.roster", Value::Null).as_array().unwrap().iter().map(label).collect()
}

#[test]
fn the_first_alias_goes_to_the_first_player_and_later_ones_wait_their_turn() {
    let app = TestApp::new();
    let stranger = current(&app)["id"].clone();
    assert_eq!(app.call("alias.open", Value::Null), Value::Null);
    assert_eq!(save(&app, &alias("Magpie")), stranger);
    let fox = save(&app, &alias("Fox"));
    assert_eq!(line_up(&app), ["*Magpie", "Fox"]);

    app.call("alias.switch", fox);
    app.host.state().now = Some(SystemTime::UNIX_EPOCH);
    let app = app.restart();
    assert_eq!(line_up(&app), ["Magpie", "*Fox"]);
    app.call("alias.switch", stranger);
    assert_eq!(line_up(&app), ["*Magpie", "Fox"], "also with the clock set back");
}

#[test]
fn a_name_can_be_in_any_script() {
    let app = TestApp::new();
    let profile = save(&app, &alias("Magpie"));
    for name in ["Ἑρμῆς", "علي بابا", "چیره\u{200c}دست", "चोर", "🐈\u{200d}⬛", "<b>O'Hara</b>; --"]
    {
        app.call("alias.rename", json!({ "profile": profile, "name": format!("  {name}\n") }));
        assert_eq!(current(&app)["name"], name);
    }
}

#[test]
fn a_duplicate_has_the_same_face_and_a_life_of_its_own() {
    let app = TestApp::new();
    let first = save(&app, &alias("Magpie"));
    let copy = app.call("alias.duplicate", json!({ "profile": first, "name": "Magpie II" }));
    let face = app.call("alias.open", first.clone());
    app.call(
        "alias.save",
        json!({ "profile": first, "alias": { "name": "Nobody", "layers": [], "ink": [] } }),
    );
    let copied = app.call("alias.open", copy);
    assert_eq!((&copied["layers"], &copied["ink"]), (&face["layers"], &face["ink"]));
    assert_eq!(line_up(&app), ["*Nobody", "Magpie II"]);
}

#[test]
fn progress_belongs_to_one_alias_and_returns_with_it() {
    let (app, _) = sample::lived_in("Magpie");
    let progress = || app.call("play.progress", Value::Null);
    let (magpie, earned) = (current(&app)["id"].clone(), progress());
    let fresh = TestApp::new().call("play.progress", Value::Null);
    assert_ne!(earned, fresh);

    app.call("alias.switch", app.call("alias.duplicate", json!({ "profile": magpie, "name": "Fox" })));
    assert_eq!(progress(), fresh);
    for command in ["alias.delete", "alias.restore", "alias.switch"] {
        app.call(command, magpie.clone());
    }
    assert_eq!(progress(), earned);
}

#[test]
fn a_deleted_alias_can_be_restored_whatever_the_clock_says() {
    let app = TestApp::new();
    let magpie = save(&app, &alias("Magpie"));
    let fox = save(&app, &alias("Fox"));
    let later = |app: TestApp, days: u64| {
        app.host.state().now = Some(SystemTime::now() + Duration::from_secs(days * 24 * 3600));
        app.restart()
    };

    app.call("alias.delete", magpie.clone());
    assert!(app.fail("alias.delete", fox).message.contains("only alias"));
    app.fail("alias.switch", magpie.clone());
    let app = later(app, 9000);
    assert_eq!(line_up(&app), ["(Magpie)", "*Fox"]);
    app.call("alias.restore", magpie.clone());
    assert_eq!(line_up(&app), ["Magpie", "*Fox"], "it does not take over");

    app.call("alias.switch", magpie.clone());
    app.call("alias.restore", magpie.clone());
    assert_eq!(line_up(&app), ["*Magpie", "Fox"], "nor does a second restoring unseat it");
    app.call("alias.delete", magpie);
    sample::bring_back(&app, &sample::trash(&app)[0]);
    assert_eq!(line_up(&app), ["Magpie", "*Fox"], "nor does it take over from the list");
}

#[test]
fn gear_is_locked_by_the_rank_of_the_alias_that_would_wear_it() {
    let app = TestApp::new();
    for game in ["safe", "bomb"] {
        for card in app.call("play.levels", json!(game))["chapters"][0]["levels"].as_array().unwrap() {
            app.win(&json!({ "to": "play", "game": game, "level": card["level"] }));
        }
    }
    let open_to = |wearer: Value| {
        app.call("alias.gear", wearer).as_array().unwrap().iter().filter(|it| it["locked"] == false).count()
    };
    let rank = current(&app)["rank"].as_u64().unwrap() as usize;
    assert!(rank > 0);
    let (at_first, earned) = (12, 12 + 2 * rank);
    assert_eq!(open_to(json!({ "profile": null })), earned, "the first alias takes the player's progress");

    let (magpie, fox) = (save(&app, &alias("Magpie")), save(&app, &alias("Fox")));
    assert_eq!(open_to(Value::Null), earned);
    assert_eq!(open_to(json!({ "profile": null })), at_first);
    assert_eq!(open_to(json!({ "profile": fox })), at_first);
    app.call("alias.switch", fox);
    assert_eq!(open_to(json!({ "profile": magpie })), earned);
}

#[test]
fn a_new_alias_does_not_take_over_a_faceless_player_who_stands_among_others() {
    let (app, other) = (TestApp::new(), TestApp::new());
    app.win(&json!({ "to": "play", "game": "safe", "level": { "from": "campaign", "id": "petty-cash" } }));
    let earned = app.call("play.progress", Value::Null);
    save(&other, &alias("Magpie"));
    app.import("backup", sample::back_up(&other)).unwrap();

    let (stranger, fox) = (current(&app)["id"].clone(), save(&app, &alias("Fox")));
    app.call("alias.switch", fox);
    assert_eq!(app.call("play.progress", Value::Null), other.call("play.progress", Value::Null));
    app.call("alias.switch", stranger);
    assert_eq!(
        (app.call("play.progress", Value::Null), &current(&app)["name"]),
        (earned, &json!("The Stranger"))
    );
}
