//! A run as a file. It carries its level and no score: the rules work that out again.

use caper_messages::{Failure, Message, Result, msg};
use caper_rules::{
    game::{Score, Status, Stop},
    run::Run,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{AnyLevel, Playable, Verdict, WorkBudget, any_level, replay};
use crate::{Body, Document, clean_title, envelope};

/// A run with its level.
#[derive(Clone)]
pub struct RunFile {
    /// What was played.
    pub level: AnyLevel,
    /// Who played it.
    pub author: String,
    /// The version of the rules that it was played under.
    pub rules: u32,
    /// The run as JSON.
    pub run: String,
}

impl RunFile {
    pub(super) fn new<G: Playable>(level: AnyLevel, author: &str, run: &Run<G::Input>) -> Result<Self> {
        Ok(Self {
            rules: level.rules().rules_version(&level),
            level,
            author: clean_title(author),
            run: serde_json::to_string(run)?,
        })
    }

    /// Whether it took a move from a hint.
    pub fn is_assisted(&self) -> bool {
        replay::conduct(&self.run).assisted
    }

    /// Plays the run again, and returns its score and its length in milliseconds if it wins.
    pub fn verify(&self) -> Result<(Score, u64)> {
        self.win_within(WorkBudget::default()).map(|(score, verdict)| (score, verdict.millis))
    }

    pub(crate) fn win_within(&self, budget: WorkBudget) -> Result<(Score, Verdict)> {
        let verdict = self.level.rules().judge(&self.level, &self.run, budget)?;
        match verdict.status {
            Status::Won(score) => Ok((score, verdict)),
            _ => Err(loses(&self.author)),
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

/// The version of the rules that a file states, unless it is a later one.
pub(super) fn rules_version<G: Playable>(json: &str) -> Result<u32> {
    let RulesVersion { rules } = serde_json::from_str(json)?;
    if rules > G::RULES_VERSION {
        return Err(envelope::too_new(msg!("files-later-rules")));
    }
    Ok(rules)
}

pub(super) fn loses(author: &str) -> Failure {
    Failure::invalid(msg!("files-run-loses", author = Message::from(author)))
}

pub(super) fn read_json<G: Playable>(json: &str) -> Result<RunFile> {
    let rules = rules_version::<G>(json)?;
    let RunFields { author, run } = serde_json::from_str::<RunFields<G::Input>>(json)?;
    run.check_length(G::PACE).map_err(|fault| Failure::too_large(fault.text().clone()))?;
    Ok(RunFile { rules, ..RunFile::new::<G>(any_level::read_json::<G>(json)?, &author, &run)? })
}

impl Document for RunFile {
    fn kind(&self) -> String {
        format!("{}-run", self.level.game().name())
    }

    fn title(&self) -> String {
        self.title_text().to_string()
    }

    fn title_text(&self) -> Message {
        msg!(
            "files-run-title",
            level = Message::from(&self.level.title),
            author = Message::from(&self.author)
        )
    }

    fn body(&self) -> Result<Body> {
        let body = self.level.body()?.with("author", &self.author)?;
        body.with("rules", &self.rules)?.with_run(&self.run)
    }

    fn facts(&self, _: Stop) -> Result<Value> {
        let stars = self.verify().map_or(0, |(score, _)| score.stars.count());
        Ok(json!({ "author": self.author, "won": stars > 0, "stars": stars, "assisted": self.is_assisted() }))
    }
}
