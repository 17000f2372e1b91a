//! The generators and the solvers, as searches.

use std::time::Duration;

use caper_formats::{AnyLevel, Solution, games};
use caper_messages::msg;
use caper_rules::{
    game::{Difficulty, Edge, GameId, Stop},
    jobs::{Change, Edition},
    shadow::Progress,
};
use serde::{Deserialize, Serialize};

use crate::{App, Failure, Result, app::Search};

/// A level on its way to or from a helper.
#[derive(Serialize, Deserialize)]
pub(crate) struct SentLevel {
    game: GameId,
    title: String,
    digest: String,
    json: String,
}

impl From<&AnyLevel> for SentLevel {
    fn from(level: &AnyLevel) -> Self {
        let (title, digest) = (level.title.clone(), level.digest.clone());
        Self { game: level.game(), title, digest, json: level.json().to_owned() }
    }
}

impl From<SentLevel> for AnyLevel {
    fn from(SentLevel { game, title, digest, json }: SentLevel) -> Self {
        Self::from_parts(games::find(game), title, digest, json)
    }
}

/// The level of a seed.
#[derive(Serialize, Deserialize)]
pub(crate) struct Generate {
    pub game: GameId,
    pub seed: String,
    pub difficulty: Difficulty,
    pub variety: Option<String>,
}

impl Generate {
    /// It is titled as an endless level.
    pub fn level(self) -> Result<AnyLevel> {
        let Self { game, seed, difficulty, variety } = self;
        let (rules, title) = (games::find(game), msg!("stored-numbered", seed = &seed).to_string());
        match variety {
            Some(variety) => rules.generate_variety(&title, &seed, difficulty, &variety),
            None => rules.generate(&title, &seed, difficulty),
        }
    }

    /// As [`Generate::level`], without holding up other commands.
    pub async fn level_for(self, app: &App) -> Result<AnyLevel> {
        Ok(app.search(self).await?.into())
    }
}

impl Search for Generate {
    type Found = SentLevel;

    fn run(self, _: Stop, _: Progress) -> Result<SentLevel> {
        Ok(SentLevel::from(&self.level()?))
    }
}

/// A level as a stage of a job meets it, which may take a solver to work out.
#[derive(Serialize, Deserialize)]
pub(super) struct Meet(pub SentLevel, pub Edition, pub Edge, pub Vec<Change>);

impl Search for Meet {
    type Found = SentLevel;

    fn run(self, _: Stop, _: Progress) -> Result<SentLevel> {
        let Self(level, edition, edge, changes) = self;
        Ok(SentLevel::from(&AnyLevel::from(level).met(edition, edge, &changes)?))
    }
}

/// A run that wins a level, as JSON.
#[derive(Serialize, Deserialize)]
pub(super) struct Solve(pub SentLevel);

impl Search for Solve {
    type Found = String;
    const TIME: Duration = Duration::from_secs(10);

    fn run(self, stop: Stop, _: Progress) -> Result<String> {
        let level = AnyLevel::from(self.0);
        match level.rules().solve(&level, stop)? {
            Solution::Found { run, .. } => Ok(run),
            Solution::Impossible => Err(Failure::invalid(msg!("play-level-impossible"))),
            Solution::GaveUp => Err(Failure::invalid(msg!("play-solver-gave-up"))),
        }
    }
}
