//! Hints in steps: the idea, the waypoints and the routes between them.

use std::{
    thread,
    time::{Duration, Instant},
};

use caper_rules::{
    campaign,
    game::{Game, Rules, Status},
    heist::{Answer, Cell, Guide, Heist, Input, Leg, Query},
};
use caper_tests::TestApp;
use serde_json::{Value, json};

use super::start;

const RELAY: &str = "plate: 1,0 A\nshutter: 3,1 unless A\nS.####\n@...*E\nE#####";
const LEVER: &str = "lever: 0,0 A\nshutter: 3,0 unless A\n.S..*E";

fn guide(heist: &Heist) -> Guide {
    match heist.ask(&Query::Guide, &|| false) {
        Answer::Guide { guide } => guide,
        other => panic!("{other:?}"),
    }
}

/// The idea and the legs, once following them has won.
#[track_caller]
fn followed(mut heist: Heist) -> (String, Vec<Leg>) {
    let Guide::Plan { idea, legs } = guide(&heist) else { panic!("no plan") };
    let play = |heist: &mut Heist, input: Input, ticks: usize| {
        heist.apply(&input, &mut Vec::new()).unwrap();
        (0..ticks).for_each(|_| heist.tick(&mut Vec::new()));
    };
    for leg in &legs {
        assert_eq!(leg.tick, heist.view().tick, "{idea}");
        assert_eq!(leg.waypoint, leg.cells.last().copied().unwrap_or(heist.view().thief), "{idea}");
        play(&mut heist, Input::Route { cells: leg.cells.clone() }, leg.cells.len());
        leg.throw.into_iter().for_each(|at| play(&mut heist, Input::Throw { at }, 1));
        if leg.swap {
            play(&mut heist, Input::Swap, 0);
        }
    }
    assert!(matches!(heist.status(), Status::Won(_)), "{idea}");
    (idea.to_string(), legs)
}

#[test]
fn every_shipped_level_gives_its_own_idea_and_legs_that_win() {
    for shipped in campaign::levels(Heist::campaign()) {
        let (idea, _) = followed(Heist::start(&shipped.level).unwrap());
        assert_eq!(Some(&*idea), shipped.idea, "{}", shipped.id);
        assert!(idea.chars().count() <= 110, "{}", shipped.id);
    }
}

#[test]
fn any_other_level_gets_its_idea_from_the_plan() {
    let lured = "coins: 1\nguard: 4,0 looks E sight 1\nplate: 2,0 A\nshutter: 3,2 unless A\n\
                 ##...#\n======\n#S..*E";
    for (level, words) in [
        (lured, "A guard can press a plate"),
        ("plate: 1,0 A\nshutter: 3,1 unless A\nS.####\n@...*#\nE#####", "hold a plate down"),
        (&format!("alarm: 0,0\n{LEVER}"), "a lever comes before the prize"),
        (LEVER, "A lever clears the way"),
        ("dog: 0,0 smell 3\n..S..H.*E", "throw it off"),
        ("dog: 0,0 smell 3\n..S..*E", "quicker than the dog"),
        ("laser: 1,0 on 3 off 3\nS.*E", "timing"),
        ("S.*E", "never stop"),
        ("plate: 1,0 A\nlever: 3,0 B\ndog: 6,0\nS.*.E..", "never stop"),
    ] {
        let (idea, _) = followed(start(level));
        assert!(idea.contains(words), "{idea}\n{level}");
    }
}

#[test]
fn a_leg_ends_at_each_place_that_matters_and_says_why() {
    let check = |level: &str, expected: &[(Cell, &str)]| {
        let (_, legs) = followed(start(level));
        assert_eq!(legs.len(), expected.len(), "{legs:#?}");
        for (leg, (at, words)) in legs.iter().zip(expected) {
            assert!(leg.waypoint == *at && leg.reason.to_string().contains(words), "{legs:#?}");
        }
    };
    check(LEVER, &[(Cell(0, 0), "lever"), (Cell(4, 0), "prize"), (Cell(5, 0), "get out")]);
    check(
        "dog: 0,0 smell 3\n..S..H.E",
        &[(Cell(3, 0), "catch your scent"), (Cell(5, 0), "lose your scent"), (Cell(7, 0), "get out")],
    );
    check(
        RELAY,
        &[
            (Cell(1, 0), "Hold down the plate"),
            (Cell(4, 1), "prize"),
            (Cell(5, 1), "Get this thief out"),
            (Cell(0, 2), "get out"),
        ],
    );
}

fn open(app: &TestApp, level: &str) -> Value {
    app.play("heist", app.import("a.txt", level).unwrap()["level"].take())
}

fn search(app: &TestApp, opened: &Value, search: u32) -> Value {
    let session = &opened["started"]["session"];
    app.call("play.ask", json!({ "session": session, "query": { "ask": "guide" }, "search": search }))
}

fn cancel(app: &TestApp, opened: &Value, search: u32) {
    app.call("play.cancel", json!({ "session": opened["started"]["session"], "search": search }));
}

fn run(cells: Value, ticks: u32) -> Value {
    json!({ "inputs": [{ "tick": 0, "input": { "do": "route", "cells": cells } }], "ticks": ticks })
}

#[test]
fn only_a_guide_that_gives_something_marks_the_run_as_assisted() {
    let is_assisted_after = |prelude: &dyn Fn(&TestApp, &Value)| {
        let app = TestApp::new();
        let opened = open(&app, "alarm: 0,0 countdown 2\nS*E");
        prelude(&app, &opened);
        let frame = app.follow(&opened, &run(json!([[1, 0], [2, 0]]), 2));
        app.call("play.run", frame["win"]["run"].clone())["assisted"] == true
    };
    assert!(is_assisted_after(&|app, opened| {
        cancel(app, opened, 1);
        assert_eq!(search(app, opened, 2)["guide"]["is"], "plan");
    }));
    assert!(!is_assisted_after(&|app, opened| {
        cancel(app, opened, 1);
        assert_eq!(search(app, opened, 1), Value::Null);
    }));
    assert!(!is_assisted_after(&|app, opened| {
        app.follow(opened, &run(json!([[1, 0], [0, 0]]), 2));
        assert_eq!(search(app, opened, 1)["guide"]["is"], "impossible");
        app.act(opened, 2, json!({ "do": "rewind", "to": 0 }));
    }));
}

#[test]
fn cancelling_stops_a_long_search() {
    // No coin moves the laser, but the solver tries them all.
    let hall = format!("{}\n", ".".repeat(12)).repeat(10);
    let guards = "guard: 4,2 to 9,2 sight 1\nguard: 4,5 to 10,5 sight 1\nguard: 3,8 to 10,8 sight 1";
    let level = format!("par: 9\ncoins: 9\n{guards}\nlaser: 10,10 off 0\n{hall}S########..#\n##########E#");
    let app = TestApp::new();
    let opened = open(&app, &level);
    thread::scope(|scope| {
        let searching = scope.spawn(|| search(&app, &opened, 1));
        thread::sleep(Duration::from_millis(100));
        let cancelled_at = Instant::now();
        cancel(&app, &opened, 1);
        assert_eq!(searching.join().unwrap(), Value::Null);
        assert!(cancelled_at.elapsed() < Duration::from_secs(2));
    });
}
