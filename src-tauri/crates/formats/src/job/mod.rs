//! A job as a file. With a sender's runs it is a challenge, and those are played again before it opens.

mod daily;
pub mod days;
mod plan;

use caper_messages::{Result, msg};
use caper_rules::{
    game::{Edge, GameId, Score, Stop},
    jobs::{Edition, Job, Story},
};
use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};

use crate::{
    Body, Document, Imported, Incoming, RunFile, WorkBudget,
    alias::{Alias, FinishedAlias},
    clean_title, envelope, games,
};
pub use daily::daily_job;
pub(crate) use plan::level_of;
pub use plan::{Plan, PlannedStage};

pub(crate) const KIND: &str = "job";

/// A job, or a challenge.
pub struct JobFile {
    /// The job.
    pub plan: Plan,
    /// Who sent it, if it is a challenge.
    pub challenger: Option<Challenger>,
}

/// The sender of a challenge.
pub struct Challenger {
    /// Their alias's name.
    pub name: String,
    /// Lets the sender know their own challenge. Version 0.1.0 wrote none.
    pub signature: Option<String>,
    /// Their face, if they have one.
    pub alias: Option<FinishedAlias>,
    /// One for each stage, with its score and its milliseconds.
    pub wins: Vec<(RunFile, Score, u64)>,
}

impl Challenger {
    /// Plays each run on its stage, as the runs before it left that stage.
    pub fn verify(plan: &Plan, sender: Sender, runs: Vec<RunFile>, budget: WorkBudget) -> Result<Self> {
        let Sender { name, signature, alias } = sender;
        let name = clean_title(&name);
        let mut edge = Edge::Even;
        let verify = |(stage, run): (&PlannedStage, RunFile)| {
            let file =
                RunFile { level: stage.level.with_edge(plan.edition, edge)?, author: name.clone(), ..run };
            let (score, millis) = file.verify_within(budget)?;
            edge = plan.edition.edge_after_variety(file.level.game(), file.level.variety(), score.stars);
            Ok((file, score, millis))
        };
        let wins = plan.stages.iter().zip(runs).map(verify).collect::<Result<_>>()?;
        Ok(Self { name, signature, alias: alias.map(Alias::finish).transpose()?, wins })
    }
}

pub(crate) fn read_text(file: &Incoming) -> Option<Result<Imported>> {
    file.has_key("stage")
        .then(|| Ok(Imported::new(JobFile { plan: Plan::of(&file.text.parse::<Job>()?)?, challenger: None })))
}

#[derive(Deserialize)]
struct EditionField {
    edition: Option<u32>,
}

#[derive(Deserialize)]
struct JobFields<'a> {
    story: Story,
    /// Each also has the fields of a level's file, or in a challenge, of a run's.
    #[serde(borrow)]
    stages: Vec<&'a RawValue>,
    challenger: Option<Sender>,
}

#[derive(Deserialize)]
struct StageFields {
    game: GameId,
    brief: String,
}

/// A [`Challenger`] who is not yet verified.
#[derive(Deserialize)]
#[expect(missing_docs, reason = "they are those of `Challenger`")]
pub struct Sender {
    pub name: String,
    pub signature: Option<String>,
    pub alias: Option<Alias>,
}

pub(crate) fn read_json(json: &str, budget: WorkBudget) -> Result<JobFile> {
    let edition =
        serde_json::from_str::<EditionField>(json)?.edition.map_or(Some(Edition::FIRST), Edition::new);
    let edition = edition.ok_or_else(|| envelope::too_new(msg!("files-later-edition")))?;
    let JobFields { story, stages, challenger } = serde_json::from_str(json)?;
    let mut runs = Vec::new();
    let read_stage = |stage: &RawValue| {
        let StageFields { game, brief } = serde_json::from_str(stage.get())?;
        let level = match challenger {
            Some(_) => games::find(game).read_run(stage.get()).inspect(|run| runs.push(run.clone()))?.level,
            None => games::find(game).read_level(stage.get())?,
        };
        Ok(PlannedStage { level, brief })
    };
    let plan = Plan::new(edition, story, stages.into_iter().map(read_stage))?;
    let challenger = challenger.map(|it| Challenger::verify(&plan, it, runs, budget)).transpose()?;
    Ok(JobFile { plan, challenger })
}

impl Document for JobFile {
    fn kind(&self) -> String {
        KIND.to_owned()
    }

    fn title(&self) -> String {
        self.plan.story.title.clone()
    }

    fn body(&self) -> Result<Body> {
        let stage = |(index, PlannedStage { level, brief }): (usize, &PlannedStage)| {
            let fields = match &self.challenger {
                Some(it) => RunFile { level: level.clone(), ..it.wins[index].0.clone() }.body()?,
                None => level.body()?,
            };
            fields.with("game", &level.game())?.with("brief", brief)
        };
        let stages: Vec<_> = self.plan.stages.iter().enumerate().map(stage).collect::<Result<_>>()?;
        let challenger = self.challenger.as_ref().map(|Challenger { name, signature, alias, .. }| {
            let mut fields = json!({ "name": name, "alias": alias.as_ref().map(|finished| &finished.alias) });
            if let Some(signature) = signature {
                fields["signature"] = json!(signature);
            }
            fields
        });
        let body = Body::of(&json!({ "story": self.plan.story, "challenger": challenger }))?
            .with("stages", &stages)?;
        // A shared job is known by the digest of its body, in which the first edition had no number.
        if self.plan.edition == Edition::FIRST { Ok(body) } else { body.with("edition", &self.plan.edition) }
    }

    fn facts(&self, _: Stop) -> Result<Value> {
        let games: Vec<_> = self.plan.stages.iter().map(|stage| stage.level.game()).collect();
        let challenger = self.challenger.as_ref();
        let assisted = challenger.is_some_and(|it| it.wins.iter().any(|(run, ..)| run.is_assisted()));
        Ok(json!({ "stages": games, "challenger": challenger.map(|it| &it.name), "assisted": assisted }))
    }
}
