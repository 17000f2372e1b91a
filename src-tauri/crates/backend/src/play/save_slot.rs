//! Who plays a level, and as part of what. Each slot has its own draft of each level.

use caper_formats::{LevelRef, digest};
use caper_rules::{game::Edge, jobs::Change};

#[derive(Clone)]
pub(crate) struct SaveSlot {
    pub profile: String,
    /// Set when the level is played as a stage of a job.
    pub stage: Option<String>,
    /// What that stage was handed.
    pub edge: Edge,
    /// What hand-overs and tools did to its level.
    pub changes: Vec<Change>,
    /// The digest of the level before all that, if it is another. A win counts for that level.
    pub base_level: Option<String>,
    /// The way to the level, if it was reached by its number.
    pub endless: Option<LevelRef>,
}

impl SaveSlot {
    /// Outside any job.
    pub fn free(profile: &str) -> Self {
        Self {
            profile: profile.to_owned(),
            stage: None,
            edge: Edge::Even,
            changes: Vec::new(),
            base_level: None,
            endless: None,
        }
    }

    /// Tells this slot's runs from the same ones played elsewhere.
    pub fn name(&self) -> String {
        format!("{}{}", self.profile, self.stage.as_deref().unwrap_or_default())
    }

    /// `level` is a digest.
    pub fn draft_id(&self, level: &str) -> String {
        digest(&[&self.name(), level])
    }
}
