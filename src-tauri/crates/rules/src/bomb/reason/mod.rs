//! Reasons a bomb out as a person would, for hints, for the lesson of a loss, and to grade a note.
//!
//! Each cut takes two stages. Arguments clear lines of suspicion until the trusted ones are enough,
//! and then elimination with those shows the wire.

mod chain;
mod lie;
mod sheet;
mod step;
#[cfg(test)]
mod tests;

pub use self::step::{BombClaim, BombPassage, BombReading, BombReason, BombStep};
use self::{
    lie::{Argument, Lines},
    sheet::{Line, Sheet},
};
use super::{fact::Fact, logic};

/// Someone who works through a note, cut by cut.
pub(super) struct Reasoner<'a> {
    facts: &'a [Fact],
    /// The answer. It picks what to explain, and is leant on only where a step says "by trial".
    order: &'a [usize],
    /// How many wires are cut.
    done: usize,
    /// The lines that may be the lie. An honest note has none.
    suspects: Lines,
}

impl<'a> Reasoner<'a> {
    /// Starts with the first `done` wires of `order` cut, and nothing else known.
    pub fn new(facts: &'a [Fact], order: &'a [usize], done: usize) -> Self {
        let has_lie = lie_among(facts, order).is_some();
        Self { facts, order, done, suspects: if has_lie { (1 << facts.len()) - 1 } else { 0 } }
    }

    /// The grade of the hardest argument that the lie needs. None if some step needs trial or a supposition.
    pub fn grade(mut self) -> Option<u8> {
        let mut hardest = None;
        while self.done < self.order.len() {
            for argument in self.arguments() {
                hardest = hardest.max(Some(argument.grade(self.facts)));
                self.suspects &= !argument.clears();
            }
            if !self.is_enough(self.suspects) {
                return None;
            }
            self.done += 1;
        }
        hardest
    }

    /// Why the next wire is next, for a player who has seen those in `sparked` throw the cutters off.
    pub fn hint(mut self, sparked: &[usize]) -> Vec<BombPassage> {
        let mut passages = self.clear_lines();
        let (mut sheet, mut steps) = (self.sheet(), Vec::new());
        if !sparked.is_empty() {
            sparked.iter().for_each(|&wire| sheet.rule_out_next(wire));
            let claim =
                BombClaim { wires: sparked.to_vec(), places: vec![self.done + 1], is_ruled_out: true };
            steps.push(sheet.step(BombReason::Sparked { claim }, false));
        }
        let (rest, _) = self.find_next(sheet);
        passages.push(BombPassage { steps: [steps, rest].concat(), suspects: None });
        passages
    }

    /// Why the `fatal` wire was not next, and then the whole way to the last cut.
    pub fn post_mortem(mut self, mut fatal: Option<usize>) -> Vec<BombPassage> {
        let (mut passages, mut sheet) = (Vec::new(), self.sheet());
        while self.done < self.order.len() {
            passages.extend(self.clear_lines());
            let blunder = fatal.take().map_or_else(Vec::new, |wire| self.refute(&mut sheet, wire));
            let (steps, end) = self.find_next(sheet);
            passages.push(BombPassage { steps: [blunder, steps].concat(), suspects: None });
            self.done += 1;
            sheet = end;
            sheet.next = self.done;
        }
        passages
    }

    fn sheet(&self) -> Sheet {
        Sheet::new(self.order.len(), &self.order[..self.done])
    }

    /// The lines that are cleared, and the opposite of the lie once it is the only suspect.
    fn trusted(&self, suspects: Lines) -> Vec<Line> {
        let trust = |(line, &fact): (usize, &Fact)| match suspects & 1 << line {
            0 => Some((line, fact)),
            _ => suspects.is_power_of_two().then(|| (line, fact.opposite())),
        };
        self.facts.iter().enumerate().filter_map(trust).collect()
    }

    /// Whether elimination finds the next wire without the `suspects`.
    fn is_enough(&self, suspects: Lines) -> bool {
        let facts = Vec::from_iter(self.trusted(suspects).into_iter().map(|(_, fact)| fact));
        self.sheet().grid.deduce(&facts).wires().contains(&(1 << self.done))
    }

