//! A program written against the first release, commit 1e36856. It must keep compiling and passing.
//!
//! NEVER EDIT THIS FOLDER. If a change breaks it, restore the old name or field beside the new one.
//!
//! Types may gain fields and variants, so it builds none with a struct literal and matches none exhaustively.

#![allow(warnings, reason = "it cannot be edited to satisfy later lints or deprecations")]

mod names;

use std::{
    fs,
    io::{self, Read},
    sync::{Arc, Mutex},
    time::{Duration, SystemTime},
};

use caper_backend::{App, Buzz, FailureCode, Host, PickedFile, tools};
use caper_rules::{
    bomb::Bomb,
    game::{Difficulty, Edge, Game, GameId, Solved, Status},
    heist::Heist,
    pickpocket::Pickpocket,
    rng::Rng,
    run::{Play, Run},
    safe::Safe,
    shadow::Shadow,
};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

const DESIGN: &str = r#"{ "format": "caper", "version": 1, "kind": "shadow-design", "title": "Step",
    "design": { "size": [3, 3, 3], "blocks": [{ "material": "gold", "cells": [[0, 0, 0]] }] } }"#;

/// A host that remembers what it is given.
#[derive(Clone, Default)]
struct Memory {
    settings: Arc<Mutex<Option<Value>>>,
    saved_file: Arc<Mutex<Vec<u8>>>,
    buzzes: Arc<Mutex<Vec<Buzz>>>,
}

impl Host for Memory {
    fn pick_file(&self) -> io::Result<Option<PickedFile>> {
        Ok(None)
    }

    fn save_file(&self, _suggested_name: &str, contents: &mut dyn Read) -> io::Result<bool> {
        contents.read_to_end(&mut self.saved_file.lock().unwrap()).map(|_| true)
    }

    fn load_settings(&self) -> Option<Value> {
        self.settings.lock().unwrap().clone()
    }

    fn save_settings(&self, settings: Value) -> io::Result<()> {
        *self.settings.lock().unwrap() = Some(settings);
        Ok(())
    }

    fn open_url(&self, _url: &str) -> io::Result<()> {
        Ok(())
    }

    fn buzz(&self, buzz: Buzz) {
        self.buzzes.lock().unwrap().push(buzz);
    }

    fn now(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs(1_800_000_000)
    }
}

fn open() -> (TempDir, Memory, Arc<App>) {
    let (folder, host) = (tempdir().unwrap(), Memory::default());
    let app = App::open(folder.path(), host.clone());
    (folder, host, app)
}

#[track_caller]
fn call(app: &App, command: &str, arguments: Value) -> Value {
    app.call(command, arguments).expect(command)
}

#[track_caller]
fn assert_fields(object: &Value, names: &str) {
    for name in names.split_whitespace() {
        assert!(object.get(name).is_some(), "{name} is missing from {object}");
    }
}

#[track_caller]
fn assert_sentence(text: &Value) {
    assert!(text.as_str().is_some_and(|text| text.contains(' ')), "{text} is no sentence");
}

fn solution<G: Game>(level: &G::Level) -> Run<G::Input> {
    match G::solve(level, &|| false) {
        Ok(Solved::Run(run)) => run,
        _ => panic!("{} has no solution", G::ID.name()),
    }
}

#[test]
fn every_command_is_still_known() {
    let (_folder, _, app) = open();
    // No command takes a fraction, so one that exists refuses the argument and does nothing.
    let refusal = |command| app.call(command, json!(0.5)).expect_err(command);
    for command in names::COMMANDS.split_whitespace() {
        assert_eq!(refusal(command).code, FailureCode::Invalid, "{command}");
    }
    let unknown = refusal("no.suchCommand");
    assert_eq!(unknown.code, FailureCode::NotFound);
    assert!(unknown.message.contains("no.suchCommand"));
    assert_eq!(json!(unknown)["code"], "not-found");
    assert_sentence(&json!(unknown)["message"]);
}

#[test]
fn a_level_is_won_through_the_commands() {
    let (_folder, _, app) = open();
    let card = &call(&app, "play.levels", json!("shadow"))["chapters"][0]["levels"][0];
    assert_fields(card, "level title stars preview");
    let opened = call(&app, "play.open", json!({ "to": "play", "game": "shadow", "level": card["level"] }));
    let (started, about) = (&opened["started"], &opened["about"]);
    assert_fields(started, "session ticksPerSecond isRealTime replayTicks frame");
    assert_fields(about, "level digest title tip number next stars");
    let first = &Shadow::campaign()[0].levels[0];
    assert_eq!((&about["title"], &about["tip"]), (&json!(first.title), &json!(first.tip)));

    let step = |tick: u32, input: Value| {
        let actions = json!([{ "tick": tick, "input": { "do": "input", "input": input } }]);
        call(&app, "play.step", json!({ "session": started["session"], "actions": actions, "until": null }))
    };
    let mut frame =
        step(0, json!({ "is": "add", "material": "wood", "from": [63, 63, 63], "to": [63, 63, 63] }));
    assert_fields(&frame, "tick status isOver canUndo canRedo scene view events refusal win unsaved");
    assert_sentence(&frame["refusal"]);
    for timed in solution::<Shadow>(&first.level).inputs {
        frame = step(timed.tick, json!(timed.input));
        assert_eq!(frame["refusal"], Value::Null);
    }
    assert_eq!(frame["status"]["is"], "won");
    assert_fields(&frame["win"], "run score millis");
    assert_fields(&frame["win"]["score"], "stars measure");
    app.save_all().unwrap();
    call(&app, "play.close", started["session"].clone());

    let record = &call(&app, "play.records", about["digest"].clone())["byMeasure"][0];
    assert_fields(record, "run name profile stars measure millis");
    assert_eq!(record["run"], frame["win"]["run"]);
    assert_eq!(call(&app, "play.shareRun", record["run"].clone())["kind"], "shadow-run");
    assert_fields(&call(&app, "play.progress", Value::Null)[0], "game levels levelsWon stars");
}

