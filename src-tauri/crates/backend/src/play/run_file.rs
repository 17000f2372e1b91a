//! A run as a file. It carries its level and no score: the rules work that out again.

use caper_rules::{
    game::{Game, Score, Status},
    run::Run,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Puzzle, own_levels, puzzle, records};
use crate::{
    App, Failure, Result,
    files::{Body, Document, Kept, clean_title, envelope},
};

#[derive(Debug, Clone)]
pub(crate) struct RunFile {
    pub puzzle: Puzzle,
    pub author: String,
    /// The version of the rules that it was played under.
    pub rules: u32,
    /// The run as JSON.
    pub run: String,
}

impl RunFile {
    pub fn new<G: Game>(puzzle: Puzzle, author: &str, run: &Run<G::Input>) -> Result<Self> {
        Ok(Self {
            puzzle,
            author: clean_title(author),
            rules: G::RULES_VERSION,
            run: serde_json::to_string(run)?,
        })
    }

    /// Plays the run again, and returns its score and its length in milliseconds if it wins.
    pub fn verify(&self) -> Result<(Score, u64)> {
        let verdict = self.puzzle.rules().judge(&self.puzzle, &self.run)?;
        match verdict.status {
            Status::Won(score) => Ok((score, verdict.millis)),
            _ => Err(Failure::invalid(format!("{}'s run does not win its level.", self.author))),
        }
    }
}

#[derive(Deserialize)]
struct RulesVersion {
    rules: u32,
}

#[derive(Deserialize)]
struct RunFields<I> {
    #[serde(default)]
    author: String,
    run: Run<I>,
}

pub(crate) fn read_run<G: Game>(json: &str) -> Result<Box<dyn Document>> {
    let RulesVersion { rules } = serde_json::from_str(json)?;
    if rules > G::RULES_VERSION {
        return Err(envelope::too_new("This run was played under later rules"));
    }
    let RunFields { author, run } = serde_json::from_str::<RunFields<G::Input>>(json)?;
    run.check_length(G::PACE).map_err(|fault| Failure::too_large(fault.0))?;
    Ok(Box::new(RunFile { rules, ..RunFile::new::<G>(puzzle::parse::<G>(json)?, &author, &run)? }))
}

impl Document for RunFile {
    fn kind(&self) -> String {
        format!("{}-run", self.puzzle.game.name())
    }

    fn title(&self) -> String {
        format!("{} by {}", self.puzzle.title, self.author)
    }

    fn body(&self) -> Result<Body> {
        let body = self.puzzle.body()?.with("author", &self.author)?;
        body.with("rules", &self.rules)?.with_run(&self.run)
    }

    fn facts(&self) -> Result<Value> {
        let stars = self.verify().map_or(0, |(score, _)| score.stars.count());
        Ok(json!({ "author": self.author, "won": stars > 0, "stars": stars }))
    }

    fn keep(&self, app: &App) -> Result<Kept> {
        let (score, millis) = self.verify()?;
        app.store.write(|db| {
            let level = own_levels::add_imported(db, &self.puzzle, app.now())?;
            let run = Some(records::store_imported(db, self, score, millis, app.now())?);
            Ok(Kept::Level { game: self.puzzle.game, level, run })
        })
    }
}
