//! Crossing off places one thought at a time, and saying why.

use super::step::{BombClaim, BombReading, BombReason, BombStep};
use crate::bomb::{
    fact::Fact,
    logic::{Grid, members},
};

/// A fact, and the line of the note that it comes from.
pub type Line = (usize, Fact);

/// One thought on a [`Sheet`].
#[derive(Debug, Clone, Copy)]
pub enum Move {
    /// Crosses off those of the places `among` that the line forbids the wire.
    Read { line: Line, wire: usize, among: u8 },
    /// Gives a wire the one place that it has left.
    Settle { wire: usize },
    /// Gives a place to the one wire that can take it.
    Fill { place: usize },
}

/// What a person has worked out. Unlike a [`Grid`], it draws no conclusion by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sheet {
    pub grid: Grid,
    /// One bit for each wire that is known to have its place, which is closed to the others.
    settled: u8,
    /// The place of the next cut.
    pub next: usize,
}

impl Sheet {
    /// All that is known of `count` wires once those in `cut` are cut.
    pub fn new(count: usize, cut: &[usize]) -> Self {
        let mut sheet = Self { grid: Grid::new(count), settled: 0, next: cut.len() };
        cut.iter().enumerate().for_each(|(place, &wire)| sheet.put(wire, place));
        sheet
    }

    pub fn count(&self) -> usize {
        self.grid.wires().len()
    }

    pub fn is_settled(&self, wire: usize) -> bool {
        self.settled & 1 << wire != 0
    }

    /// The wires that may still take `place`.
    pub fn takers(&self, place: usize) -> impl Iterator<Item = usize> {
        (0..self.count()).filter(move |&wire| self.grid[wire] & 1 << place != 0)
    }

    /// The wire that is known to be next.
    pub fn next_wire(&self) -> Option<usize> {
        self.takers(self.next).find(|&wire| self.is_settled(wire))
    }

    pub fn put(&mut self, wire: usize, place: usize) {
        (0..self.count()).for_each(|other| self.grid[other] &= !(1 << place));
        self.grid[wire] = 1 << place;
        self.settled |= 1 << wire;
    }

    pub fn rule_out_next(&mut self, wire: usize) {
        self.grid[wire] &= !(1 << self.next);
    }

    /// The sheet after `step`, if that is sound here and shows something new.
    pub fn after(mut self, step: Move) -> Option<Self> {
        let (wire, left) = match step {
            Move::Read { line: (_, fact), wire, among } => {
                let left = self.grid.narrowed(&fact)[wire] | self.grid[wire] & !among;
                (left != 0 && left != self.grid[wire]).then_some((wire, left))?
            }
            Move::Settle { wire } => self.grid[wire].is_power_of_two().then_some((wire, self.grid[wire]))?,
            Move::Fill { place } => {
                let wire = self.takers(place).next().filter(|_| self.takers(place).count() == 1)?;
                (wire, 1 << place)
            }
        };
        if self.is_settled(wire) {
            return None;
        }
        self.grid[wire] = left;
        if left.is_power_of_two() {
            self.put(wire, left.trailing_zeros() as usize);
        }
        Some(self)
    }

    /// Whether anyone can see that the sheet and `lines` do not go together.
    pub fn is_absurd(&self, lines: &[Line]) -> bool {
        self.gap().is_some() || self.broken(lines).is_some()
    }

    /// What makes it [absurd](Self::is_absurd).
    pub fn absurdity(&self, lines: &[Line]) -> Option<BombReason> {
        let broken = self.broken(lines).filter(|_| !self.grid.wires().contains(&0)).map(|(line, fact)| {
            let given = self.given(&fact, |grid| breaks(grid, &fact));
            let reading = if fact.is_denied { BombReading::Opposite } else { BombReading::Plain };
            BombReason::Broken { given, line, reading }
        });
        broken.or_else(|| self.gap())
    }

    fn broken(&self, lines: &[Line]) -> Option<Line> {
        lines.iter().copied().find(|(_, fact)| breaks(&self.grid, fact))
    }

    fn gap(&self) -> Option<BombReason> {
        let homeless = self.grid.wires().iter().position(|&places| places == 0);
        let empty = || (0..self.count()).find(|&place| self.takers(place).next().is_none());
        (homeless.map(|wire| BombReason::NoPlace { wire }))
            .or_else(|| empty().map(|place| BombReason::NoWire { place: place + 1 }))
    }

    /// Why `step` leads from this sheet to `after`.
    pub fn explain(&self, step: Move, after: &Self) -> BombReason {
        let place_of = |wire: usize| after.grid[wire].trailing_zeros() as usize + 1;
        match step {
            Move::Settle { wire } => BombReason::OnlyPlace { wire, place: place_of(wire) },
            Move::Fill { place } => BombReason::OnlyWire {
                wire: after.takers(place).next().unwrap_or_default(),
                place: place + 1,
            },
            Move::Read { line: (line, fact), wire, .. } => {
                let (left, crossed) = (after.grid[wire], self.grid[wire] & !after.grid[wire]);
                let claim = claim(wire, left, crossed);
                let closed = if claim.is_ruled_out { crossed } else { !left };
                let reading = reading(&self.grid, &fact);
                let follows = |grid: &Grid| {
                    self::reading(grid, &fact) == reading && grid.narrowed(&fact)[wire] & closed == 0
                };
                BombReason::Follows { given: self.given(&fact, follows), line, reading, claim }
            }
        }
    }

    /// As little as need be recalled about the whole wires of `fact`, for `follows` to hold.
    fn given(&self, fact: &Fact, follows: impl Fn(&Grid) -> bool) -> Vec<BombClaim> {
        let ahead = Grid::new(self.count())[0] >> self.next << self.next;
        let mut loose = self.grid;
        let named = members(fact.named().fold(0, |set, wire| set | 1 << wire));
        let recall = |wire: usize| {
            for place in members(ahead & !self.grid[wire]) {
                let mut looser = loose;
                looser[wire] |= 1 << place;
                if follows(&looser) {
                    loose = looser;
                }
            }
            let needed = ahead & !loose[wire];
            (needed != 0).then(|| claim(wire, self.grid[wire], needed))
        };
        named.filter(|&wire| self.grid[wire] & ahead != 0).filter_map(recall).collect()
    }

    pub fn step(&self, reason: BombReason, is_supposed: bool) -> BombStep {
        BombStep { reason, places: self.grid.wires().iter().map(|&set| places(set)).collect(), is_supposed }
    }
}

fn places(set: u8) -> Vec<usize> {
    members(set).map(|place| place + 1).collect()
}

/// The shorter way to say that `wire` has only `left`, or has lost `crossed`.
fn claim(wire: usize, left: u8, crossed: u8) -> BombClaim {
    let is_ruled_out = crossed.count_ones() < left.count_ones();
    BombClaim { wires: vec![wire], places: places(if is_ruled_out { crossed } else { left }), is_ruled_out }
}

fn breaks(grid: &Grid, fact: &Fact) -> bool {
    grid.narrowed(fact).wires().contains(&0)
}

fn reading(grid: &Grid, fact: &Fact) -> BombReading {
    match fact.halves() {
        _ if fact.is_denied => BombReading::Opposite,
        None => BombReading::Plain,
        Some([condition, _]) if grid.allows(&condition.opposite()) => BombReading::Unmet,
        Some(_) => BombReading::Met,
    }
}
