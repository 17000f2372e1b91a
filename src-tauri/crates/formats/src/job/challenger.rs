//! The sender of a challenge, whose runs are played again before it opens.

use caper_messages::{Failure, Result, msg};
use caper_rules::{
    game::{Edge, Score},
    jobs::{MOST_TOOLS, Tool},
};
use serde::Deserialize;

use super::Plan;
use crate::{
    RunFile, WorkBudget,
    alias::{Alias, FinishedAlias},
    clean_title,
};

/// The sender of a challenge.
pub struct Challenger {
    /// Their alias's name.
    pub name: String,
    /// Lets the sender know their own challenge. Version 0.1.0 wrote none.
    pub signature: Option<String>,
    /// Their face, if they have one.
    pub alias: Option<FinishedAlias>,
    /// What they brought, and so what whoever takes the challenge is lent.
    pub tools: Vec<Tool>,
    /// One for each stage, with its score and its milliseconds.
    pub wins: Vec<(RunFile, Score, u64)>,
}

/// A [`Challenger`] who is not yet verified.
#[derive(Deserialize)]
#[expect(missing_docs, reason = "they are those of `Challenger`")]
pub struct Sender {
    pub name: String,
    pub signature: Option<String>,
    pub alias: Option<Alias>,
    #[serde(default)]
    pub tools: Vec<Tool>,
}

impl Challenger {
    /// Plays each run on its stage, as the runs before it left that stage.
    pub fn verify(plan: &Plan, sender: Sender, runs: Vec<RunFile>, budget: WorkBudget) -> Result<Self> {
        let Sender { name, signature, alias, tools } = sender;
        let (name, tools) = (clean_title(&name), packed(&tools)?);
        let (mut edge, mut seconds_left, mut wins) = (Edge::Even, Vec::new(), Vec::new());
        for (index, (stage, run)) in plan.stages.iter().zip(runs).enumerate() {
            let changes = plan.changes(index, &seconds_left, &tools);
            let (level, _) =
                budget.meter(|stop| stage.level.met_as_far_as_fits(plan.edition, edge, &changes, stop))?;
            let file = RunFile { level, author: name.clone(), ..run };
            let (score, verdict) = file.win_within(budget)?;
            edge = plan.edition.edge_after_variety(file.level.game(), file.level.variety(), score.stars);
            seconds_left.push(verdict.seconds_left);
            wins.push((file, score, verdict.millis));
        }
        Ok(Self { name, signature, alias: alias.map(Alias::finish).transpose()?, tools, wins })
    }
}

/// `tools` in their usual order, unless there are too many or one comes twice.
pub fn packed(tools: &[Tool]) -> Result<Vec<Tool>> {
    let packed = Vec::from_iter(Tool::ALL.iter().copied().filter(|tool| tools.contains(tool)));
    if packed.len() != tools.len() || packed.len() > MOST_TOOLS {
        return Err(Failure::invalid(msg!("jobs-too-many-tools", most = MOST_TOOLS)));
    }
    Ok(packed)
}
