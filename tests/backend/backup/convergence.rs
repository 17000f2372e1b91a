//! Three devices that edit, delete and merge at random end alike, and lose no work.
//!
//! Every edit adds a mark that no other adds: a block, a case or a stroke. No work is lost if each
//! state that a device ever saved is contained in one that can be opened or brought back at the end.

use std::collections::BTreeSet;

use caper_rules::shadow::Design;
use caper_tests::{
    TestApp,
    sample::{add_block, back_up, bring_back, rows, save_alias, trash},
    seeded,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{each, set_clock};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Work {
    Design,
    Museum,
    Game,
    Face,
}

const ALL_WORK: [Work; 4] = [Work::Design, Work::Museum, Work::Game, Work::Face];

/// A number picks among whatever the device has at the time.
#[derive(Debug, Clone, Copy)]
enum Step {
    Edit(Work, usize),
    Rename(usize),
    Remove(Work, usize),
    BringBack(usize),
    MergeFrom(usize),
    MergeOldBackup(usize),
    SetClock(u64),
    Relaunch,
}

fn any_step() -> impl Strategy<Value = Step> {
    let (work, pick) = (prop::sample::select(&ALL_WORK), 0..6_usize);
    prop_oneof![
        10 => (work.clone(), pick.clone()).prop_map(|(work, pick)| Step::Edit(work, pick)),
        1 => pick.clone().prop_map(Step::Rename),
        2 => (work, pick.clone()).prop_map(|(work, pick)| Step::Remove(work, pick)),
        1 => pick.clone().prop_map(Step::BringBack),
        4 => (0..3_usize).prop_map(Step::MergeFrom),
        1 => pick.prop_map(Step::MergeOldBackup),
        2 => (0..9_000_000_u64).prop_map(Step::SetClock),
        1 => Just(Step::Relaunch),
    ]
}

type Marks = BTreeSet<String>;

fn level() -> Value {
    json!({ "from": "campaign", "id": "cat-burglar" })
}

fn pick(list: &Value, pick: usize) -> Option<Value> {
    let list = list.as_array().unwrap();
    list.get(pick % list.len().max(1)).cloned()
}

impl Work {
    /// The ids of all such work on a device, in an order that no clock or random id decides.
    fn list(self, app: &TestApp) -> Value {
        let mut ids = match self {
            Self::Design => each(&app.call("forgery.designs", Value::Null), "id"),
            Self::Museum => each(&app.call("heist.drafts", Value::Null), "id"),
            Self::Game => json!([level()]),
            Self::Face => json!([app.call("player.current", Value::Null)["id"]]),
        };
        ids.as_array_mut().unwrap().sort_by_cached_key(|id| self.marks(app, id));
        ids
    }

    fn open(self, app: &TestApp, id: &Value) -> Value {
        match self {
            Self::Design => app.call("forgery.open", id.clone()),
            Self::Museum => app.call("heist.open", id.clone()),
            Self::Game => app.play("shadow", id.clone()),
            Self::Face => app.call("alias.open", id.clone()),
        }
    }

    fn edit(self, app: &TestApp, id: &Value, mark: u8) {
        let mut opened = self.open(app, id);
        match self {
            Self::Design | Self::Game => {
                drop(add_block(app, &opened, [mark % 6, 5 - mark / 36, mark / 6 % 6]));
            }
            Self::Museum => {
                let paint = json!({ "do": "paint", "tile": "case", "cells": [[mark % 9, mark / 9]] });
                app.act(&opened, 0, json!({ "do": "input", "input": paint }));
            }
            Self::Face => {
                let stroke = json!({ "colour": "#15131a", "outline": [mark, 0, 90, 0, 0, 90] });
                opened["ink"].as_array_mut().unwrap().push(stroke);
                app.call("alias.save", json!({ "profile": id, "alias": opened }));
            }
        }
    }

    fn remove(self, app: &TestApp, id: &Value) {
        match self {
            Self::Design => app.call("forgery.delete", id.clone()),
            Self::Museum => app.call("heist.delete", id.clone()),
            Self::Game => app.act(&self.open(app, id), 0, json!({ "do": "restart" })),
            Self::Face => {
                let alias = json!({ "name": "Nobody", "layers": [], "ink": [] });
                app.call("alias.save", json!({ "profile": id, "alias": alias, "keepsFormer": true }))
            }
        };
    }

    fn marks(self, app: &TestApp, id: &Value) -> Marks {
        let mut opened = self.open(app, id);
        match self {
            Self::Design | Self::Game => {
                let design: Design =
                    serde_json::from_value(opened["started"]["frame"]["scene"]["design"].take()).unwrap();
                design.cells().map(|cell| format!("{cell:?}")).collect()
            }
            Self::Museum => {
                let rows = opened["started"]["frame"]["view"]["tiles"].as_array().unwrap();
                let tiles = rows.iter().flat_map(|row| row.as_array().unwrap()).enumerate();
                tiles.filter(|(_, tile)| *tile == "case").map(|(place, _)| place.to_string()).collect()
            }
            Self::Face => opened["ink"].as_array().unwrap().iter().map(Value::to_string).collect(),
        }
    }

    fn all_marks(self, app: &TestApp) -> Vec<(Self, Marks)> {
        self.list(app).as_array().unwrap().iter().map(|id| (self, self.marks(app, id))).collect()
    }
}

/// All that a player can see of their work, but for its dates.
fn state(app: &TestApp) -> Vec<String> {
    let mut lines = Vec::new();
    for work in ALL_WORK {
        lines.extend(
            work.list(app).as_array().unwrap().iter().map(|id| format!("{id} {:?}", work.marks(app, id))),
        );
    }
    for cards in [app.call("forgery.designs", Value::Null), app.call("alias.roster", Value::Null), trash(app)]
    {
        let line =
            |card: &Value| json!([card["id"], card["name"], card["title"], card["picture"]]).to_string();
        lines.extend(cards.as_array().unwrap().iter().map(line));
    }
    lines.sort();
    lines
}

fn three_devices() -> Vec<TestApp> {
    let devices = Vec::from_iter((0..3).map(|_| TestApp::new()));
    save_alias(&devices[0], "Magpie");
    devices[0].call("forgery.create", json!({ "name": "Vase", "size": [6, 6, 6] }));
    devices[0].call("heist.create", json!({ "name": "Annex" }));
    merge_in_a_ring(&devices);
    devices
}

fn merge_in_a_ring(devices: &[TestApp]) {
    for (from, into) in [(0, 1), (1, 2), (2, 0)] {
        devices[into].import("backup", back_up(&devices[from])).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn three_devices_end_alike_and_lose_nothing(steps in prop::collection::vec((0..3_usize, any_step()), 20..60)) {
        let (mut devices, mut saved) = (three_devices(), Vec::new());
        let mut backups = vec![back_up(&devices[0])];
        for (mark, (device, step)) in (0..).zip(steps) {
            let app = &devices[device];
            match step {
                Step::Edit(work, which) => if let Some(id) = pick(&work.list(app), which) {
                    work.edit(app, &id, mark);
                    saved.push((work, work.marks(app, &id)));
                },
                Step::Rename(which) => if let Some(id) = pick(&Work::Design.list(app), which) {
                    app.call("forgery.rename", json!({ "id": id, "name": format!("Vase {mark}") }));
                },
                Step::Remove(work, which) => pick(&work.list(app), which).iter().for_each(|id| work.remove(app, id)),
                Step::BringBack(which) => pick(&trash(app), which).iter().for_each(|card| drop(bring_back(app, card))),
                Step::MergeFrom(other) => {
                    backups.push(back_up(&devices[other]));
                    app.import("backup", backups.last().unwrap().clone()).unwrap();
                }
                Step::MergeOldBackup(which) => drop(app.import("backup", backups[which % backups.len()].clone()).unwrap()),
                Step::SetClock(minutes) => set_clock(app, minutes),
                Step::Relaunch => {
                    let app = devices.remove(device).restart();
                    devices.insert(device, app);
                }
            }
        }

        // The first round gathers everything, and the second spreads it.
        (0..2).for_each(|_| merge_in_a_ring(&devices));
        let stored = || Vec::from_iter(devices.iter().map(|app| rows(app.folder())));
        let settled = stored();
        prop_assert_eq!(state(&devices[0]), state(&devices[1]));
        prop_assert_eq!(state(&devices[0]), state(&devices[2]));
        merge_in_a_ring(&devices);
        prop_assert!(stored() == settled, "a further round changed something");

        let app = &devices[0];
        let mut found = Vec::from_iter(ALL_WORK.iter().flat_map(|work| work.all_marks(app)));
        for card in trash(app).as_array().unwrap() {
            bring_back(app, card);
            found.extend([Work::Game, Work::Face].iter().flat_map(|work| work.all_marks(app)));
        }
        found.extend([Work::Design, Work::Museum].iter().flat_map(|work| work.all_marks(app)));
        for (work, marks) in saved {
            let is_kept = found.iter().any(|(kind, kept)| *kind == work && marks.is_subset(kept));
            prop_assert!(is_kept, "{work:?} {marks:?} is lost");
        }
    }
}
