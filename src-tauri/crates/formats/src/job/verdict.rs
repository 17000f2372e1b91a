//! Whether a job keeps to the limits and can be won, and if not, where and why.

use caper_messages::{Failure, Message, Result, msg};
use caper_rules::{
    game::{Edge, GameId, Stop},
    heist::Heist,
    jobs::{Fork, Handover, STAGES, Story, Thing},
};
use serde::Serialize;
use ts_rs::TS;

use super::{Plan, PlannedStage};
use crate::{AnyLevel, Solution, clean_title};

/// The first thing that is wrong with a job.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "JobFlaw")]
#[non_exhaustive]
pub struct Flaw {
    /// Of what kind it is.
    pub kind: FlawKind,
    /// The approach that has it, from 0, if the job has two.
    pub approach: Option<usize>,
    /// The stage that has it, from 0, if it is one stage's.
    pub stage: Option<usize>,
    /// All of that, for the job's author.
    pub text: Message,
}

/// What can be wrong with a job.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "JobFlawKind")]
#[non_exhaustive]
pub enum FlawKind {
    /// It breaks a limit.
    Limit,
    /// A hand-over does not fit its stages.
    Handover,
    /// A stage cannot be won.
    Unwinnable,
    /// The solver gave up on a stage, or was stopped.
    Undecided,
}

impl FlawKind {
    fn because(self, text: Message) -> Flaw {
        Flaw { kind: self, approach: None, stage: None, text }
    }
}

impl From<Failure> for Flaw {
    fn from(failure: Failure) -> Self {
        FlawKind::Limit.because(failure.text)
    }
}

impl Flaw {
    /// Names its approach, in a job that has two.
    fn in_approach<S>(self, fork: Option<&Fork<S>>, approach: usize) -> Self {
        let Some(fork) = fork else { return self };
        let title = clean_title(&fork.approaches[approach].title);
        Self { approach: Some(approach), text: msg!("jobs-in-approach", title, why = self.text), ..self }
    }
}

/// Checks how many stages each approach has, whatever form they are in.
pub(super) fn check_counts<S>(first: &[S], fork: Option<&Fork<S>>) -> Result<(), Flaw> {
    let (least, most) = STAGES.into_inner();
    let counts = [first.len()].into_iter().chain(fork.map(|fork| fork.stages.len()));
    match counts.enumerate().find(|(_, found)| !STAGES.contains(found)) {
        Some((approach, found)) => Err(FlawKind::Limit
            .because(msg!("jobs-stage-count", least, most, found))
            .in_approach(fork, approach)),
        None => Ok(()),
    }
}

impl Plan {
    /// Proves that each approach can be won with no tools, after the worst edges and hand-overs. It runs
    /// every stage's solver, so it is no part of importing.
    pub fn verdict(&self, stop: Stop) -> Result<(), Flaw> {
        self.check()?;
        self.each_stage(|route, stage| route.prove(stage, stop))
    }

    /// The hand-overs that a stage could give in place of its own, as far as can be told without a search.
    pub fn could_give(&self, stage: usize) -> Vec<Handover> {
        let (mut plan, later) = (self.clone(), stage.saturating_add(1)..self.stages.len());
        let all = Thing::ALL.iter().flat_map(|&thing| later.clone().map(move |to| Handover { thing, to }));
        let fits = |&handover: &Handover| {
            let staging = &mut plan.stages[stage].staging;
            (staging.gives, staging.holds) = (Some(handover), None);
            plan.misfit_given(stage).or_else(|| plan.misfit_used(handover.to)).is_none()
        };
        all.filter(fits).collect()
    }

    /// The part of the verdict that takes no search.
    pub(super) fn check(&self) -> Result<(), Flaw> {
        self.story.check().map_err(Failure::from)?;
        if let Some(fork) = &self.fork {
            fork.approaches.iter().try_for_each(|it| Story::check_words(&it.text)).map_err(Failure::from)?;
        }
        check_counts(&self.stages, self.fork.as_ref())?;
        self.each_stage(Self::check_stage)
    }

