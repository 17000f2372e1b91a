//! The editor's background questions: can this draft be won, and what does that take?

use caper_formats::games::heist::set_par;
use caper_rules::{
    game::{Rules, Stop},
    heist::{Blueprint, Cell, Effort, Heist, Input, Level, Mechanic, Verdict},
    shadow::Progress,
};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{App, Result, app::Search, blueprints};

#[derive(Default)]
struct Proofs {
    /// The last draft that was proved, and its par.
    proved: Mutex<Option<(Level, u32)>>,
}

impl Proofs {
    fn par_of(&self, level: &Level) -> Option<u32> {
        self.proved.lock().as_ref().filter(|(proved, _)| proved == level).map(|&(_, par)| par)
    }
}

/// The solver's verdict on a draft.
#[derive(Serialize, Deserialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub(super) enum HeistProof {
    Winnable {
        ticks: u32,
        par: u32,
        all_loot: bool,
        /// Null if the solver could not tell.
        needs_coin: Option<bool>,
        /// Where the thief is at each tick.
        cells: Vec<Cell>,
        throws: Vec<HeistThrow>,
    },
    Impossible,
    GaveUp,
    Cancelled,
    /// The draft has problems, which its view lists.
    Invalid,
}

#[derive(Serialize, Deserialize, TS)]
pub(super) struct HeistThrow {
    tick: u32,
    at: Cell,
}

/// Searches until it knows, or until it is cancelled or a newer check begins.
pub(super) async fn check(app: &App, id: String) -> Result<HeistProof> {
    let proofs = app.state::<Proofs>();
    let level = blueprints::load::<Blueprint>(app, &id)?.draft;
    let proof = blueprints::check(app, Prove(level.clone())).await?;
    if let Some(HeistProof::Winnable { par, .. }) = proof {
        *proofs.proved.lock() = Some((level, par));
    }
    Ok(proof.unwrap_or(HeistProof::Cancelled))
}

#[derive(Serialize, Deserialize)]
pub(super) struct Prove(Level);

impl Search for Prove {
    type Found = HeistProof;

    fn run(self, stop: Stop, _: Progress) -> Result<HeistProof> {
        let Self(level) = self;
        let Ok(heist) = Heist::start(&level) else { return Ok(HeistProof::Invalid) };
        let plan = match level.solve(Effort::FULL, stop)? {
            Verdict::Plan(plan) => plan,
            Verdict::Impossible => return Ok(HeistProof::Impossible),
            Verdict::GaveUp => return Ok(HeistProof::GaveUp),
        };
        let run = plan.run();
        let throws = Vec::from_iter(run.inputs.iter().filter_map(|timed| match timed.input {
            Input::Throw { at } => Some(HeistThrow { tick: timed.tick, at }),
            _ => None,
        }));
        let needs_coin =
            if throws.is_empty() { Some(false) } else { level.needs_coin(Effort::FULL, stop)? };
        Ok(HeistProof::Winnable {
            ticks: run.ticks,
            par: plan.par(),
            all_loot: plan.has_all_loot,
            needs_coin,
            cells: heist.trail(&run),
            throws,
        })
    }
}

/// What it takes to win a draft.
#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct HeistAppraisal {
    /// The stars that the wait-and-walk bot earns. Null if the search could not tell.
    naive_stars: Option<u32>,
    /// One for each of the draft's mechanics.
    needs: Vec<HeistNeed>,
}

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct HeistNeed {
    mechanic: Mechanic,
    /// Null if the solver could not tell.
    is_needed: Option<bool>,
}

/// The slower searches, which follow a [`check`] and are stopped as it is.
///
/// There is no answer if they were stopped, or if the last check did not prove the draft as it now is.
pub(super) async fn appraise(app: &App, id: String) -> Result<Option<HeistAppraisal>> {
    let proofs = app.state::<Proofs>();
    let mut level = blueprints::load::<Blueprint>(app, &id)?.draft;
    let Some(par) = proofs.par_of(&level) else { return Ok(None) };
    level.par = Some(par);
    blueprints::follow_up(app, Appraise(level)).await
}

#[derive(Serialize, Deserialize)]
pub(super) struct Appraise(Level);

impl Search for Appraise {
    type Found = HeistAppraisal;

    fn run(self, stop: Stop, _: Progress) -> Result<HeistAppraisal> {
        let Self(level) = self;
        let naive_stars = level.naive_stars(Effort::FULL, stop)?;
        let need =
            |mechanic| Ok(HeistNeed { mechanic, is_needed: level.needs(mechanic, Effort::FULL, stop)? });
        Ok(HeistAppraisal {
            naive_stars,
            needs: level.mechanics().into_iter().map(need).collect::<Result<_>>()?,
        })
    }
}

/// The draft with the par that its check found or, if there was none, that a quick search finds.
pub(super) async fn with_par(app: &App, level: Level) -> Result<Level> {
    match app.state::<Proofs>().par_of(&level) {
        Some(par) => Ok(Level { par: Some(par), ..level }),
        None => app.search(SetPar(level)).await,
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct SetPar(Level);

impl Search for SetPar {
    type Found = Level;

    fn run(mut self, _: Stop, _: Progress) -> Result<Level> {
        set_par(&mut self.0)?;
        Ok(self.0)
    }
}
