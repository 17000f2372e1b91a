//! A job with its levels fixed, so that it stays the same whatever becomes of levels and generators.

use caper_rules::jobs::{Edition, Job, STAGES, StageLevel, Story};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use crate::{Failure, Result, files::clean_title, play::Puzzle, registry::registry};

pub(super) struct Plan {
    pub edition: Edition,
    pub story: Story,
    pub stages: Vec<PlannedStage>,
}

pub(super) struct PlannedStage {
    /// The level before any edge.
    pub puzzle: Puzzle,
    pub brief: String,
}

/// A plan as the database holds it. Its edition has a column of its own.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredPlan {
    pub story: Story,
    stages: Vec<StoredStage>,
}

#[derive(Serialize, Deserialize)]
struct StoredStage {
    level: String,
    brief: String,
}

impl Plan {
    /// Looks up or generates each level.
    pub fn of(job: &Job) -> Result<Self> {
        let title = &job.story.title;
        Self::new(
            Edition::LATEST,
            job.story.clone(),
            job.stages.iter().map(|stage| {
                let rules = registry().find_game(stage.game)?;
                let puzzle = match &stage.level {
                    StageLevel::Generated { seed, difficulty } => rules.generate(title, seed, *difficulty)?,
                    StageLevel::Shipped(id) => rules.shipped_puzzle(id).map_err(|_| {
                        Failure::invalid(format!("No {} level has the id \"{id}\".", stage.game.name()))
                    })?,
                };
                Ok(PlannedStage { puzzle, brief: stage.brief.clone() })
            }),
        )
    }

    /// Counts `stages` before it makes any.
    pub fn new(
        edition: Edition,
        mut story: Story,
        stages: impl ExactSizeIterator<Item = Result<PlannedStage>>,
    ) -> Result<Self> {
        if !STAGES.contains(&stages.len()) {
            let (least, most, found) = (STAGES.start(), STAGES.end(), stages.len());
            return Err(Failure::invalid(format!(
                "A job has {least} to {most} stages, and this has {found}."
            )));
        }
        story.check()?;
        story.title = clean_title(&story.title);
        let stages: Vec<_> = stages.collect::<Result<_>>()?;
        stages.iter().try_for_each(|stage| Story::check_words(&stage.brief))?;
        Ok(Self { edition, story, stages })
    }

    /// Stores the levels, and returns what names them.
    pub fn store(&self, db: &Connection) -> Result<StoredPlan> {
        let store = |PlannedStage { puzzle, brief }: &PlannedStage| {
            puzzle.store(db)?;
            Ok(StoredStage { level: puzzle.digest.clone(), brief: brief.clone() })
        };
        Ok(StoredPlan {
            story: self.story.clone(),
            stages: self.stages.iter().map(store).collect::<Result<_>>()?,
        })
    }
}

impl StoredPlan {
    pub fn load(self, db: &Connection, edition: Edition) -> Result<Plan> {
        let load =
            |StoredStage { level, brief }| Ok(PlannedStage { puzzle: Puzzle::load(db, &level)?, brief });
        Ok(Plan {
            edition,
            story: self.story,
            stages: self.stages.into_iter().map(load).collect::<Result<_>>()?,
        })
    }
}
