//! A job with its levels fixed, so that it stays the same whatever becomes of levels and generators.

use caper_messages::{Failure, Result, msg};
use caper_rules::jobs::{Edition, Fork, Job, Stage, StageLevel, Staging, Story};

use super::verdict::check_counts;
use crate::{AnyLevel, clean_title, games};

/// A job and its levels. Whatever speaks of its stages means those of the first approach: see
/// [`Plan::taking`].
#[derive(Clone)]
pub struct Plan {
    /// Which scoring it has.
    pub edition: Edition,
    /// Its title and its panels.
    pub story: Story,
    /// In playing order.
    pub stages: Vec<PlannedStage>,
    /// The choice of approach, if it offers one.
    pub fork: Option<Fork<PlannedStage>>,
}

/// One stage of a [`Plan`].
#[derive(Clone)]
pub struct PlannedStage {
    /// The level before any edge, hand-over or tool.
    pub level: AnyLevel,
    /// What the player is told before it.
    pub brief: String,
    /// Its part in the story.
    pub staging: Staging,
}

impl Plan {
    /// Looks up or generates each level. It reads no file.
    pub fn of(job: &Job) -> Result<Self> {
        Self::with_generated(job, Vec::new())
    }

    /// As [`Plan::of`], where the first of the job's generated levels have been made already.
    pub fn with_generated(job: &Job, generated: Vec<AnyLevel>) -> Result<Self> {
        let (title, mut generated) = (&job.story.title, generated.into_iter());
        Self::with_levels(job, |stage| {
            let made = matches!(stage.level, StageLevel::Generated { .. }).then(|| generated.next());
            made.flatten()
                .map_or_else(|| level_of(stage, title), |level| Ok(level.titled(clean_title(title))))
        })
    }

    /// Counts the stages before it asks for any level.
    pub(super) fn with_levels(job: &Job, mut level: impl FnMut(&Stage) -> Result<AnyLevel>) -> Result<Self> {
        check_counts(&job.stages, job.fork.as_ref()).map_err(|flaw| Failure::invalid(flaw.text))?;
        let mut plan = |stages: &[Stage]| -> Result<Vec<_>> {
            stages.iter().map(|stage| Ok(PlannedStage::of(stage, level(stage)?))).collect()
        };
        let stages = plan(&job.stages)?;
        let fork = match &job.fork {
            Some(fork) => Some(Fork { approaches: fork.approaches.clone(), stages: plan(&fork.stages)? }),
            None => None,
        };
        Self { edition: Edition::LATEST, story: job.story.clone(), stages, fork }.checked()
    }

    /// With clean titles, unless it breaks a limit.
    pub fn checked(mut self) -> Result<Self> {
        let approaches = self.fork.iter_mut().flat_map(|fork| &mut fork.approaches);
        for title in approaches.map(|approach| &mut approach.title).chain([&mut self.story.title]) {
            *title = clean_title(title);
        }
        self.check().map_err(|flaw| Failure::invalid(flaw.text))?;
        Ok(self)
    }

    /// The job that is left once an approach, counted from 0, is chosen.
    pub fn taking(mut self, approach: usize) -> Self {
        match self.fork.take() {
            Some(Fork { stages, .. }) if approach > 0 => Self { stages, ..self },
            _ => self,
        }
    }

    /// What [`Plan::taking`] gives for each approach.
    pub fn routes(&self) -> impl Iterator<Item = Self> {
        let routes = [&self.stages].into_iter().chain(self.fork.as_ref().map(|fork| &fork.stages));
        routes.map(|stages| Self {
            edition: self.edition,
            story: self.story.clone(),
            stages: stages.clone(),
            fork: None,
        })
    }
}

impl PlannedStage {
    pub(crate) fn of(stage: &Stage, level: AnyLevel) -> Self {
        Self { level, brief: stage.brief.clone(), staging: stage.staging }
    }
}

/// Looks up a stage's level, or generates it under its job's `title`.
pub(crate) fn level_of(stage: &Stage, title: &str) -> Result<AnyLevel> {
    let rules = games::find(stage.game);
    match (&stage.level, &stage.variety) {
        (StageLevel::Generated { seed, difficulty }, None) => rules.generate(title, seed, *difficulty),
        (StageLevel::Generated { seed, difficulty }, Some(variety)) => {
            rules.generate_variety(title, seed, *difficulty, variety)
        }
        (StageLevel::Shipped(id), _) => rules
            .shipped_level(id)
            .map_err(|_| Failure::invalid(msg!("jobs-no-such-level", game = stage.game.name(), id))),
        (StageLevel::File(path), _) => {
            Err(Failure::invalid(msg!("jobs-level-in-file", path = clean_title(path))))
        }
    }
}
