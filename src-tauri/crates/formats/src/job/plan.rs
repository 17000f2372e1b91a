//! A job with its levels fixed, so that it stays the same whatever becomes of levels and generators.

use caper_messages::{Failure, Result, msg};
use caper_rules::jobs::{Edition, Job, STAGES, Stage, StageLevel, Story};

use crate::{AnyLevel, clean_title, games};

/// A valid job.
pub struct Plan {
    /// Which scoring it has.
    pub edition: Edition,
    /// Its title and its panels.
    pub story: Story,
    /// In playing order.
    pub stages: Vec<PlannedStage>,
}

/// One stage of a [`Plan`].
pub struct PlannedStage {
    /// The level before any edge.
    pub level: AnyLevel,
    /// What the player is told before it.
    pub brief: String,
}

impl Plan {
    /// Looks up or generates each level.
    pub fn of(job: &Job) -> Result<Self> {
        Self::with_generated(job, Vec::new())
    }

    /// As [`Plan::of`], where the first of the job's generated levels have been made already.
    pub fn with_generated(job: &Job, generated: Vec<AnyLevel>) -> Result<Self> {
        let (title, mut generated) = (&job.story.title, generated.into_iter());
        Self::new(
            Edition::LATEST,
            job.story.clone(),
            job.stages.iter().map(|stage| {
                let made = matches!(stage.level, StageLevel::Generated { .. }).then(|| generated.next());
                let level = match made.flatten() {
                    Some(level) => level.titled(clean_title(title)),
                    None => level_of(stage, title)?,
                };
                Ok(PlannedStage { level, brief: stage.brief.clone() })
            }),
        )
    }

    /// Counts `stages` before it makes any.
    pub(super) fn new(
        edition: Edition,
        mut story: Story,
        stages: impl ExactSizeIterator<Item = Result<PlannedStage>>,
    ) -> Result<Self> {
        if !STAGES.contains(&stages.len()) {
            let (least, most, found) = (*STAGES.start(), *STAGES.end(), stages.len());
            return Err(Failure::invalid(msg!("jobs-stage-count", least, most, found)));
        }
        story.check()?;
        story.title = clean_title(&story.title);
        let stages: Vec<_> = stages.collect::<Result<_>>()?;
        stages.iter().try_for_each(|stage| Story::check_words(&stage.brief))?;
        if stages.iter().any(|PlannedStage { level, .. }| level.rules().needs_two(level)) {
            return Err(Failure::invalid(msg!("duo-in-job")));
        }
        Ok(Self { edition, story, stages })
    }
}

/// Looks up a stage's level, or generates it under its job's `title`.
pub(crate) fn level_of(stage: &Stage, title: &str) -> Result<AnyLevel> {
    let rules = games::find(stage.game);
    match &stage.level {
        StageLevel::Generated { seed, difficulty } => rules.generate(title, seed, *difficulty),
        StageLevel::Shipped(id) => rules
            .shipped_level(id)
            .map_err(|_| Failure::invalid(msg!("jobs-no-such-level", game = stage.game.name(), id))),
    }
}
