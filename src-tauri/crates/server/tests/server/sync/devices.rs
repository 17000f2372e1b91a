//! What a player sees on two devices.

use std::sync::Arc;

use caper_tests::{
    TestApp,
    sample::{self, add_block, back_up, bring_back, close, each, rows, save_alias, trash},
};
use parking_lot::Mutex;
use serde_json::{Value, json};

use super::*;
use crate::support::TestServer;

fn current(app: &TestApp) -> Value {
    app.call("player.current", Value::Null)["name"].take()
}

fn living(app: &TestApp) -> Vec<Value> {
    let roster = app.call("alias.roster", Value::Null);
    roster
        .as_array()
        .unwrap()
        .iter()
        .filter(|card| card["deleted"] == false)
        .map(|card| card["name"].clone())
        .collect()
}

/// The bytes of each request and its answer, in one sync.
fn traffic(app: &TestApp) -> Vec<usize> {
    let sizes = Arc::new(Mutex::new(Vec::new()));
    let noted = sizes.clone();
    intercept(app, move |request| {
        let sent = request.body.as_ref().map_or(0, String::len);
        let (response, received) = fetch(request)?;
        noted.lock().push(sent + received);
        Ok(response)
    });
    sync([app]);
    mend(app);
    sizes.lock().clone()
}

#[test]
fn a_fresh_device_gets_everything_and_plays_as_the_account() {
    let (server, (phone, _)) = (TestServer::new(), sample::lived_in("Magpie"));
    sample::tamper(
        &phone,
        "INSERT INTO street_marks VALUES ('hackernews:1', 'follow', 'News', '{}', 1, NULL, '');
         INSERT INTO street_topics VALUES (1, 'hackernews:1', 'News', '{}')",
    );
    phone.call("online.join", json!({ "server": server.address }));
    phone.call("alias.switch", save_alias(&phone, "Crow"));
    let tablet = other_device(&phone);
    sync([&tablet, &phone]);
    assert_eq!(tablet.call("online.catchUp", Value::Null)["hasArrivals"], true);

    assert_eq!((current(&tablet), current(&phone)), (json!("Magpie"), json!("Crow")));
    assert_eq!(living(&tablet).len(), 2);
    let (theirs, ours) = (rows(phone.folder()), rows(tablet.folder()));
    for (table, rows) in &ours {
        match table.as_str() {
            "street_topics" => assert_eq!(rows.len(), 0),
            table if table == "profiles" || table.starts_with("online_") => {}
            table => assert_eq!(rows, &theirs[table], "{table}"),
        }
    }
    for app in [&tablet, &phone] {
        assert!(matches!(traffic(app)[..], [..200]), "a quiet sync is one small request");
        assert_eq!(app.call("online.catchUp", Value::Null)["hasArrivals"], false);
        assert!(status(app)["syncedAt"].is_i64() && status(app)["unsent"] == 0);
    }
    assert!(!String::from_utf8(back_up(&phone)).unwrap().contains("online_"));
}

/// `CAPER_SYNC_SIDE=64` with `--nocapture` gives the manual's figures.
#[test]
fn one_block_of_a_large_design_travels_as_a_patch() {
    let side = std::env::var("CAPER_SYNC_SIDE").map_or(24, |side| side.parse().unwrap());
    let server = TestServer::new();
    let phone = server.app("Ada");
    let tablet = other_device(&phone);
    sync([&phone, &tablet]);
    let design = import_large(&phone, "Tower", side);
    let bytes = |app| traffic(app).iter().sum::<usize>();
    let (whole, _) = (bytes(&phone), bytes(&tablet));
    let before = blocks(&phone, &design);

    build(&tablet, &design, [0, 0, 0]);
    let (up, down, quiet) = (bytes(&tablet), bytes(&phone), bytes(&phone));
    println!("{before} blocks: {whole} bytes whole; one block {up} up and {down} down; {quiet} when quiet");
    assert!(up.max(down) < 2000.min(whole / 10), "{whole} {up} {down}");
    let late = other_device(&phone);
    sync([&late]);
    assert_eq!([blocks(&phone, &design), blocks(&late, &design)], [before + 1; 2]);
}

