//! The job maker, through its commands.

use caper_tests::{TestApp, sample};
use serde_json::{Value, json};

struct Maker {
    app: TestApp,
    id: Value,
    opened: Value,
}

fn at(stage: usize) -> Value {
    json!({ "route": 0, "stage": stage })
}

impl Maker {
    fn open(app: TestApp, id: Value) -> Self {
        Self { opened: app.call("blueprints.open", id.clone()), app, id }
    }

    /// With the first level of each of these games as a stage.
    fn new(games: &[&str]) -> Self {
        let app = TestApp::new();
        let id = app.call("maker.create", json!("Short Work"));
        let maker = Self::open(app, id);
        for game in games {
            let levels = maker.app.call("maker.levels", json!(game));
            maker.add(game, &levels["chapters"][0]["levels"][0]["level"]);
        }
        maker
    }

    fn add(&self, game: &str, level: &Value) -> Value {
        let level = self.app.call("maker.pick", json!({ "game": game, "level": level }));
        self.edit(json!({ "do": "add-stage", "route": 0, "level": level }))
    }

    fn edit(&self, edit: Value) -> Value {
        self.app.act(&self.opened, 0, json!({ "do": "input", "input": edit }))
    }

    fn give(&self, stage: usize, thing: &str, to: usize) {
        self.edit(json!({ "do": "give", "at": at(stage), "gives": { "thing": thing, "to": to } }));
    }

    fn offers(&self, stage: usize) -> Value {
        self.app.call("maker.offers", json!({ "id": self.id, "at": at(stage) }))
    }

    fn call(&self, command: &str) -> Value {
        self.app.call(command, self.id.clone())
    }

    fn file(&self) -> Vec<u8> {
        self.app.export(&self.call("maker.share"), "json")
    }
}

#[test]
fn an_unfinished_job_is_saved_and_says_what_it_lacks() {
    let maker = Maker::new(&["safe"]);
    maker.edit(json!({ "do": "add-panel", "part": "opening" }));
    let words = |text: &str| json!({ "do": "words", "at": { "part": "opening", "panel": 0 }, "text": text });
    let view = maker.edit(words("Psst."))["view"].clone();
    assert!(maker.edit(words(&"a".repeat(241)))["refusal"].as_str().unwrap().contains("240"));
    assert!(maker.edit(json!({ "do": "remove-stage", "at": at(1) }))["refusal"].is_string());
    maker.edit(json!({ "do": "remove-stage", "at": at(0) }));
    assert_eq!(maker.app.act(&maker.opened, 0, json!({ "do": "undo" }))["view"], view);

    let maker = Maker::open(maker.app.restart(), maker.id);
    assert_eq!(maker.opened["started"]["frame"]["view"], view);
    assert_eq!(maker.call("maker.check")["text"]["key"], "jobs-stage-count");
    for command in ["maker.try", "maker.share"] {
        assert!(maker.app.fail(command, maker.id.clone()).message.contains("3 to 5 stages"));
    }
    assert_eq!(Maker::new(&["safe"; 6]).call("maker.check")["is"], "winnable");
}

#[test]
fn a_handover_follows_its_stages_and_is_never_broken_in_silence() {
    let maker = Maker::new(&["pickpocket", "safe", "heist", "bomb"]);
    assert_eq!(maker.offers(0), json!([{ "thing": "key", "to": 2 }, { "thing": "note", "to": 1 }]));
    assert_eq!([maker.offers(3), maker.offers(9)], [json!([]), json!([])]);
    maker.give(1, "key", 2);
    assert_eq!(maker.offers(0), json!([{ "thing": "note", "to": 1 }]));
    maker.give(0, "note", 1);
    assert_eq!(maker.call("maker.check")["is"], "winnable");

    let gifts = |frame: &Value| sample::each(&frame["view"]["routes"][0]["stages"], "gives");
    let moved = maker.edit(json!({ "do": "move-stage", "at": at(1), "to": 2 }));
    assert_eq!(gifts(&moved), json!([{ "thing": "note", "to": 2 }, null, { "thing": "key", "to": 1 }, null]));
    let proof = maker.call("maker.check");
    assert_eq!((&proof["is"], &proof["stage"]), (&json!("flawed"), &json!(2)));

    let removed = maker.edit(json!({ "do": "remove-stage", "at": at(1) }));
    assert_eq!(removed["events"], json!(["key"]));
    assert_eq!(gifts(&removed), json!([{ "thing": "note", "to": 1 }, null, null]));
}

