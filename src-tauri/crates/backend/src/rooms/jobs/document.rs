//! A job as a file. With a sender's runs it is a challenge, and those are played again before it opens.

use caper_rules::{
    game::{Edge, GameId, Score},
    jobs::{Edition, Job, Story},
};
use rusqlite::Connection;
use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};

use super::{
    attempt::{Attempt, JobOrigin, Rival},
    plan::{Plan, PlannedStage},
    results::StageResult,
};
use crate::{
    App, Failure, Result,
    alias::{self, Alias, FinishedAlias},
    files::{self, Body, Document, Imported, Incoming, Kept, Parcel, clean_title, envelope},
    play::{self, Puzzle, RunFile},
    player::{self, Player},
    registry::registry,
    storage::digest,
};

pub(super) const KIND: &str = "job";

struct JobFile {
    plan: Plan,
    challenger: Option<Challenger>,
}

struct Challenger {
    name: String,
    /// See [`signature`]. Version 0.1.0 wrote none.
    signature: Option<String>,
    alias: Option<FinishedAlias>,
    /// One for each stage, with its score and its milliseconds.
    wins: Vec<(RunFile, Score, u64)>,
}

impl Challenger {
    /// Plays each run on its stage, as the runs before it left that stage.
    fn verify(plan: &Plan, fields: ChallengerFields, runs: Vec<RunFile>) -> Result<Self> {
        let ChallengerFields { name, signature, alias } = fields;
        let name = clean_title(&name);
        let mut edge = Edge::Even;
        let verify = |(stage, run): (&PlannedStage, RunFile)| {
            let file =
                RunFile { puzzle: stage.puzzle.with_edge(plan.edition, edge)?, author: name.clone(), ..run };
            let (score, millis) = file.verify()?;
            edge = plan.edition.edge_after(file.puzzle.game, score.stars);
            Ok((file, score, millis))
        };
        let wins = plan.stages.iter().zip(runs).map(verify).collect::<Result<_>>()?;
        Ok(Self { name, signature, alias: alias.map(Alias::finish).transpose()?, wins })
    }

    /// Whether `profile` made this challenge: it has their signature, or nothing but their runs.
    fn is(&self, db: &Connection, profile: &str) -> Result<bool> {
        let made = self.wins.iter().map(|(file, ..)| play::has_made(db, profile, file));
        Ok(self.signature == Some(signature(profile, &self.name))
            || !made.collect::<Result<Vec<_>>>()?.contains(&false))
    }
}

/// Lets an alias know its own challenge after a change of name or of device, and tells others nothing.
fn signature(profile: &str, name: &str) -> String {
    digest(&["challenge", profile, &clean_title(name)])
}

/// Makes a challenge of a finished attempt.
pub(super) fn challenge(app: &App, attempt: String) -> Result<Parcel> {
    let (plan, runs) = app.store.read(|db| {
        let attempt = Attempt::load(db, &attempt)?;
        attempt.stars().ok_or_else(|| Failure::invalid("Finish the job first."))?;
        let runs = attempt.results.iter().map(|result| play::load_run(db, &result.run));
        Ok((attempt.plan(db)?, runs.collect::<Result<_>>()?))
    })?;
    let Player { id, name, .. } = player::current(app, ())?;
    let fields =
        ChallengerFields { signature: Some(signature(&id, &name)), name, alias: alias::current(app)? };
    let challenger = Challenger::verify(&plan, fields, runs)?;
    Ok(files::hold(app, JobFile { plan, challenger: Some(challenger) }))
}

pub(super) fn read_text(file: &Incoming) -> Option<Result<Imported>> {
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
    challenger: Option<ChallengerFields>,
}

#[derive(Deserialize)]
struct StageFields {
    game: GameId,
    brief: String,
}

#[derive(Deserialize)]
struct ChallengerFields {
    name: String,
    signature: Option<String>,
    alias: Option<Alias>,
}

pub(super) fn read_json(json: &str) -> Result<Box<dyn Document>> {
    let edition =
        serde_json::from_str::<EditionField>(json)?.edition.map_or(Some(Edition::FIRST), Edition::new);
    let edition = edition.ok_or_else(|| envelope::too_new("This job is of a later edition"))?;
    let JobFields { story, stages, challenger } = serde_json::from_str(json)?;
    let mut runs = Vec::new();
    let read_stage = |stage: &RawValue| {
        let StageFields { game, brief } = serde_json::from_str(stage.get())?;
        let kind = format!("{}-{}", game.name(), if challenger.is_some() { "run" } else { "level" });
        let read = registry().find_kind(&kind).expect("every game has both kinds of file");
        let document = read(stage.get())?;
        let run = document.downcast::<RunFile>().inspect(|file| runs.push((*file).clone()));
        let puzzle = run.map(|file| &file.puzzle).or(document.downcast::<Puzzle>());
        Ok(PlannedStage { puzzle: puzzle.expect("it is a run or a level").clone(), brief })
    };
    let plan = Plan::new(edition, story, stages.into_iter().map(read_stage))?;
    let challenger = challenger.map(|it| Challenger::verify(&plan, it, runs)).transpose()?;
    Ok(Box::new(JobFile { plan, challenger }))
}

impl Document for JobFile {
    fn kind(&self) -> String {
        KIND.to_owned()
    }

    fn title(&self) -> String {
        self.plan.story.title.clone()
    }

    fn body(&self) -> Result<Body> {
        let stage = |(index, PlannedStage { puzzle, brief }): (usize, &PlannedStage)| {
            let fields = match &self.challenger {
                Some(it) => RunFile { puzzle: puzzle.clone(), ..it.wins[index].0.clone() }.body()?,
                None => puzzle.body()?,
            };
            fields.with("game", &puzzle.game)?.with("brief", brief)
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

    fn facts(&self) -> Result<Value> {
        let games: Vec<_> = self.plan.stages.iter().map(|stage| stage.puzzle.game).collect();
        Ok(json!({ "stages": games, "challenger": self.challenger.as_ref().map(|it| &it.name) }))
    }

    fn keep(&self, app: &App) -> Result<Kept> {
        let job = digest(&[&serde_json::to_string(&self.body()?)?]);
        let id = app.store.write(|db| {
            let profile = player::current_id(db)?;
            let key = (profile.as_str(), JobOrigin::Shared, job.as_str());
            if let Some(attempt) = Attempt::current_id(db, key)? {
                return Ok(attempt);
            }
            let store = |(file, score, millis): &(RunFile, Score, u64)| {
                let run = play::store_imported(db, file, *score, *millis, app.now())?;
                Ok(StageResult::new(self.plan.edition, file.puzzle.game, run, score.stars, *millis))
            };
            let rival = |challenger: &Challenger| -> Result<_> {
                let Challenger { name, alias, wins, .. } = challenger;
                let portrait = alias.as_ref().map(|finished| finished.portrait.clone());
                Ok(Rival {
                    name: name.clone(),
                    portrait,
                    is_self: challenger.is(db, &profile)?,
                    results: wins.iter().map(store).collect::<Result<_>>()?,
                })
            };
            let rival = self.challenger.as_ref().map(rival).transpose()?;
            Attempt::begin(db, key, &self.plan, rival.as_ref(), app.now())
        })?;
        Ok(Kept::Item { room: "jobs", id })
    }
}