#[test]
fn a_deletion_and_its_undoing_travel_and_an_edit_beats_a_deletion() {
    let server = TestServer::new();
    let phone = server.app("Ada");
    let (tablet, vase) = (other_device(&phone), create(&phone, "Vase"));
    sync([&phone, &tablet]);

    phone.call("forgery.delete", vase.clone());
    assert_eq!(status(&phone)["unsent"], 1);
    sync([&phone, &tablet]);
    assert_eq!((designs(&tablet).len(), each(&trash(&tablet), "title")), (0, json!(["Vase"])));
    bring_back(&tablet, &trash(&tablet)[0]);
    sync([&tablet, &phone]);
    assert_eq!(designs(&phone), ["Vase"]);

    for (count, [first, second]) in (1..).zip([[&phone, &tablet], [&tablet, &phone]]) {
        phone.call("forgery.delete", vase.clone());
        build(&tablet, &vase, [count, 0, 0]);
        sync([first, second, first]);
        assert_eq!([blocks(&phone, &vase), blocks(&tablet, &vase)], [count.into(); 2] as [u64; 2]);
    }
    assert_eq!(designs(&phone), ["Vase"]);
}

#[test]
fn work_that_is_open_is_left_alone_and_then_kept_twice() {
    let server = TestServer::new();
    let phone = server.app("Ada");
    let (tablet, vase) = (other_device(&phone), create(&phone, "Vase"));
    sync([&phone, &tablet]);

    let opened = tablet.call("forgery.open", vase.clone());
    tablet.call("alias.hold", json!(true));
    build(&phone, &vase, [0, 0, 0]);
    create(&phone, "Urn");
    let ada = phone.call("player.current", Value::Null)["id"].take();
    phone.call("alias.rename", json!({ "profile": ada, "name": "Lovelace" }));
    sync([&phone, &tablet]);
    assert_eq!((current(&tablet), status(&tablet)["unmerged"].take()), (json!("Ada"), json!(2)));
    assert_eq!(designs(&tablet), ["Urn", "Vase"]);

    add_block(&tablet, &opened, [1, 0, 0]);
    sync([&tablet, &phone]);
    add_block(&tablet, &opened, [2, 0, 0]);
    close(&tablet, &opened);
    tablet.call("alias.hold", json!(false));
    sync([&tablet, &phone]);
    for app in [&phone, &tablet] {
        assert_eq!(designs(app), ["Urn", "Vase", "Vase (other version)"]);
        assert_eq!((blocks(app, &vase), current(app)), (2, json!("Lovelace")));
    }
    assert_eq!(each(&status(&tablet)["keptTwice"], "title"), json!(["Vase"]));
    tablet.call("online.dismissKeptTwice", Value::Null);
    assert_eq!(status(&tablet)["keptTwice"], json!([]));
}

#[test]
fn an_open_game_and_an_open_museum_go_on_until_they_are_closed() {
    let server = TestServer::new();
    let phone = server.app("Ada");
    let (tablet, museum) = (other_device(&phone), phone.call("heist.create", json!({ "name": "Annex" })));
    sync([&phone, &tablet]);
    let game = tablet.play("shadow", json!({ "from": "campaign", "id": "cat-burglar" }));
    let editor = tablet.call("heist.open", museum.clone());

    phone.call("heist.delete", museum);
    save_alias(&phone, "Crow");
    phone.call("alias.delete", phone.call("player.current", Value::Null)["id"].take());
    sync([&phone, &tablet]);
    assert_eq!(add_block(&tablet, &game, [0, 0, 0])["unsaved"], Value::Null);
    assert_eq!(each(&tablet.call("heist.drafts", Value::Null), "name"), json!(["Annex"]));

    close(&tablet, &game);
    close(&tablet, &editor);
    sync([&tablet, &phone]);
    assert_eq!((current(&tablet), status(&tablet)["unmerged"].take()), (json!("Crow"), json!(0)));
    assert_eq!(rows(phone.folder())["draft_inputs"].len(), 1);
}

#[test]
fn a_device_always_has_an_alias_to_play_as() {
    let server = TestServer::new();
    let phone = server.app("Ada");
    let (tablet, ada) = (other_device(&phone), phone.call("player.current", Value::Null)["id"].take());
    sync([&phone, &tablet]);

    // The deletion reaches the server before the last change to the alias that takes over.
    let crow = save_alias(&phone, "Crow");
    phone.call("alias.delete", ada.clone());
    sync([&phone]);
    phone.call("alias.rename", json!({ "profile": crow, "name": "Rook" }));
    sync([&phone, &tablet]);
    assert_eq!((living(&tablet), current(&tablet)), (vec![json!("Rook")], json!("Rook")));

    phone.call("alias.restore", ada.clone());
    sync([&phone, &tablet]);
    assert_eq!((living(&tablet).len(), current(&tablet)), (2, json!("Rook")));

    phone.call("alias.delete", ada);
    tablet.call("alias.delete", crow);
    sync([&phone, &tablet, &phone]);
    assert_eq!([living(&phone), living(&tablet)], [[json!("Ada")], [json!("Ada")]]);
    assert_eq!(current(&phone), "Ada");
}
