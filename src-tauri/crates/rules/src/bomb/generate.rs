//! Makes a bomb that can be reasoned out without a guess, and proves that no clue is spare.

use strum::VariantArray;

use super::{
    clue::{BombClue, BombColour, BombName, BombPattern, BombRule, BombRule::*},
    level::{BombLevel, BombWire},
    logic::{self, Fact, Grid},
    tangle,
};
use crate::{game::Difficulty, rng::Rng};

#[derive(Clone, Copy)]
struct Recipe {
    /// Six at least: with two wrong cuts forgiven, fewer wires too often fall to guessing.
    wires: usize,
    spans: usize,
    sleeved: u8,
    seconds: u32,
    /// How often a clue names a wire by its terminal, in percent.
    tracing: usize,
    /// A rule that is listed twice is drawn twice as often.
    rules: &'static [BombRule],
}

#[rustfmt::skip]
const RECIPES: [Recipe; 5] = [
    Recipe { wires: 6, spans: 2, sleeved: 0, seconds: 90, tracing: 10, rules: &[First, Second, Last, Then, Then] },
    Recipe { wires: 6, spans: 3, sleeved: 1, seconds: 120, tracing: 20, rules: &[First, Third, Last, Then, Before, Before] },
    Recipe { wires: 7, spans: 3, sleeved: 1, seconds: 180, tracing: 25, rules: &[Second, Last, Then, Before, InOrder, Skip] },
    Recipe { wires: 7, spans: 4, sleeved: 2, seconds: 240, tracing: 30, rules: &[Third, Inside, Then, Together, InOrder, Skip] },
    Recipe { wires: 8, spans: 4, sleeved: 2, seconds: 300, tracing: 35, rules: &[Inside, Then, Together, InOrder, Skip, Between] },
];

/// With more clues than this, the note no longer fits beside the bomb on a phone.
const MOST_CLUES: usize = 6;
/// How many tangles are tried for one in which every pair of wires is distinct.
const TANGLE_TRIES: usize = 60;

pub(super) fn level(rng: &mut Rng, difficulty: Difficulty) -> BombLevel {
    let recipe = difficulty.pick(RECIPES);
    let (mut colours, mut patterns) = (BombColour::VARIANTS.to_vec(), BombPattern::VARIANTS.to_vec());
    rng.shuffle(&mut colours);
    rng.shuffle(&mut patterns);
    let wire = |((route, colour), pattern)| BombWire { colour, pattern, route };
    let wires: Vec<_> =
        clearest_routes(rng, &recipe).into_iter().zip(colours).zip(patterns).map(wire).collect();

    let facts = loop {
        if let Some(facts) = try_facts(rng, &recipe) {
            break facts;
        }
    };
    let mut name = |&index: &usize| match &wires[index] {
        wire if rng.chance(recipe.tracing) => BombName::Terminal(wire.terminal()),
        wire if rng.chance(60) => BombName::Colour(wire.colour),
        wire => BombName::Pattern(wire.pattern),
    };
    let clue = |&Fact { rule, wires }| BombClue {
        rule,
        wires: wires[..rule.wires()].iter().map(&mut name).collect(),
    };
    let mut clues: Vec<_> = facts.iter().map(clue).collect();
    // Whatever the dice said, every bomb has a wire to trace.
    let traced = rng.below(facts.len());
    clues[traced].wires[0] = BombName::Terminal(wires[facts[traced].wires[0]].terminal());
    BombLevel { wires, clues, sleeved: recipe.sleeved, seconds: recipe.seconds }
}

/// Adds true facts until a random order can be deduced, then takes away those not needed.
fn try_facts(rng: &mut Rng, recipe: &Recipe) -> Option<Vec<Fact>> {
    let count = recipe.wires;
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
        facts.push(Fact { rule, wires });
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

fn clearest_routes(rng: &mut Rng, recipe: &Recipe) -> Vec<Vec<u8>> {
    let mut best = (usize::MAX, Vec::new());
    for _ in 0..TANGLE_TRIES {
        let routes = routes(rng, recipe);
        let curves: Vec<_> = routes.iter().map(|route| tangle::curve(route, recipe.wires)).collect();
        let pairs = (0..curves.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let muddled = pairs.filter(|&(one, other)| !tangle::distinct(&curves[one], &curves[other])).count();
        best = best.min((muddled, routes));
        if muddled == 0 {
            break;
        }
    }
    best.1
}

/// Each span moves nearly every wire sideways, but none so far that it would lie flat.
fn routes(rng: &mut Rng, recipe: &Recipe) -> Vec<Vec<u8>> {
    let mut columns: Vec<u8> = (1..=recipe.wires as u8).collect();
    let mut routes: Vec<_> = columns.iter().map(|&column| vec![column]).collect();
    for span in 0..recipe.spans {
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
