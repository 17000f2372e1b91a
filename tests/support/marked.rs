//! Work whose every edit adds a mark that no other adds: a block, a case or a stroke. None is lost if each
//! state that a device ever saved is contained in one that can be opened or brought back at the end.

use std::collections::BTreeSet;

use caper_rules::shadow::Design;
use serde_json::{Value, json};

use crate::{
    TestApp,
    sample::{add_block, bring_back, close, each, save_alias, trash},
};

/// A kind of work.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Work {
    /// In Forgery's workshop.
    Design,
    /// In the heist editor.
    Museum,
    /// In progress, on one level of Forgery.
    Game,
    /// The current alias's.
    Face,
}

/// Every kind.
pub const ALL_WORK: [Work; 4] = [Work::Design, Work::Museum, Work::Game, Work::Face];

/// The marks that one state of a piece of work holds.
pub type Marks = BTreeSet<String>;

fn level() -> Value {
    json!({ "from": "campaign", "id": "cat-burglar" })
}

/// One of a list, if it is not empty.
pub fn pick(list: &Value, pick: usize) -> Option<Value> {
    let list = list.as_array().unwrap();
    list.get(pick % list.len().max(1)).cloned()
}

impl Work {
    /// The ids of all such work on a device, in an order that no clock or random id decides.
    pub fn list(self, app: &TestApp) -> Value {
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

    /// Adds a mark, which must be below 60.
    pub fn edit(self, app: &TestApp, id: &Value, mark: u8) {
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
        close(app, &opened);
    }

    /// Deletes it, starts it over or replaces it.
    pub fn remove(self, app: &TestApp, id: &Value) {
        match self {
            Self::Design => _ = app.call("forgery.delete", id.clone()),
            Self::Museum => _ = app.call("heist.delete", id.clone()),
            Self::Game => {
                let opened = self.open(app, id);
                app.act(&opened, 0, json!({ "do": "restart" }));
                close(app, &opened);
            }
            Self::Face => {
                let alias = json!({ "name": "Nobody", "layers": [], "ink": [] });
                app.call("alias.save", json!({ "profile": id, "alias": alias, "keepsFormer": true }));
            }
        }
    }

    /// What it holds now.
    pub fn marks(self, app: &TestApp, id: &Value) -> Marks {
        let mut opened = self.open(app, id);
        close(app, &opened);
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
pub fn state(app: &TestApp) -> Vec<String> {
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

/// Makes an alias, a design and a museum.
pub fn begin(app: &TestApp) {
    save_alias(app, "Magpie");
    app.call("forgery.create", json!({ "name": "Vase", "size": [6, 6, 6] }));
    app.call("heist.create", json!({ "name": "Annex" }));
}

/// Those of the `saved` states that are nowhere on a device. It brings everything back to find out.
pub fn lost(app: &TestApp, mut saved: Vec<(Work, Marks)>) -> Vec<(Work, Marks)> {
    let mut found = Vec::from_iter(ALL_WORK.iter().flat_map(|work| work.all_marks(app)));
    for card in trash(app).as_array().unwrap() {
        bring_back(app, card);
        found.extend([Work::Game, Work::Face].iter().flat_map(|work| work.all_marks(app)));
    }
    found.extend([Work::Design, Work::Museum].iter().flat_map(|work| work.all_marks(app)));
    saved.retain(|(work, marks)| !found.iter().any(|(kind, kept)| kind == work && marks.is_subset(kept)));
    saved
}