#[test]
fn a_design_is_imported_and_exported() {
    let (_folder, host, app) = open();
    let parcel = call(&app, "files.paste", json!(DESIGN));
    assert_fields(&parcel, "ticket kind title formats warnings");
    let kept = call(&app, "files.keep", parcel["ticket"].clone());
    assert_eq!((&kept["is"], &kept["room"]), (&json!("item"), &json!("forgery")));
    let card = &call(&app, "forgery.designs", Value::Null)[0];
    assert_fields(card, "id name size blocks updatedAt thumbnail");
    assert_eq!(card["id"], kept["id"]);

    let ticket = &call(&app, "forgery.share", kept["id"].clone())["ticket"];
    assert!(call(&app, "files.code", ticket.clone()).as_str().unwrap().starts_with("CAPER("));
    assert_eq!(call(&app, "files.save", json!({ "ticket": ticket, "format": "vox" })), true);
    assert!(host.saved_file.lock().unwrap().starts_with(b"VOX "));

    assert_eq!(call(&app, "files.pick", Value::Null), Value::Null);
    app.offer(Err(io::ErrorKind::NotFound.into()));
    assert_eq!(app.call("files.arrived", Value::Null).unwrap_err().code, FailureCode::NotFound);
}

#[test]
fn the_other_rooms_keep_their_replies() {
    let (_folder, host, app) = open();
    let ask = |command| call(&app, command, Value::Null);
    assert_fields(&ask("player.current"), "id name portrait rank");
    assert_fields(&ask("alias.roster")[0], "id name portrait current deleted");
    assert_fields(&ask("jobs.rapSheet"), "rank notoriety ranks bounty jobs bestStreak games achievements");

    let board = call(&app, "jobs.board", json!(0));
    assert_fields(&board, "campaign daily date streak others");
    assert_fields(&board["campaign"][0], "offer title prize games stars stagesWon rival");
    let job = call(&app, "jobs.get", call(&app, "jobs.begin", board["campaign"][0]["offer"].clone()));
    assert_fields(&job, "origin story stages play stars rival beatsRival next");
    assert_sentence(&job["story"]["opening"][0]["text"]);

    assert_fields(&ask("settings.get"), "effectsVolume musicVolume haptics calmMotion textScale");
    let settings = json!({ "effectsVolume": 0, "musicVolume": 0, "haptics": true, "calmMotion": true, "textScale": 100 });
    call(&app, "settings.set", settings);
    assert_eq!(ask("settings.get")["calmMotion"], true);
    call(&app, "settings.buzz", json!("thud"));
    assert_eq!(*host.buzzes.lock().unwrap(), [Buzz::Thud]);

    assert_fields(&ask("safety.status"), "unsaved snapshots");
    assert_eq!(ask("safety.backUp"), true);
    let backup = String::from_utf8(host.saved_file.lock().unwrap().clone()).unwrap();
    let ticket = &call(&app, "files.paste", json!(backup))["ticket"];
    assert_fields(&call(&app, "safety.describe", ticket.clone()), "madeAt players wins designs");
    call(&app, "safety.restore", ticket.clone());
}

#[test]
fn the_tools_make_solve_and_verify_a_level() {
    let folder = tempdir().unwrap();
    let [level, text, run] = ["level.json", "level.txt", "run.json"].map(|name| folder.path().join(name));
    assert!(tools::generate("heist", "7", 1, &level).unwrap().is_yes);
    assert_eq!(tools::inspect(&level).unwrap().fields["kind"], "heist-level");
    assert!(tools::convert(&level, &text, None).unwrap().is_yes);
    assert_eq!(tools::solve(&text, &run, None, Duration::from_secs(60)).unwrap().fields["outcome"], "solved");
    assert_eq!(tools::verify(&text, &run).unwrap().fields["won"], true);
    assert!(tools::Report::yes(json!({})).is_yes);
    fs::write(&level, "{").unwrap();
    assert_eq!(tools::inspect(&level).unwrap_err().code, FailureCode::Invalid);
}

fn generate_and_win<G: Game>(name: &str) {
    assert_eq!(name.parse::<GameId>().unwrap(), G::ID);
    assert!(GameId::ALL.contains(&G::ID) && G::RULES_VERSION > 0 && G::PACE.ticks_per_second() > 0);
    let _ = (G::BETTER, G::TAKE_BACKS, G::PLAYS_ON_AFTER_WIN);
    let _ = (G::apply, G::tick, G::scene, G::view, G::changes_from, G::ask);
    assert_eq!(G::start(&G::campaign()[0].levels[0].level).unwrap().status(), Status::Playing);

    let level = G::generate(&mut Rng::from_text("7"), Difficulty::try_from(1).unwrap());
    assert!(G::with_edge(&level, Edge::Even) == level);
    let eased = G::with_edge(&level, Edge::Ahead);
    match Play::<G>::replay(&eased, &solution::<G>(&eased)).unwrap().status() {
        Status::Won(score) => assert!(score.stars.count() > 0),
        other => panic!("{name}'s solution ends as {other:?}"),
    }
}

#[test]
fn every_game_generates_a_level_and_wins_it() {
    generate_and_win::<Shadow>("shadow");
    generate_and_win::<Heist>("heist");
    generate_and_win::<Safe>("safe");
    generate_and_win::<Pickpocket>("pickpocket");
    generate_and_win::<Bomb>("bomb");
}