    /// The easiest arguments that clear enough lines for the next cut, or else as many as can be cleared.
    fn arguments(&self) -> Vec<Argument> {
        let left = |used: &[Argument]| used.iter().fold(self.suspects, |left, it| left & !it.clears());
        let is_done = |used: &[Argument]| left(used).count_ones() < 2 || self.is_enough(left(used));
        let mut used = Vec::new();
        if is_done(&used) {
            return used;
        }
        let (sheet, all) =
            (self.sheet(), lie::arguments(self.order.len(), &self.order[..self.done], self.facts));
        while !is_done(&used) {
            let Some(argument) = lie::easiest(&all, left(&used), &sheet, self.facts) else { return used };
            used.push(argument);
        }
        for index in (0..used.len()).rev() {
            let argument = used.remove(index);
            if !is_done(&used) {
                used.insert(index, argument);
            }
        }
        used
    }

    fn clear_lines(&mut self) -> Vec<BombPassage> {
        let (sheet, mut passages) = (self.sheet(), Vec::new());
        let passage = |steps, suspects| BombPassage { steps, suspects: Some(lie::each(suspects).collect()) };
        for argument in self.arguments() {
            self.suspects &= !argument.clears();
            let mut steps = argument.steps(&sheet, self.facts);
            if self.suspects.is_power_of_two() {
                steps.push(
                    sheet.step(BombReason::Lie { line: self.suspects.trailing_zeros() as usize }, false),
                );
            }
            passages.push(passage(steps, self.suspects));
        }
        if self.suspects.count_ones() > 1
            && !self.is_enough(self.suspects)
            && let Some(line) = lie_among(self.facts, self.order)
        {
            self.suspects = 1 << line;
            passages.push(passage(vec![sheet.step(BombReason::LieByTrial { line }, false)], self.suspects));
        }
        passages
    }

    /// The steps up to the next cut: straight on, or by ruling out each other wire if that is shorter.
    fn find_next(&self, from: Sheet) -> (Vec<BombStep>, Sheet) {
        let (lines, wire) = (self.trusted(self.suspects), self.order[self.done]);
        let (mut steps, mut sheet) = chain::plain_refusals(from, &lines);
        for rival in Vec::from_iter(sheet.takers(self.done).filter(|&rival| rival != wire)) {
            steps.extend(self.refute(&mut sheet, rival));
        }
        if sheet.next_wire().is_none() {
            sheet.put(wire, self.done);
            steps.push(sheet.step(BombReason::OnlyWire { wire, place: self.done + 1 }, false));
        }
        let has_trial = steps.iter().any(|step| matches!(step.reason, BombReason::NotNextByTrial { .. }));
        let straight =
            chain::to_next_wire(from, &lines).filter(|(it, _)| has_trial || it.len() <= steps.len());
        let (mut steps, sheet) = straight.unwrap_or((steps, sheet));
        steps.push(sheet.step(BombReason::Cut { wire, place: self.done + 1 }, false));
        (steps, sheet)
    }

    /// Shows that `wire` is not next, and crosses that off.
    fn refute(&self, sheet: &mut Sheet, wire: usize) -> Vec<BombStep> {
        let (mut supposed, place) = (*sheet, self.done + 1);
        supposed.put(wire, self.done);
        sheet.rule_out_next(wire);
        let Some(working) = chain::to_absurdity(supposed, &self.trusted(self.suspects)) else {
            return vec![sheet.step(BombReason::NotNextByTrial { wire, place }, false)];
        };
        let opening = supposed.step(BombReason::SupposeNext { wire, place }, true);
        [vec![opening], working, vec![sheet.step(BombReason::NotNext { wire, place }, false)]].concat()
    }
}

/// A passage of `reasons` that cross nothing off, once the wires in `cut` are cut.
pub(super) fn remarks(count: usize, cut: &[usize], reasons: Vec<BombReason>) -> BombPassage {
    let sheet = Sheet::new(count, cut);
    BombPassage {
        steps: reasons.into_iter().map(|reason| sheet.step(reason, false)).collect(),
        suspects: None,
    }
}

/// The line that `order` makes false.
pub(super) fn lie_among(facts: &[Fact], order: &[usize]) -> Option<usize> {
    let places = logic::inverse(order);
    facts.iter().position(|fact| !fact.holds(&places))
}

/// The first line that cannot hold once the wires in `cut` are cut, whatever comes after.
pub(super) fn broken_by(facts: &[Fact], count: usize, cut: &[usize]) -> Option<usize> {
    let sheet = Sheet::new(count, cut);
    facts.iter().position(|&fact| sheet.grid.narrowed(&fact).wires().contains(&0))
}
