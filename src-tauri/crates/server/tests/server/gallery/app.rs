use caper_rules::game::GameId;
use caper_tests::{TestApp, sample};
use serde_json::{Value, json};

use super::{card, design, file, level, titles, upload};
use crate::support::TestServer;

/// Gives the app a safe of its own. Returns the way to play it, and a ticket for it.
fn own_safe(app: &TestApp) -> (Value, Value) {
    let kept = app.import("", file(&level(GameId::Safe, "Vault", 1))).unwrap();
    let source = json!({ "to": "play", "game": "safe", "level": kept["level"] });
    let ticket = app.call("play.shareLevel", source.clone())["ticket"].clone();
    (source, ticket)
}

fn id_of(item: &str) -> &str {
    item.trim_start_matches("/v1/items/")
}

#[test]
fn offline_work_goes_later_and_once() {
    let mut server = TestServer::new();
    let (app, bo) = (server.app("Ada"), server.join("Bo"));
    let (liked, doomed) = (upload(&bo, design("Bust", 1)), upload(&bo, design("Doomed", 2)));
    let (source, ticket) = own_safe(&app);
    let publish = json!({ "ticket": ticket, "isListed": true });
    assert!(app.fail("gallery.publish", publish.clone()).message.contains("Win"));
    app.win(&source);
    bo.delete(&doomed).ok();

    server.stop();
    for (item, is_liked) in [(&doomed, true), (&liked, true), (&liked, false), (&liked, true)] {
        app.call("gallery.like", json!({ "id": id_of(item), "title": "It", "isLiked": is_liked }));
        app.call("gallery.publish", publish.clone());
    }
    app.fail("outbox.send", Value::Null);
    let app = app.restart();
    assert_eq!(
        sample::each(&app.call("outbox.list", Value::Null), "task"),
        json!(["like", "like", "publish"])
    );

    server.start();
    assert_eq!(app.call("gallery.card", json!(id_of(&liked)))["likes"], 1);
    for _ in 0..2 {
        assert_eq!(app.call("online.catchUp", Value::Null)["failure"], Value::Null);
    }
    assert_eq!(titles(&bo, "kind=level"), ["Vault"]);
    assert_eq!(card(&bo, &liked)["likes"], 1);
    let outcomes = sample::each(&app.call("outbox.list", Value::Null), "outcome");
    assert_eq!(sample::each(&outcomes, "is"), json!(["refused", "published"]));

    // Its win goes with it when it is taken down, and so must be sent again.
    app.call("gallery.takeDown", outcomes[1]["item"].clone());
    app.call("gallery.publish", json!({ "ticket": own_safe(&app).1, "isListed": true }));
    app.call("outbox.send", Value::Null);
    assert_eq!(titles(&bo, "kind=level"), ["Vault"]);
}

#[test]
fn what_waits_never_goes_to_another_server() {
    let (first, second) = (TestServer::new(), TestServer::new());
    let app = first.app("Ada");
    let (source, ticket) = own_safe(&app);
    app.win(&source);
    app.call("gallery.publish", json!({ "ticket": ticket, "isListed": true }));
    app.call("online.leave", Value::Null);
    app.call("online.join", json!({ "server": second.address }));
    app.call("online.catchUp", Value::Null);
    assert!(titles(&second.stranger(), "").is_empty());
}

#[test]
fn a_level_whose_win_cannot_follow_is_not_called_published() {
    let server = TestServer::new();
    let app = server.app("Ada");
    let (source, ticket) = own_safe(&app);
    app.win(&source);
    app.call("gallery.publish", json!({ "ticket": ticket, "isListed": true }));
    sample::tamper(&app, "DELETE FROM runs");
    app.call("online.catchUp", Value::Null);
    assert_eq!(app.call("outbox.list", Value::Null)[0]["outcome"]["is"], "refused");
}

#[test]
fn what_waits_outlasts_a_restore() {
    let server = TestServer::new();
    let (app, bo) = (server.app("Ada"), server.join("Bo"));
    let (bust, file) = (upload(&bo, design("Bust", 1)), sample::back_up(&app));
    app.call("backup.maintain", Value::Null);
    app.call("gallery.like", json!({ "id": id_of(&bust), "title": "Bust", "isLiked": true }));
    app.call("backup.restore", app.call("backup.latestAutomatic", Value::Null)["ticket"].take());
    app.call("backup.restore", app.pick("backup", file).unwrap()["ticket"].take());
    app.call("online.catchUp", Value::Null);
    assert_eq!(card(&bo, &bust)["likes"], 1);
}

