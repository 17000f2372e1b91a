//! What a job adds to the look of a level that is one of its stages.

use caper_formats::job::Dressing;
use caper_rules::{jobs::Tool, shadow::Design};
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use crate::{App, Result};

/// How the key of a stage starts, if its job is only being tried out by its maker.
pub(crate) const TRIAL: &str = "trial-";

/// SQL that holds of a run unless it won such a stage. That earns no stars and no record, and serves only to
/// publish the job. It reads runs only through their index.
pub(crate) const IS_NO_TRIAL: &str =
    "runs.rowid NOT IN (SELECT rowid FROM runs WHERE stage > 'trial-' AND stage < 'trial.')";

/// It is sent beside the level, and has no part in the rules.
#[derive(Serialize, TS)]
pub(crate) struct StageProps {
    #[serde(flatten)]
    pub dressing: Dressing,
    /// The tool that eases it.
    pub tool: Option<Tool>,
    /// The forgery that is left in the prize's place.
    pub decoy: Option<Design>,
}

/// The ways to name a stage.
pub(crate) enum StageRef {
    /// By what its runs and its draft are stored under.
    Key(String),
    /// By the id of a run of it, the player's or a rival's.
    Run(String),
}

/// Registered by the room that has the stages. It gives `None` for what is no stage.
pub(crate) struct PropsSource(pub fn(&Connection, &StageRef) -> Result<Option<StageProps>>);

pub(super) fn props(app: &App, stage: Option<StageRef>) -> Result<Option<StageProps>> {
    let Some((stage, PropsSource(find))) = stage.zip(app.registry.all().next()) else { return Ok(None) };
    app.store.read(|db| find(db, &stage))
}
