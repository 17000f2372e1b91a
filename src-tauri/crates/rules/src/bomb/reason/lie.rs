//! Clears lines of suspicion by arguments that a person can check: a few lines that clash, or
//! that vouch for another.

use super::{
    chain,
    sheet::{Line, Sheet},
    step::{BombReason, BombStep},
};
use crate::bomb::{fact::Fact, logic};

/// One bit for each line of the note.
pub type Lines = u16;

/// The most lines in one argument.
const MOST_LINES: u32 = 4;
/// An argument about this many whole wires is seen at a glance. With one more it can be checked.
const FEW_WIRES: u32 = 3;
/// The most steps in which an argument is spelt out.
const MOST_STEPS: usize = 5;

pub fn each(lines: Lines) -> impl Iterator<Item = usize> {
    (0..Lines::BITS as usize).filter(move |line| lines & 1 << line != 0)
}

/// Some lines that cannot all be true, or cannot be while `accused` is false.
#[derive(Debug, Clone, Copy)]
pub struct Argument {
    lines: Lines,
    accused: Option<usize>,
}

impl Argument {
    /// The lines that it shows to be true.
    pub fn clears(&self) -> Lines {
        self.accused.map_or(!self.lines, |line| 1 << line)
    }

    /// From 1 to 5. Each line past the second adds one, and so do an alibi and a condition.
    pub fn grade(&self, facts: &[Fact]) -> u8 {
        let has_condition = self.supposed(facts).any(|(_, fact)| fact.condition.is_some());
        let size = self.supposed(facts).count() as u8;
        let is_alibi = self.accused.is_some() && self.lines != 0;
        (size.max(2) - 1 + u8::from(is_alibi) + u8::from(has_condition && size > 1)).min(5)
    }

    /// What cannot be so.
    fn supposed(&self, facts: &[Fact]) -> impl Iterator<Item = Line> {
        let denied = self.accused.map(|line| (line, facts[line].opposite()));
        each(self.lines).map(|line| (line, facts[line])).chain(denied)
    }

    fn whole_wires(&self, sheet: &Sheet, facts: &[Fact]) -> u32 {
        let bits = |fact: Fact| {
            fact.named().filter(|&wire| !sheet.is_settled(wire)).fold(0u8, |set, wire| set | 1 << wire)
        };
        self.supposed(facts).fold(0, |set, (_, fact)| set | bits(fact)).count_ones()
    }

    fn spelt_out(&self, sheet: &Sheet, facts: &[Fact]) -> Option<Vec<BombStep>> {
        let supposed = Vec::from_iter(self.supposed(facts));
        chain::to_absurdity(*sheet, &supposed).filter(|steps| steps.len() <= MOST_STEPS)
    }

    fn can_be_followed(&self, sheet: &Sheet, facts: &[Fact]) -> bool {
        self.whole_wires(sheet, facts) <= FEW_WIRES + 1 || self.spelt_out(sheet, facts).is_some()
    }

    pub fn steps(&self, sheet: &Sheet, facts: &[Fact]) -> Vec<BombStep> {
        let lines = Vec::from_iter(each(self.lines));
        let (opening, conclusion) = match self.accused {
            None => (BombReason::SupposeTrue { lines: lines.clone() }, BombReason::Clash { lines }),
            Some(line) => (
                BombReason::SupposeLie { line, witnesses: lines.clone() },
                BombReason::Alibi { line, witnesses: lines },
            ),
        };
        let size = self.supposed(facts).count();
        let is_plain =
            size == 1 || (size == 2 && sheet.next == 0 && self.whole_wires(sheet, facts) <= FEW_WIRES);
        let working = if is_plain { None } else { self.spelt_out(sheet, facts) };
        let mut steps =
            working.map_or_else(Vec::new, |working| [vec![sheet.step(opening, true)], working].concat());
        steps.push(sheet.step(conclusion, false));
        steps
    }
}

/// Every argument with no line to spare that holds once the wires in `cut` are cut, the easiest first.
pub fn arguments(count: usize, cut: &[usize], facts: &[Fact]) -> Vec<Argument> {
    let failures = failures(count, cut, facts);
    let mut found: Vec<Argument> = Vec::new();
    // A set comes after all its subsets.
    for lines in (0..1 << facts.len()).filter(|lines: &Lines| lines.count_ones() <= MOST_LINES) {
        let has_part = |found: &[Argument], accused| {
            found.iter().any(|part| part.accused == accused && part.lines & !lines == 0)
        };
        if has_part(&found, None) {
            continue;
        }
        match failures.iter().copied().filter(|failed| failed & lines == 0).reduce(|all, failed| all | failed)
        {
            None => found.push(Argument { lines, accused: None }),
            Some(doubted) if lines.count_ones() < MOST_LINES => {
                for accused in each(!doubted & !lines).filter(|&line| line < facts.len()).map(Some) {
                    if !has_part(&found, accused) {
                        found.push(Argument { lines, accused });
                    }
                }
            }
            Some(_) => {}
        }
    }
    found.sort_by_cached_key(|argument| (argument.grade(facts), argument.accused.is_some()));
    found
}

/// The easiest of `arguments` that clears one of the `suspects`.
pub fn easiest(arguments: &[Argument], suspects: Lines, sheet: &Sheet, facts: &[Fact]) -> Option<Argument> {
    arguments.iter().copied().find(|it| it.clears() & suspects != 0 && it.can_be_followed(sheet, facts))
}

/// Each set of lines that some order, which starts with `cut`, makes false.
fn failures(count: usize, cut: &[usize], facts: &[Fact]) -> Vec<Lines> {
    let wires = Vec::from_iter(cut.iter().copied().chain((0..count).filter(|wire| !cut.contains(wire))));
    let (mut occurs, mut places) = (vec![false; 1 << facts.len()], vec![0; count]);
    logic::arrangements(count, cut.len(), |arranged| {
        wires.iter().zip(arranged).for_each(|(&wire, &place)| places[wire] = place);
        occurs[facts.iter().rev().fold(0, |failed, fact| failed << 1 | usize::from(!fact.holds(&places)))] =
            true;
    });
    (0..1 << facts.len()).filter(|&failed| occurs[usize::from(failed)]).collect()
}
