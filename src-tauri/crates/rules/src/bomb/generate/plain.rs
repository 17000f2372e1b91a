//! Makes a bomb that can be reasoned out without a guess, and proves that no clue is spare.

use super::Casing;
use crate::{
    bomb::{
        clue::{BombRule, BombRule::*},
        fact::Fact,
        level::BombLevel,
        logic::{self, Grid},
    },
    game::Difficulty,
    rng::Rng,
};

#[derive(Clone, Copy)]
struct Recipe {
    /// Six wires at least: with two wrong cuts forgiven, fewer too often fall to guessing.
    casing: Casing,
    /// A rule that is listed twice is drawn twice as often.
    rules: &'static [BombRule],
}

#[rustfmt::skip]
const RECIPES: [Recipe; 5] = [
    Recipe { casing: Casing { wires: 6, spans: 2, sleeved: 0, seconds: 90, tracing: 10 }, rules: &[First, Second, Last, Then, Then] },
    Recipe { casing: Casing { wires: 6, spans: 3, sleeved: 1, seconds: 120, tracing: 20 }, rules: &[First, Third, Last, Then, Before, Before] },
    Recipe { casing: Casing { wires: 7, spans: 3, sleeved: 1, seconds: 180, tracing: 25 }, rules: &[Second, Last, Then, Before, InOrder, Skip] },
    Recipe { casing: Casing { wires: 7, spans: 4, sleeved: 2, seconds: 240, tracing: 30 }, rules: &[Third, Inside, Then, Together, InOrder, Skip] },
    Recipe { casing: Casing { wires: 8, spans: 4, sleeved: 2, seconds: 300, tracing: 35 }, rules: &[Inside, Then, Together, InOrder, Skip, Between] },
];

/// With more clues than this, the note no longer fits beside the bomb on a phone.
const MOST_CLUES: usize = 6;

pub fn level(rng: &mut Rng, difficulty: Difficulty) -> BombLevel {
    let recipe = difficulty.pick(RECIPES);
    let wires = recipe.casing.wires(rng);
    let facts = loop {
        if let Some(facts) = try_facts(rng, &recipe) {
            break facts;
        }
    };
    recipe.casing.level(rng, wires, &facts)
}

/// Adds true facts until a random order can be deduced, then takes away those not needed.
fn try_facts(rng: &mut Rng, recipe: &Recipe) -> Option<Vec<Fact>> {
    let count = recipe.casing.wires;
    let mut places: Vec<_> = (0..count).collect();
    let mut drawn = places.clone();
    rng.shuffle(&mut places);

    let mut facts = Vec::new();
    let mut grid = Grid::new(count);
    while grid.order().is_none() {
        let rule = *rng.pick(recipe.rules)?;
        let wires = loop {
            rng.shuffle(&mut drawn);
            let wires = [drawn[0], drawn[1], drawn[2]];
            if rule.holds(wires.map(|wire| places[wire]), count) {
                break wires;
            }
        };
        facts.push(Fact::new(rule, wires));
        grid = grid.deduce(&facts);
    }
    for index in (0..facts.len()).rev() {
        let fewer = logic::without(&facts, index);
        if Grid::new(count).deduce(&fewer).order().is_some() {
            facts = fewer;
        }
    }
    rng.shuffle(&mut facts);
    let proved = || logic::orders(count, &facts).len() == 1 && !logic::has_spare(count, &facts);
    (facts.len() <= MOST_CLUES && proved()).then_some(facts)
}