#[test]
fn a_copied_stage_keeps_what_it_holds_until_that_cannot_be() {
    let app = TestApp::new();
    let text = "title: Held\nprize: owl\nstage: pickpocket first-dip holds note
        stage: safe petty-cash holds ticket\nstage: heist first-steps";
    let id = app.call("maker.copy", app.import("job.txt", text).unwrap()["id"].take());
    let maker = Maker::open(app, id);
    let held = |edit| sample::each(&maker.edit(edit)["view"]["routes"][0]["stages"], "holds");
    let give = |gives| held(json!({ "do": "give", "at": at(0), "gives": gives }));
    assert_eq!(give(Value::Null), json!(["note", "ticket", null]));
    assert_eq!(give(json!({ "thing": "note", "to": 1 })), json!(["note", "ticket", null]));
    assert_eq!(give(json!({ "thing": "key", "to": 2 })), json!([null, "ticket", null]));

    let bomb = maker.app.call("maker.levels", json!("bomb"))["chapters"][0]["levels"][0]["level"].take();
    let bomb = maker.app.call("maker.pick", json!({ "game": "bomb", "level": bomb }));
    assert_eq!(held(json!({ "do": "level", "at": at(1), "level": bomb })), json!([null, null, null]));
}

#[test]
fn a_stage_outlasts_its_level_and_one_that_cannot_be_won_is_named() {
    let maker = Maker::new(&["safe", "bomb"]);
    let level = maker.app.import("walled.txt", "######\n#S#*E#\n######").unwrap()["level"].clone();
    maker.add("heist", &level);
    maker.app.call("play.setListed", json!({ "digest": level["digest"], "listed": false }));
    let proof = maker.call("maker.check");
    assert_eq!((&proof["is"], &proof["stage"]), (&json!("flawed"), &json!(2)));
    assert!(proof["text"].to_string().contains("jobs-stage-unwinnable"));

    assert_eq!(maker.app.call("maker.levels", json!("bomb"))["varieties"], json!(["plain", "liar"]));
    let duo = json!({ "from": "endless", "seed": "1", "difficulty": 1, "variety": "duo" });
    maker.app.fail("maker.pick", json!({ "game": "bomb", "level": duo }));
}

#[test]
fn a_trial_goes_on_where_it_was_left_and_counts_for_nothing() {
    let maker = Maker::new(&["safe", "bomb", "heist"]);
    maker.give(1, "time", 2);
    let app = &maker.app;
    let digest = maker.call("blueprints.open")["started"]["frame"]["view"]["routes"][0]["stages"][0]["level"]
        ["digest"]
        .clone();
    let standing = || {
        [
            app.call("jobs.board", json!(0)),
            app.call("jobs.rapSheet", Value::Null),
            app.call("play.levels", json!("safe")),
            app.call("play.records", digest.clone()),
        ]
    };
    let (before, attempt) = (standing(), maker.call("maker.try"));
    app.win(&app.call("jobs.get", attempt.clone())["play"]);
    assert_eq!(maker.call("maker.try"), attempt);
    assert!(app.finish_job(&attempt)["stars"].is_array());
    let again = maker.call("maker.try");
    assert_ne!(again, attempt);
    let win = app.win(&app.call("jobs.get", again)["play"]);
    assert_eq!(app.call("play.run", win["run"].clone())["ownBest"], Value::Null);
    assert_eq!(standing(), before);
}

#[test]
fn a_shared_job_opens_elsewhere_and_its_copy_is_the_same_job() {
    let maker = Maker::new(&["pickpocket", "safe", "bomb"]);
    maker.give(0, "note", 1);
    maker.edit(json!({ "do": "add-panel", "part": "ending" }));
    let view = maker.edit(json!({ "do": "add-route", "titles": ["Quiet", "Loud"] }))["view"].clone();
    assert_eq!(maker.call("maker.check")["is"], "flawed");
    for stage in view["routes"][0]["stages"].as_array().unwrap().iter().rev() {
        maker.edit(json!({ "do": "add-stage", "route": 1, "level": stage["level"] }));
    }

    let friend = TestApp::new();
    let attempt = friend.import("job.json", maker.file()).unwrap()["id"].clone();
    let id = friend.call("maker.copy", attempt);
    let copy = Maker::open(friend, id);
    assert_eq!(copy.file(), maker.file());

    let first = copy.app.call("jobs.board", json!(0))["campaign"][0]["offer"].clone();
    assert!(copy.app.fail("maker.copy", copy.app.call("jobs.begin", first)).message.contains("Finish"));
}

#[test]
fn a_job_keeps_to_its_own_list_through_copies_the_bin_and_backups() {
    let maker = Maker::new(&["safe", "safe", "safe"]);
    let (app, names) =
        (&maker.app, |app: &TestApp, of| sample::each(&app.call("blueprints.list", json!(of)), "name"));
    let copy = app.call("blueprints.duplicate", json!({ "id": maker.id, "name": "Twin" }));
    assert_eq!([names(app, "job"), names(app, "heist")], [json!(["Twin", "Short Work"]), json!([])]);
    app.fail("heist.try", copy.clone());
    app.call("blueprints.delete", copy.clone());
    let kept = sample::bring_back(app, &sample::trash(app)[0]);
    assert_eq!(kept, json!({ "is": "blueprint", "subject": "job", "id": copy }));

    let other = TestApp::new();
    other.import("backup.json", sample::back_up(app)).unwrap();
    assert_eq!(Maker::open(other, maker.id.clone()).file(), maker.file());
}
