//! A clue as the rules reason with it.

use super::clue::{BombClue, BombName, BombRule};

/// A clue whose wires are known by their index.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Fact {
    pub rule: BombRule,
    /// Those beyond the rule's need are ignored.
    pub wires: [usize; 3],
    /// The rule binds only if the first of these is cut before the second.
    pub condition: Option<[usize; 2]>,
    /// Whether the clue is taken for a lie, so that the fact is its opposite.
    pub is_denied: bool,
}

impl Fact {
    pub fn new(rule: BombRule, wires: [usize; 3]) -> Self {
        Self { rule, wires, condition: None, is_denied: false }
    }

    pub fn opposite(self) -> Self {
        Self { is_denied: !self.is_denied, ..self }
    }

    /// The rule's wires, and then the condition's.
    pub fn named(&self) -> impl Iterator<Item = usize> {
        self.wires[..self.rule.wires()].iter().chain(self.condition.iter().flatten()).copied()
    }

    /// The clue that says it. `name` is asked for each of [`Fact::named`] in turn.
    pub fn clue(&self, mut name: impl FnMut(usize) -> BombName) -> BombClue {
        BombClue {
            rule: self.rule,
            wires: self.wires[..self.rule.wires()].iter().map(|&wire| name(wire)).collect(),
            condition: self.condition.map(|pair| pair.map(name)),
        }
    }

    /// Whether it is true when each wire is cut at its entry in `places`.
    pub fn holds(&self, places: &[usize]) -> bool {
        let binds = self.condition.is_none_or(|[early, late]| places[early] < places[late]);
        (!binds || self.rule.holds(self.wires.map(|wire| places[wire]), places.len())) != self.is_denied
    }

    /// A conditional's "if" and its "then", each as a plain fact.
    pub fn halves(&self) -> Option<[Self; 2]> {
        let [early, late] = self.condition?;
        Some([Self::new(BombRule::Before, [early, late, 0]), Self::new(self.rule, self.wires)])
    }
}
