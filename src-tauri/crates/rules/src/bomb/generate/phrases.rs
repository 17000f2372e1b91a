//! The lines that a lying note can be made of, each with the orders that make it true.

use super::orders::{Orders, Tally};
use crate::{
    bomb::{
        clue::{BombRule, BombRule::*},
        fact::Fact,
        logic,
    },
    rng::Rng,
};

/// Lines that look alike on a note.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Place,
    Link,
    Order,
    If,
}

/// Third is left out: it is so seldom true of a decoy too that it would mostly be the lie.
const RULES: [(Kind, &[BombRule]); 3] = [
    (Kind::Place, &[First, Second, Last]),
    (Kind::Link, &[Then, Skip, Together]),
    (Kind::Order, &[Before, InOrder]),
];
/// What a conditional may go on to say. Longer ones would not fit on a phone.
const OUTCOMES: [BombRule; 3] = [First, Last, Then];
/// How many conditionals there are to choose from.
const CONDITIONALS: usize = 160;

pub struct Phrase {
    pub kind: Kind,
    pub fact: Fact,
    pub fits: Orders,
}

pub struct Phrases {
    /// Every order, as the place of each wire. The first is the answer: 0, 1, 2…
    orders: Vec<Vec<usize>>,
    /// The indices of the orders that are near enough to the answer to share most of a note with it.
    decoys: Vec<usize>,
    all: Vec<Phrase>,
}

impl Phrases {
    pub fn new(rng: &mut Rng, count: usize, has_conditionals: bool) -> Self {
        let mut orders = Vec::new();
        logic::arrangements(count, 0, |places| orders.push(places.to_vec()));
        let plain =
            RULES.iter().flat_map(|&(kind, rules)| sayable(count, rules).map(move |fact| (kind, fact)));
        let conditionals = if has_conditionals { conditionals(rng, count) } else { Vec::new() };
        let phrase = |(kind, fact): (Kind, Fact)| Phrase {
            kind,
            fact,
            fits: Orders::of(orders.iter().map(|places| fact.holds(places))),
        };
        let all = plain.chain(conditionals.into_iter().map(|fact| (Kind::If, fact))).map(phrase).collect();
        let decoys = (1..orders.len()).filter(|&index| is_decoy(&orders[index])).collect();
        Self { orders, decoys, all }
    }

    pub fn answer(&self) -> &[usize] {
        &self.orders[0]
    }

    /// The tally of a note with no lines.
    pub fn blank(&self) -> Tally {
        Tally::new(self.orders.len())
    }

    pub fn decoy(&self, rng: &mut Rng) -> usize {
        self.decoys[rng.below(self.decoys.len())]
    }

    pub fn of(&self, kind: Kind, is_true: bool) -> impl Iterator<Item = &Phrase> {
        self.all.iter().filter(move |it| it.kind == kind && it.fits.contains(0) == is_true)
    }
}

/// Whether an order breaks the answer into few pieces, but by more than a swap of two neighbours.
fn is_decoy(places: &[usize]) -> bool {
    let joins = places.array_windows().filter(|&&[one, next]| one.abs_diff(next) == 1).count();
    let shift: usize = places.iter().enumerate().map(|(wire, &place)| wire.abs_diff(place)).sum();
    shift > 2 && (joins + 3 >= places.len() || shift <= 4)
}

/// All that `rules` can say of `count` wires, each thing once.
fn sayable(count: usize, rules: &[BombRule]) -> impl Iterator<Item = Fact> {
    let wires = move |number: usize| [number % count, number / count % count, number / count / count];
    let facts = rules.iter().flat_map(move |&rule| {
        (0..count.pow(rule.wires() as u32)).map(move |number| Fact::new(rule, wires(number)))
    });
    facts.filter(|Fact { rule, wires, .. }| {
        (1..rule.wires()).all(|slot| !wires[..slot].contains(&wires[slot]))
            && (*rule != Together || wires[0] < wires[1])
    })
}

/// Some conditionals whose outcome brings in a wire of its own. Any other is a riddle, or says nothing.
fn conditionals(rng: &mut Rng, count: usize) -> Vec<Fact> {
    let mut all = Vec::new();
    for outcome in sayable(count, &OUTCOMES) {
        for Fact { wires: [early, late, _], .. } in sayable(count, &[Before]) {
            if outcome.named().any(|wire| wire != early && wire != late) {
                all.push(Fact { condition: Some([early, late]), ..outcome });
            }
        }
    }
    rng.shuffle(&mut all);
    all.truncate(CONDITIONALS);
    all
}