    /// Says of a flaw where it is.
    fn each_stage(&self, check: impl Fn(&Self, usize) -> Result<(), Flaw>) -> Result<(), Flaw> {
        for (approach, route) in self.routes().enumerate() {
            for stage in 0..route.stages.len() {
                let Err(Flaw { kind, text, .. }) = check(&route, stage) else { continue };
                let text = msg!("jobs-in-stage", stage = stage + 1, why = text);
                let flaw = Flaw { stage: Some(stage), ..kind.because(text) };
                return Err(flaw.in_approach(self.fork.as_ref(), approach));
            }
        }
        Ok(())
    }

    fn check_stage(&self, index: usize) -> Result<(), Flaw> {
        let PlannedStage { level, brief, staging } = &self.stages[index];
        Story::check_words(brief).map_err(Failure::from)?;
        if level.rules().needs_two(level) {
            return Err(FlawKind::Limit.because(msg!("duo-in-job")));
        }
        if staging.holds.is_some() && matches!(level.game(), GameId::Shadow | GameId::Bomb) {
            return Err(FlawKind::Limit.because(msg!("jobs-holds-nothing")));
        }
        let misfit = self.misfit_given(index).or_else(|| self.misfit_used(index));
        misfit.map_or(Ok(()), |why| Err(FlawKind::Handover.because(why)))
    }

    fn misfit_given(&self, index: usize) -> Option<Message> {
        let PlannedStage { level, staging, .. } = &self.stages[index];
        let Handover { thing, to } = staging.gives?;
        let name = <&str>::from(thing);
        if !thing.givers().contains(&level.game()) {
            Some(msg!("jobs-handover-not-given", thing = name, game = level.game().name()))
        } else if to <= index || self.stages.get(to).is_none_or(|user| user.level.game() != thing.user()) {
            Some(msg!("jobs-handover-unused", thing = name, game = thing.user().name()))
        } else {
            let holds_other = staging.holds.is_some() && staging.holds != thing.goods();
            holds_other.then(|| msg!("jobs-holds-and-gives", thing = name))
        }
    }

    fn misfit_used(&self, index: usize) -> Option<Message> {
        let count = |thing| self.handovers().filter(|it| (it.thing, it.to) == (thing, index)).count();
        if let Some(&thing) = Thing::ALL.iter().find(|&&thing| count(thing) > 1) {
            return Some(msg!("jobs-handover-twice", thing = <&str>::from(thing)));
        }
        // These take no search, so a job that is imported never promises what play would leave out.
        let heist = || self.stages[index].level.typed::<Heist>().ok();
        self.handovers().filter(|it| it.to == index).find_map(|it| match it.thing {
            Thing::Key if !heist()?.has_room_for_door() => Some(msg!("jobs-no-room-for-door")),
            Thing::Decoy if !heist()?.has_prize() => Some(msg!("jobs-no-plinth")),
            Thing::Time if !heist()?.has_prize() => Some(msg!("jobs-no-getaway")),
            _ => None,
        })
    }

    fn prove(&self, stage: usize, stop: Stop) -> Result<(), Flaw> {
        let base = &self.stages[stage].level;
        solve(base, stop)?;
        let edge = if stage == 0 { Edge::Even } else { Edge::Behind };
        let (worst, misfit) =
            base.met_as_far_as_fits(self.edition, edge, &self.worst_changes(stage), stop)?;
        match misfit {
            _ if stop() => Err(undecided()),
            Some(failure) => Err(FlawKind::Handover.because(failure.text)),
            None if worst.digest == base.digest => Ok(()),
            None => solve(&worst, stop),
        }
    }
}

fn solve(level: &AnyLevel, stop: Stop) -> Result<(), Flaw> {
    match level.rules().solve(level, stop)? {
        Solution::Found { .. } => Ok(()),
        Solution::Impossible => Err(FlawKind::Unwinnable.because(msg!("jobs-stage-unwinnable"))),
        Solution::GaveUp => Err(undecided()),
    }
}

fn undecided() -> Flaw {
    FlawKind::Undecided.because(msg!("jobs-stage-undecided"))
}