#[test]
fn a_remix_remembers_its_original() {
    let server = TestServer::new();
    let (app, bo) = (server.app("Ada"), server.join("Bo"));
    let remix = |file: String| json!({ "id": id_of(&upload(&bo, file)), "author": "Bo" });
    let original =
        |pending: Value| app.call("gallery.offer", pending["ticket"].clone())["original"]["title"].clone();

    let copy = app.call("gallery.remix", remix(design("Bust", 1).to_string()))["id"].clone();
    let opened = app.call("forgery.open", copy.clone());
    app.act(&opened, 0, json!({ "do": "input", "input": { "is": "clear" } }));
    sample::add_block(&app, &opened, [0, 0, 0]);
    assert_eq!(original(app.call("forgery.share", copy)), "Bust");

    let sketch = app.call("gallery.remix", remix(file(&level(GameId::Shadow, "Shade", 1))))["id"].clone();
    let made = app.call("forgery.makeLevel", json!({ "id": sketch, "floor": false }));
    assert_eq!(original(app.call("play.shareLevel", json!({ "game": "shadow", "level": made }))), "Shade");

    let safe = remix(file(&level(GameId::Safe, "Vault", 1)));
    assert!(app.fail("gallery.remix", safe.clone()).message.contains("Win"));
    app.win(&own_safe(&app).0);
    let draft = app.call("gallery.remix", safe)["id"].clone();
    let opened = app.call("blueprints.open", draft.clone());
    app.act(&opened, 0, json!({ "do": "input", "input": "addWheel" }));
    assert_eq!(original(app.call("safeEditor.share", draft)), "Vault");
}

#[test]
fn a_job_that_was_won_in_a_trial_is_listed_and_its_remix_opens_in_the_maker() {
    let server = TestServer::new();
    let (app, bo) = (server.app("Ada"), server.app("Bo"));
    let id = app.call("maker.create", json!("Three Vaults"));
    let opened = app.call("blueprints.open", id.clone());
    for seed in ["1", "2", "3"] {
        let level = json!({ "from": "endless", "seed": seed, "difficulty": 1 });
        let level = app.call("maker.pick", json!({ "game": "safe", "level": level }));
        app.act(
            &opened,
            0,
            json!({ "do": "input", "input": { "do": "add-stage", "route": 0, "level": level } }),
        );
    }
    let publish = json!({ "ticket": app.call("maker.share", id.clone())["ticket"], "isListed": true });
    assert!(app.fail("gallery.publish", publish).message.contains("Win"));
    app.finish_job(&app.call("maker.try", id.clone()));
    app.call("gallery.publish", json!({ "ticket": app.call("maker.share", id)["ticket"], "isListed": true }));
    app.call("outbox.send", Value::Null);

    let item = server.join("Cy").get("/v1/items").ok()["items"][0]["id"].clone();
    let copy = bo.call("gallery.remix", json!({ "id": item, "author": "Ada" }))["id"].clone();
    let offer = bo.call("gallery.offer", bo.call("maker.share", copy)["ticket"].clone());
    assert_eq!(offer["original"]["title"], "Three Vaults");
}

#[test]
fn a_win_in_a_trial_does_not_go_to_the_board_that_is_shown_after_it() {
    let server = TestServer::new();
    let app = server.app("Ada");
    let id = app.call("maker.create", json!("Three Vaults"));
    let opened = app.call("blueprints.open", id.clone());
    let shipped = app.call("maker.levels", json!("safe"))["chapters"][0]["levels"][0]["level"].clone();
    let level = app.call("maker.pick", json!({ "game": "safe", "level": shipped }));
    let add = json!({ "do": "input", "input": { "do": "add-stage", "route": 0, "level": level } });
    for _ in 0..3 {
        app.act(&opened, 0, add.clone());
    }
    let standing = || app.call("online.board", level["digest"].clone())["board"]["you"].clone();

    app.win(&app.call("jobs.get", app.call("maker.try", id))["play"]);
    assert_eq!(standing(), Value::Null);
    app.win(&json!({ "to": "play", "game": "safe", "level": shipped }));
    assert_ne!(standing(), Value::Null);
}
