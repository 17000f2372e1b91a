//! A job as a file. With a sender's runs it is a challenge, and those are played again before it opens.

mod challenger;
mod daily;
pub mod days;
mod dressing;
mod handovers;
mod plan;
mod verdict;

use caper_messages::{Failure, Message, Result, msg};
use caper_rules::{
    game::{GameId, Stop},
    jobs::{Edition, Fork, Job, Stage, StageLevel, Staging, Story},
};
use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};

use crate::{
    AnyLevel, Body, Document, Imported, Incoming, RunFile, WorkBudget, clean_title, envelope, games,
};
pub use challenger::{Challenger, Sender, packed};
pub(crate) use daily::first_edition_daily;
pub use daily::{SECOND_DAILY_EDITION, daily_job};
pub use dressing::Dressing;
pub use handovers::{Passing, is_stage_title, shipped_stage};
pub(crate) use plan::level_of;
pub use plan::{Plan, PlannedStage};
pub use verdict::{Flaw, FlawKind};

pub(crate) const KIND: &str = "job";

/// Reads the level at a path that a job's text names.
pub type ReadLevel = dyn Fn(&str) -> Result<AnyLevel>;

/// A job, or a challenge.
pub struct JobFile {
    /// The job. A challenge's has only the approach that its sender took.
    pub plan: Plan,
    /// Who sent it, if it is a challenge.
    pub challenger: Option<Challenger>,
}

/// Without `read_level`, a stage that names a file is refused.
pub(crate) fn read_text(file: &Incoming, read_level: Option<&ReadLevel>) -> Option<Result<Imported>> {
    file.has_key("stage").then(|| {
        let job: Job = file.text.parse()?;
        let level = |stage: &Stage| match (&stage.level, read_level) {
            (StageLevel::File(path), Some(read)) => match read(path)? {
                level if level.game() == stage.game => Ok(level),
                _ => {
                    let (path, game) = (clean_title(path), stage.game.name());
                    Err(Failure::invalid(msg!("jobs-file-of-other-game", path, game)))
                }
            },
            _ => level_of(stage, &job.story.title),
        };
        Ok(Imported::new(JobFile { plan: Plan::with_levels(&job, level)?, challenger: None }))
    })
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
    #[serde(borrow)]
    fork: Option<Fork<&'a RawValue>>,
    challenger: Option<Sender>,
}

#[derive(Deserialize)]
struct StageFields {
    game: GameId,
    brief: String,
    #[serde(default)]
    staging: Staging,
}

pub(crate) fn read_json(json: &str, budget: WorkBudget) -> Result<JobFile> {
    let edition =
        serde_json::from_str::<EditionField>(json)?.edition.map_or(Some(Edition::FIRST), Edition::new);
    let edition = edition.ok_or_else(|| envelope::too_new(msg!("files-later-edition")))?;
    let JobFields { story, stages, fork, challenger } = serde_json::from_str(json)?;
    let fork = fork.filter(|_| challenger.is_none());
    verdict::check_counts(&stages, fork.as_ref()).map_err(|flaw| Failure::invalid(flaw.text))?;
    let mut runs = Vec::new();
    let mut read_stages = |stages: Vec<&RawValue>| -> Result<Vec<_>> {
        let read_stage = |stage: &RawValue| {
            let StageFields { game, brief, staging } = serde_json::from_str(stage.get())?;
            let level = match challenger {
                Some(_) => {
                    games::find(game).read_run(stage.get()).inspect(|run| runs.push(run.clone()))?.level
                }
                None => games::find(game).read_level(stage.get())?,
            };
            Ok(PlannedStage { level, brief, staging })
        };
        stages.into_iter().map(read_stage).collect()
    };
    let stages = read_stages(stages)?;
    let fork = match fork {
        Some(Fork { approaches, stages }) => Some(Fork { approaches, stages: read_stages(stages)? }),
        None => None,
    };
    let plan = Plan { edition, story, stages, fork }.checked()?;
    let challenger = challenger.map(|it| Challenger::verify(&plan, it, runs, budget)).transpose()?;
    Ok(JobFile { plan, challenger })
}

impl PlannedStage {
    /// Its fields in a job's file, with those of `run` in a challenge.
    pub(crate) fn body(&self, run: Option<&RunFile>) -> Result<Body> {
        let Self { level, brief, staging } = self;
        let fields = match run {
            Some(run) => RunFile { level: level.clone(), ..run.clone() }.body()?,
            None => level.body()?,
        };
        let fields = fields.with("game", &level.game())?.with("brief", brief)?;
        if *staging == Staging::default() { Ok(fields) } else { fields.with("staging", staging) }
    }
}

impl Document for JobFile {
    fn kind(&self) -> String {
        KIND.to_owned()
    }

    fn title(&self) -> String {
        self.plan.story.title.clone()
    }

    /// A shared job is known by the digest of this, so what the first release did not write is left out
    /// while it has its default.
    fn body(&self) -> Result<Body> {
        let Plan { edition, story, stages, fork } = &self.plan;
        let run = |index: usize| self.challenger.as_ref().map(|it| &it.wins[index].0);
        let stages: Vec<_> =
            stages.iter().enumerate().map(|(at, it)| it.body(run(at))).collect::<Result<_>>()?;
        let challenger =
            self.challenger.as_ref().map(|Challenger { name, signature, alias, tools, .. }| {
                let mut fields =
                    json!({ "name": name, "alias": alias.as_ref().map(|finished| &finished.alias) });
                if let Some(signature) = signature {
                    fields["signature"] = json!(signature);
                }
                if !tools.is_empty() {
                    fields["tools"] = json!(tools);
                }
                fields
            });
        let mut body =
            Body::of(&json!({ "story": story, "challenger": challenger }))?.with("stages", &stages)?;
        if let Some(Fork { approaches, stages }) = fork {
            let stages = stages.iter().map(|stage| stage.body(None)).collect::<Result<_>>()?;
            body = body.with("fork", &Fork { approaches: approaches.clone(), stages })?;
        }
        if *edition == Edition::FIRST { Ok(body) } else { body.with("edition", edition) }
    }

    /// Stages and approaches are counted from 1 here, as in a job's text.
    fn facts(&self, _: Stop) -> Result<Value> {
        let games = |plan: &Plan| Vec::from_iter(plan.stages.iter().map(|stage| stage.level.game()));
        let (mut handovers, mut approaches) = (Vec::new(), Vec::new());
        for (index, route) in self.plan.routes().enumerate() {
            handovers.extend(route.handovers().map(|Passing { thing, from, to }| {
                json!({ "thing": thing, "from": from + 1, "to": to + 1, "approach": index + 1 })
            }));
            let titled = self.plan.fork.as_ref().map(|fork| &fork.approaches[index].title);
            approaches.extend(titled.map(|title| json!({ "title": title, "stages": games(&route) })));
        }
        let challenger = self.challenger.as_ref();
        Ok(json!({
            "edition": self.plan.edition,
            "stages": games(&self.plan),
            "approaches": approaches,
            "handovers": handovers,
            "challenger": challenger.map(|it| &it.name),
            "assisted": challenger.is_some_and(|it| it.wins.iter().any(|(run, ..)| run.is_assisted())),
        }))
    }

    fn warning(&self) -> Option<Message> {
        self.plan.routes().find_map(|route| {
            let mut stages = (1_usize..).zip(&route.stages);
            stages.find_map(|(stage, it)| Some(msg!("jobs-in-stage", stage, why = it.level.warning()?)))
        })
    }
}
