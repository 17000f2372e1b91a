//! What a host gets.

mod cache;
mod data;
mod fairness;
mod moderation;
mod program;
mod site;

use std::process::Output;

use caper_rules::game::GameId;
use serde_json::json;

use crate::support::{Client, runs};

/// The paths of a level that is in the gallery.
struct Published {
    item: String,
    board: String,
}

fn publish(author: &Client) -> Published {
    let win = runs::winning_run(&runs::first_level(GameId::Bomb));
    let file = json!({ "format": "caper", "version": 1, "kind": "bomb-level", "title": "Fuse", "level": win["level"] });
    let (item, run) = (author.post("/v1/items", file).ok(), author.post("/v1/runs", win).ok());
    Published {
        item: format!("/v1/items/{}", item["id"].as_str().unwrap()),
        board: format!("/v1/levels/{}/board", run["level"].as_str().unwrap()),
    }
}

#[track_caller]
fn printed(command: Output) -> String {
    assert!(command.status.success(), "{command:?}");
    String::from_utf8(command.stdout).unwrap()
}

#[track_caller]
fn assert_refused(command: Output, cause: &str) {
    let said = String::from_utf8_lossy(&command.stderr);
    assert!(!command.status.success() && said.contains(cause), "{said}");
}
