//! The editor's background question: can this draft be won?

use std::sync::atomic::{AtomicU64, Ordering};

use caper_formats::games::heist::set_par;
use caper_rules::{
    game::Rules,
    heist::{Cell, Effort, Heist, Input, Level, Verdict},
};
use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

use super::blueprints;
use crate::{App, Result};

#[derive(Default)]
struct Proofs {
    /// A search goes on only while its number is the latest.
    latest: AtomicU64,
    /// The last draft that was proved, and its par.
    proved: Mutex<Option<(Level, u32)>>,
}

/// The solver's verdict on a draft.
#[derive(Serialize, TS)]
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

#[derive(Serialize, TS)]
pub(super) struct HeistThrow {
    tick: u32,
    at: Cell,
}

/// Searches until it knows, or until [`cancel`] or a newer check. It holds no lock meanwhile.
pub(super) fn check(app: &App, id: String) -> Result<HeistProof> {
    let proofs = app.state::<Proofs>();
    let number = proofs.latest.fetch_add(1, Ordering::Relaxed) + 1;
    let is_cancelled = || proofs.latest.load(Ordering::Relaxed) != number;
    let level = blueprints::load(app, &id)?.level;
    let Ok(heist) = Heist::start(&level) else { return Ok(HeistProof::Invalid) };
    let plan = match level.solve(Effort::FULL, &is_cancelled)? {
        _ if is_cancelled() => return Ok(HeistProof::Cancelled),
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
        if throws.is_empty() { Some(false) } else { level.needs_coin(Effort::FULL, &is_cancelled)? };
    *proofs.proved.lock() = Some((level, plan.par()));
    Ok(HeistProof::Winnable {
        ticks: run.ticks,
        par: plan.par(),
        all_loot: plan.has_all_loot,
        needs_coin,
        cells: heist.trail(&run),
        throws,
    })
}

pub(super) fn cancel(app: &App, (): ()) -> Result<()> {
    app.state::<Proofs>().latest.fetch_add(1, Ordering::Relaxed);
    Ok(())
}

/// The draft with the par that its check found or, if there was none, that a quick search finds.
pub(super) fn with_par(app: &App, mut level: Level) -> Result<Level> {
    let proved = app.state::<Proofs>().proved.lock().clone();
    match proved.filter(|(proved, _)| *proved == level) {
        Some((_, par)) => level.par = Some(par),
        None => _ = set_par(&mut level)?,
    }
    Ok(level)
}
