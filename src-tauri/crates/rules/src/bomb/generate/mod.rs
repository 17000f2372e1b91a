//! Makes bombs. Each variety finds its own facts, and they share the tangle and the wording.

mod liar;
mod orders;
mod phrases;
mod plain;

use strum::VariantArray;

pub(super) use self::{liar::level as liar, plain::level};
use super::{
    clue::{BombColour, BombName, BombPattern},
    fact::Fact,
    level::{BombLevel, BombVariety, BombWire},
    tangle,
};
use crate::rng::Rng;

/// How many tangles are tried for one in which every pair of wires is distinct.
const TANGLE_TRIES: usize = 60;

/// All of a bomb but what its note says.
#[derive(Clone, Copy)]
pub(super) struct Casing {
    pub wires: usize,
    pub spans: usize,
    pub sleeved: u8,
    pub seconds: u32,
    /// How often a clue names a wire by its terminal, in percent.
    pub tracing: usize,
}

impl Casing {
    pub fn wires(&self, rng: &mut Rng) -> Vec<BombWire> {
        let (mut colours, mut patterns) = (BombColour::VARIANTS.to_vec(), BombPattern::VARIANTS.to_vec());
        rng.shuffle(&mut colours);
        rng.shuffle(&mut patterns);
        let wire = |((route, colour), pattern)| BombWire { colour, pattern, route };
        clearest_routes(rng, self).into_iter().zip(colours).zip(patterns).map(wire).collect()
    }

    /// A plain bomb whose note says `facts`.
    pub fn level(&self, rng: &mut Rng, wires: Vec<BombWire>, facts: &[Fact]) -> BombLevel {
        let mut name = |index: usize| match &wires[index] {
            wire if rng.chance(self.tracing) => BombName::Terminal(wire.terminal()),
            wire if rng.chance(60) => BombName::Colour(wire.colour),
            wire => BombName::Pattern(wire.pattern),
        };
        let mut clues: Vec<_> = facts.iter().map(|fact| fact.clue(&mut name)).collect();
        // Whatever the dice said, every bomb has a wire to trace.
        let traced = rng.below(facts.len());
        clues[traced].wires[0] = BombName::Terminal(wires[facts[traced].wires[0]].terminal());
        BombLevel {
            wires,
            clues,
            sleeved: self.sleeved,
            seconds: self.seconds,
            variety: BombVariety::Plain,
            duo: None,
        }
    }
}

fn clearest_routes(rng: &mut Rng, casing: &Casing) -> Vec<Vec<u8>> {
    let mut best = (usize::MAX, Vec::new());
    for _ in 0..TANGLE_TRIES {
        let routes = routes(rng, casing);
        let muddled = tangle::muddles(routes.iter().map(Vec::as_slice));
        best = best.min((muddled, routes));
        if muddled == 0 {
            break;
        }
    }
    best.1
}

/// Each span moves nearly every wire sideways, but none so far that it would lie flat.
fn routes(rng: &mut Rng, casing: &Casing) -> Vec<Vec<u8>> {
    let mut columns: Vec<u8> = (1..=casing.wires as u8).collect();
    let mut routes: Vec<_> = columns.iter().map(|&column| vec![column]).collect();
    for span in 0..casing.spans {
        loop {
            rng.shuffle(&mut columns);
            let moves = routes.iter().zip(&columns).map(|(route, &column)| route[span].abs_diff(column));
            if moves.clone().all(|by| by <= 3) && moves.filter(|&by| by == 0).count() <= 1 {
                break;
            }
        }
        routes.iter_mut().zip(&columns).for_each(|(route, &column)| route.push(column));
    }
    routes
}
