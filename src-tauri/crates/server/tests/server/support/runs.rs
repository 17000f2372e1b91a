//! Run files, by each game's own solver.

use caper_formats::{AnyLevel, Format, RunFile, Solution, export, games};
use caper_rules::game::GameId;
use serde_json::Value;

/// The first level of a game's campaign.
pub fn first_level(game: GameId) -> AnyLevel {
    let rules = games::find(game);
    rules.shipped_level(rules.shipped()[0].id).unwrap()
}

pub fn winning_run(level: &AnyLevel) -> Value {
    let Solution::Found { run, .. } = level.rules().solve(level, &|| false).unwrap() else {
        panic!("the solver did not win {}", level.title);
    };
    let rules = level.rules().rules_version(level);
    let file = RunFile { level: level.clone(), author: "Solver".into(), rules, run };
    serde_json::from_slice(&export(&file, Format::Json).unwrap()).unwrap()
}

/// The same moves, each `ticks` later. That is still a win wherever nothing moves by itself.
pub fn delayed(file: &Value, ticks: u64) -> Value {
    let (mut file, later) =
        (file.clone(), |tick: &mut Value| *tick = (tick.as_u64().unwrap() + ticks).into());
    file["run"]["inputs"].as_array_mut().unwrap().iter_mut().for_each(|timed| later(&mut timed["tick"]));
    later(&mut file["run"]["ticks"]);
    file
}

pub fn assisted(file: &Value) -> Value {
    let mut file = file.clone();
    file["run"]["assisted"] = true.into();
    file
}
