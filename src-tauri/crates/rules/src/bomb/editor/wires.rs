//! Changes to the wires, which keep every colour, pattern and column to one wire.

use caper_messages::msg;
use strum::VariantArray;

use crate::{
    bomb::{BombColour, BombLevel, BombName, BombPattern, BombWire, fact::Fact},
    editor::{part, remove},
    game::Fault,
};

impl BombLevel {
    /// Makes a change that leaves each wire at its index.
    pub(super) fn rewire(
        &mut self,
        change: impl FnOnce(&mut Vec<BombWire>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let facts = self.facts()?;
        change(&mut self.wires)?;
        self.rename(&facts, |wire| wire);
        Ok(())
    }

    pub(super) fn remove_wire(&mut self, gone: usize) -> Result<(), Fault> {
        let lines = self.facts()?.into_iter().zip(std::mem::take(&mut self.clues));
        let facts: Vec<Fact>;
        (facts, self.clues) = lines.filter(|(fact, _)| fact.named().all(|wire| wire != gone)).unzip();
        let route = remove(&mut self.wires, gone)?.route;
        for (column, freed) in self.wires.iter_mut().flat_map(|wire| wire.route.iter_mut().zip(&route)) {
            *column -= u8::from(*column > *freed);
        }
        self.rename(&facts, |wire| wire - usize::from(wire > gone));
        Ok(())
    }

    /// Makes each clue name the wires of its fact again, in the same manner. `moved` gives their new indices.
    fn rename(&mut self, facts: &[Fact], moved: impl Fn(usize) -> usize) {
        for (clue, fact) in self.clues.iter_mut().zip(facts) {
            let names = clue.wires.iter_mut().chain(clue.condition.iter_mut().flatten());
            for (name, wire) in names.zip(fact.named()) {
                let wire = &self.wires[moved(wire)];
                *name = match name {
                    BombName::Colour(_) => BombName::Colour(wire.colour),
                    BombName::Pattern(_) => BombName::Pattern(wire.pattern),
                    BombName::Terminal(_) => BombName::Terminal(wire.terminal()),
                };
            }
        }
    }
}

/// Adds a wire at the side, wound round its neighbour.
pub fn add(wires: &mut Vec<BombWire>) -> Result<(), Fault> {
    let (count, stops) = (wires.len(), wires[0].route.len());
    let colour = BombColour::VARIANTS.iter().find(|&&it| wires.iter().all(|wire| wire.colour != it));
    let pattern = BombPattern::VARIANTS.iter().find(|&&it| wires.iter().all(|wire| wire.pattern != it));
    let (&colour, &pattern) =
        colour.zip(pattern).ok_or_else(|| msg!("bomb-wire-count", count = count + 1))?;
    wires.push(BombWire { colour, pattern, route: vec![count as u8 + 1; stops] });
    (1..stops).step_by(2).try_for_each(|stop| lead(wires, count, stop, count as u8))
}

/// The route must have such a stop.
pub fn lead(wires: &mut [BombWire], wire: usize, stop: usize, column: u8) -> Result<(), Fault> {
    exchange(wires, wire, column, |wire| &mut wire.route[stop])
}

/// Gives `value` to a wire, and its old one to any wire that had `value`.
pub fn exchange<T: Copy + PartialEq>(
    wires: &mut [BombWire],
    wire: usize,
    value: T,
    field: impl Fn(&mut BombWire) -> &mut T,
) -> Result<(), Fault> {
    let old = *field(part(wires.get_mut(wire))?);
    wires.iter_mut().map(&field).filter(|held| **held == value).for_each(|held| *held = old);
    *field(&mut wires[wire]) = value;
    Ok(())
}
