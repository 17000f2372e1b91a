//! Makes a bomb whose note has one false line.

use super::Casing;
use crate::{
    bomb::{
        clue::BombRule::*,
        fact::Fact,
        level::{BombLevel, BombVariety},
    },
    game::Difficulty,
    rng::Rng,
};

pub fn level(rng: &mut Rng, _: Difficulty) -> BombLevel {
    let casing = Casing { wires: 5, spans: 2, sleeved: 0, seconds: 180, tracing: 10 };
    let wires = casing.wires(rng);
    let chain = (1..casing.wires).map(|wire| Fact::new(Then, [wire - 1, wire, 0]));
    let facts = Vec::from_iter(chain.chain([First, Last].map(|rule| Fact::new(rule, [0; 3]))));
    BombLevel { variety: BombVariety::Liar, ..casing.level(rng, wires, &facts) }
}
