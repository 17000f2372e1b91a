//! Reasoning about the order: crossing off places as a person would, and an exact search on top.

use std::ops::{Index, IndexMut};

use super::fact::Fact;

pub(super) const MOST_WIRES: usize = 8;

/// For each wire, one bit for every place in the order that it may still take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Grid {
    places: [u8; MOST_WIRES],
    count: usize,
}

pub(super) fn members(set: u8) -> impl Iterator<Item = usize> + Clone {
    let without_lowest = |&rest: &u8| Some(rest & rest.wrapping_sub(1));
    let rests = std::iter::successors(Some(set), without_lowest).take_while(|&rest| rest != 0);
    rests.map(|rest| rest.trailing_zeros() as usize)
}

impl Index<usize> for Grid {
    type Output = u8;

    fn index(&self, wire: usize) -> &u8 {
        &self.places[wire]
    }
}

impl IndexMut<usize> for Grid {
    fn index_mut(&mut self, wire: usize) -> &mut u8 {
        &mut self.places[wire]
    }
}

impl Grid {
    /// The grid for `count` wires with nothing crossed off.
    pub fn new(count: usize) -> Self {
        Self { places: [u8::MAX >> (MOST_WIRES - count); MOST_WIRES], count }
    }

    /// Crosses off all that follows from one fact at a time, without guessing.
    pub fn deduce(mut self, facts: &[Fact]) -> Self {
        loop {
            let before = self;
            facts.iter().for_each(|fact| self.narrow(fact));
            self.share_out();
            if self == before {
                return self;
            }
        }
    }

    /// The wires in cutting order, if each has one place left.
    pub fn order(&self) -> Option<Vec<usize>> {
        (0..self.count).map(|place| self.wires().iter().position(|&set| set == 1 << place)).collect()
    }

    /// How many cuts from the first on have their wire.
    pub fn settled(&self) -> usize {
        (0..self.count).take_while(|place| self.wires().contains(&(1 << place))).count()
    }

    pub fn wires(&self) -> &[u8] {
        &self.places[..self.count]
    }

    /// The grid without the places in which a wire would make `fact` false.
    pub fn narrowed(mut self, fact: &Fact) -> Self {
        self.narrow(fact);
        self
    }

    fn narrow(&mut self, fact: &Fact) {
        match fact.halves() {
            None => {
                for (wire, set) in fact.named().zip(self.support(fact)) {
                    self.places[wire] &= set;
                }
            }
            Some([given, outcome]) if fact.is_denied => {
                self.narrow(&given);
                self.narrow(&outcome.opposite());
            }
            Some([given, outcome]) if !self.allows(&given.opposite()) => self.narrow(&outcome),
            Some([given, outcome]) if !self.allows(&outcome) => self.narrow(&given.opposite()),
            Some(_) => {}
        }
    }

    /// Whether the wires of a fact with no condition have places left that make it true.
    pub fn allows(&self, fact: &Fact) -> bool {
        self.support(fact)[0] != 0
    }

    /// For each wire of a fact with no condition, the places in which it can make the fact true.
    fn support(&self, &Fact { rule, wires, is_denied, .. }: &Fact) -> [u8; 3] {
        let open = |slot: usize, taken: u8| {
            members(if slot < rule.wires() { self.places[wires[slot]] & !taken } else { 1 })
        };
        let mut possible = [0u8; 3];
        for a in open(0, 0) {
            for b in open(1, 1 << a) {
                for c in open(2, 1 << a | 1 << b).filter(|&c| rule.holds([a, b, c], self.count) != is_denied)
                {
                    possible = [possible[0] | 1 << a, possible[1] | 1 << b, possible[2] | 1 << c];
                }
            }
        }
        possible
    }

    /// A place that one wire must take is closed to the rest, and one that only it can take is its own.
    fn share_out(&mut self) {
        for wire in 0..self.count {
            let others = self.wires().iter().enumerate().filter(|&(other, _)| other != wire);
            let (wanted, taken) = others.fold((0, 0), |(wanted, taken), (_, &set)| {
                (wanted | set, if set.is_power_of_two() { taken | set } else { taken })
            });
            let open = self.places[wire] & !taken;
            self.places[wire] = if open & !wanted == 0 { open } else { open & !wanted };
        }
    }
}

/// The orders that `facts` allow, up to two: enough to tell none, one and many apart.
pub(super) fn orders(count: usize, facts: &[Fact]) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    let mut untried = vec![Grid::new(count)];
    while let Some(grid) = untried.pop().filter(|_| found.len() < 2) {
        let grid = grid.deduce(facts);
        if grid.wires().contains(&0) {
            continue;
        }
        match grid.wires().iter().position(|set| !set.is_power_of_two()) {
            None => found.extend(grid.order()),
            Some(wire) => untried.extend(members(grid.places[wire]).map(|place| {
                let mut guess = grid;
                guess.places[wire] = 1 << place;
                guess
            })),
        }
    }
    found
}

/// All of `facts` but the one at `index`.
pub(super) fn without(facts: &[Fact], index: usize) -> Vec<Fact> {
    [&facts[..index], &facts[index + 1..]].concat()
}

/// Whether the order would still be the only one with some fact left out.
pub(super) fn has_spare(count: usize, facts: &[Fact]) -> bool {
    spare(count, facts).is_some()
}

/// The first such fact.
pub(super) fn spare(count: usize, facts: &[Fact]) -> Option<usize> {
    (0..facts.len()).find(|&index| orders(count, &without(facts, index)).len() == 1)
}

/// The orders that make exactly one of `facts` false, up to two.
pub(super) fn orders_with_a_lie(count: usize, facts: &[Fact]) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    arrangements(count, 0, |places| {
        if found.len() < 2 && facts.iter().filter(|fact| !fact.holds(places)).take(2).count() == 1 {
            found.push(inverse(places));
        }
    });
    found
}

/// Turns the wire at each place into the place of each wire, and back.
pub(super) fn inverse(order: &[usize]) -> Vec<usize> {
    let mut inverse = vec![0; order.len()];
    order.iter().enumerate().for_each(|(index, &entry)| inverse[entry] = index);
    inverse
}

/// Calls `visit` with every arrangement of the numbers below `count` that leaves the first `fixed` in place.
pub(super) fn arrangements(count: usize, fixed: usize, mut visit: impl FnMut(&[usize])) {
    fn permute(items: &mut [usize], fixed: usize, visit: &mut impl FnMut(&[usize])) {
        if fixed + 1 >= items.len() {
            return visit(items);
        }
        for other in fixed..items.len() {
            items.swap(fixed, other);
            permute(items, fixed + 1, visit);
            items.swap(fixed, other);
        }
    }
    permute(&mut Vec::from_iter(0..count), fixed, &mut visit);
}
