//! The verdict on a job's draft, which is worked out in the background.

use std::{collections::BTreeMap, time::Duration};

use caper_formats::{AnyLevel, job::FlawKind};
use caper_messages::{Message, msg};
use caper_rules::{game::Stop, shadow::Progress};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::draft::JobDraft;
use crate::{
    App, Failure, Result,
    app::Search,
    blueprints::{self, Saved},
    play::{self, SentLevel},
};

#[derive(Serialize, Deserialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub(super) enum JobProof {
    Winnable,
    /// It breaks a rule, or cannot be won.
    Flawed(JobFinding),
    /// The solver gave up.
    Undecided(JobFinding),
}

#[derive(Serialize, Deserialize, TS)]
pub(super) struct JobFinding {
    route: usize,
    /// Null if it is no one stage's.
    stage: Option<usize>,
    text: Message,
}

/// There is no answer if it was cancelled, or a newer check has begun.
pub(super) async fn check(app: &App, id: String) -> Result<Option<JobProof>> {
    let Saved { name, draft } = blueprints::load::<JobDraft>(app, &id)?;
    let levels = app.store.read(|db| {
        let stages = draft.routes.iter().flat_map(|route| &route.stages);
        stages.map(|stage| Ok(SentLevel::from(&play::load_level(db, &stage.level.digest)?))).collect()
    })?;
    blueprints::check(app, Prove { name, draft, levels }).await
}

#[derive(Serialize, Deserialize)]
pub(super) struct Prove {
    name: String,
    draft: JobDraft,
    levels: Vec<SentLevel>,
}

impl Search for Prove {
    type Found = JobProof;
    const TIME: Duration = Duration::from_secs(60);

    fn run(self, stop: Stop, _: Progress) -> Result<JobProof> {
        let levels = self.levels.into_iter().map(AnyLevel::from);
        let levels = BTreeMap::from_iter(levels.map(|level| (level.digest.clone(), level)));
        let level =
            |digest: &str| levels.get(digest).cloned().ok_or_else(|| Failure::gone(msg!("gone-level")));
        let Err(flaw) = self.draft.plan(&self.name, level)?.verdict(stop) else {
            return Ok(JobProof::Winnable);
        };
        let finding = JobFinding { route: flaw.approach.unwrap_or(0), stage: flaw.stage, text: flaw.text };
        Ok(match flaw.kind {
            FlawKind::Undecided => JobProof::Undecided(finding),
            _ => JobProof::Flawed(finding),
        })
    }
}
