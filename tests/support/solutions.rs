//! Wins any level with its game's own solver.

use caper_rules::{
    bomb::Bomb,
    game::{Edge, Game, GameId, Solved},
    heist::Heist,
    pickpocket::Pickpocket,
    safe::Safe,
    shadow::Shadow,
};
use serde_json::{Value, from_value, json};

use crate::TestApp;

impl TestApp {
    /// The solver's run for the argument of a `play.open`, as JSON.
    pub fn solve(&self, source: &Value) -> Value {
        let parcel =
            self.call("play.shareLevel", json!({ "game": source["game"], "level": source["level"] }));
        let file: Value = serde_json::from_slice(&self.export(&parcel, "json")).unwrap();
        let solve = match from_value(source["game"].clone()).unwrap() {
            GameId::Shadow => solve::<Shadow>,
            GameId::Heist => solve::<Heist>,
            GameId::Safe => solve::<Safe>,
            GameId::Pickpocket => solve::<Pickpocket>,
            GameId::Bomb => solve::<Bomb>,
        };
        let edge = from_value(source["edge"].clone()).unwrap_or(Edge::Even);
        solve(file["level"].clone(), edge).unwrap_or_else(|| panic!("the solver did not win {source}"))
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

    /// Wins what is left of an attempt at a job, and returns its case file.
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

fn solve<G: Game>(level: Value, edge: Edge) -> Option<Value> {
    match G::solve(&G::with_edge(&from_value(level).unwrap(), edge), &|| false).unwrap() {
        Solved::Run(run) => Some(json!(run)),
        Solved::Impossible | Solved::GaveUp => None,
    }
}
