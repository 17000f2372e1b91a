//! A job's plan as the database holds it. Its edition has a column of its own.

use caper_formats::job::{Plan, PlannedStage};
use caper_rules::jobs::{Edition, Story};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use crate::{Result, play};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPlan {
    story: Story,
    stages: Vec<StoredStage>,
}

#[derive(Serialize, Deserialize)]
struct StoredStage {
    /// A digest.
    level: String,
    brief: String,
}

impl StoredPlan {
    /// Stores the levels, and returns what names them.
    pub fn store(db: &Connection, plan: &Plan) -> Result<Self> {
        let store = |PlannedStage { level, brief }: &PlannedStage| {
            play::store_level(db, level)?;
            Ok(StoredStage { level: level.digest.clone(), brief: brief.clone() })
        };
        Ok(Self { story: plan.story.clone(), stages: plan.stages.iter().map(store).collect::<Result<_>>()? })
    }

    pub fn load(self, db: &Connection, edition: Edition) -> Result<Plan> {
        let load =
            |StoredStage { level, brief }| Ok(PlannedStage { level: play::load_level(db, &level)?, brief });
        Ok(Plan {
            edition,
            story: self.story,
            stages: self.stages.into_iter().map(load).collect::<Result<_>>()?,
        })
    }
}
