//! The gallery's routes, and the app's use of them.

mod app;
mod jobs;
mod links;
mod lists;
mod publishing;

use caper_formats::{AnyLevel, Document, Format, RunFile, Solution, export, games};
use caper_rules::game::{Difficulty, GameId};
use serde_json::{Value, json};

use crate::support::Client;

fn file(document: &dyn Document) -> String {
    String::from_utf8(export(document, Format::Json).unwrap()).unwrap()
}

fn level(game: GameId, title: &str, grade: usize) -> AnyLevel {
    games::find(game).generate(title, title, Difficulty::ALL[grade - 1]).unwrap()
}

/// Each `number` gives another sculpture.
fn design(title: &str, number: u8) -> Value {
    let level = level(GameId::Shadow, &number.to_string(), 1);
    let Ok(Solution::Found { document, .. }) = level.rules().solve(&level, &|| false) else { panic!() };
    let mut design: Value = serde_json::from_str(&file(document.as_ref())).unwrap();
    design["title"] = json!(title);
    design
}

fn win(player: &Client, level: &AnyLevel) {
    let Ok(Solution::Found { run, .. }) = level.rules().solve(level, &|| false) else { panic!() };
    let rules = level.rules().rules_version(level);
    player.post("/v1/runs", file(&RunFile { level: level.clone(), author: String::new(), rules, run })).ok();
}

/// Returns the item's route.
fn upload(player: &Client, file: impl std::fmt::Display) -> String {
    format!("/v1/items/{}", player.post("/v1/items", file).ok()["id"].as_str().unwrap())
}

fn card(reader: &Client, item: &str) -> Value {
    reader.get(&format!("{item}/card")).ok()
}

fn titles(reader: &Client, query: &str) -> Vec<String> {
    let page = reader.get(&format!("/v1/items?{query}")).ok();
    page["items"].as_array().unwrap().iter().map(|item| item["title"].as_str().unwrap().to_owned()).collect()
}
