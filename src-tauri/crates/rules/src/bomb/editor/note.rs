//! Mends a note that allows no order, or several.

use caper_messages::msg;

use crate::{
    bomb::{BombLevel, BombName, BombRule, fact::Fact, level::MOST_CLUES, logic},
    game::Fault,
};

impl BombLevel {
    pub(super) fn mend_note(&mut self) -> Result<(), Fault> {
        let answer = loop {
            if let Some(order) = self.orders(&self.facts()?).pop() {
                break order;
            }
            // Only a liar's note fits no order when it is blank, for want of a lie.
            if self.clues.pop().is_none() {
                self.write(Fact::new(BombRule::First, [0; 3]));
            }
        };
        loop {
            let facts = self.facts()?;
            let Some(rival) = self.orders(&facts).into_iter().find(|order| *order != answer) else {
                return Ok(());
            };
            let places = logic::inverse(&rival);
            let line = true_of(&answer).find(|fact| !fact.holds(&places) && !facts.contains(fact));
            let line = line.filter(|_| facts.len() < MOST_CLUES);
            self.write(line.ok_or_else(|| msg!("editors-bomb-unmendable", most = MOST_CLUES))?);
        }
    }

    fn write(&mut self, fact: Fact) {
        self.clues.push(fact.clue(|wire| BombName::Colour(self.wires[wire].colour)));
    }
}

/// Some facts that hold of `order`, those that say most first.
fn true_of(order: &[usize]) -> impl Iterator<Item = Fact> {
    let ends = [(BombRule::First, order[0]), (BombRule::Last, order[order.len() - 1])];
    let apart = |rule, by: usize| order.windows(by + 1).map(move |run| Fact::new(rule, [run[0], run[by], 0]));
    (ends.into_iter().map(|(rule, wire)| Fact::new(rule, [wire, 0, 0])))
        .chain(apart(BombRule::Then, 1))
        .chain(apart(BombRule::Skip, 2))
        .chain(apart(BombRule::Before, 1))
}
