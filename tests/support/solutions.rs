//! Wins any level with its game's own solver.

use caper_formats::{Solution, games};
use caper_rules::{game::Edge, jobs::Edition};
use serde_json::{Value, from_value, json};

use crate::TestApp;

impl TestApp {
    /// The solver's run for the argument of a `play.open`, as JSON.
    pub fn solve(&self, source: &Value) -> Value {
        let pending =
            self.call("play.shareLevel", json!({ "game": source["game"], "level": source["level"] }));
        let file = String::from_utf8(self.export(&pending, "json")).unwrap();
        let rules = games::find(from_value(source["game"].clone()).unwrap());
        let edge = from_value(source["edge"].clone()).unwrap_or(Edge::Even);
        let changes: Vec<_> = from_value(source["changes"].clone()).unwrap_or_default();
        let level = rules.read_level(&file).unwrap().met(Edition::LATEST, edge, &changes).unwrap();
        match rules.solve(&level, &|| false).unwrap() {
            Solution::Found { run, .. } => serde_json::from_str(&run).unwrap(),
            Solution::Impossible | Solution::GaveUp => panic!("the solver did not win {source}"),
        }
    }

    /// Opens `source`, wins it and closes it, and returns the win.
    #[track_caller]
    pub fn win(&self, source: &Value) -> Value {
        let opened = self.call("play.open", source.clone());
        let frame = self.follow(&opened, &self.solve(source));
        assert_eq!(frame["status"]["is"], "won", "{source}");
        self.call("play.close", opened["started"]["session"].clone());
        frame["win"].clone()
    }

    /// Wins what is left of an attempt at a job, and returns the reply to `jobs.get`.
    pub fn finish_job(&self, attempt: &Value) -> Value {
        loop {
            let file = self.call("jobs.get", attempt.clone());
            if file["play"].is_null() {
                return file;
            }
            self.win(&file["play"]);
        }
    }
}
