//! Proves that the two halves of a bomb give one order without a guess, and that neither is enough.

use caper_messages::msg;
use serde::Serialize;

use super::Pair;
use crate::{
    bomb::{BombLevel, BombRule, BombVariety, fact::Fact, logic},
    game::Fault,
};

/// How little each player of a bomb for two can tell alone. Each figure is 2 or more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BombHalves {
    /// The wires that could be first, by the lid.
    pub defuser_first_cuts: usize,
    /// The wires that are first on some bomb that has this note and these wires. It is a lower bound.
    pub reader_first_cuts: usize,
}

impl BombHalves {
    /// Those of `level`, if it is a bomb for two.
    pub fn of(level: &BombLevel) -> Result<Option<Self>, Fault> {
        level.order()?;
        Ok(Pair::of(level)?.map(|pair| Self {
            defuser_first_cuts: defuser_first_cuts(&pair).count(),
            reader_first_cuts: reader_first_cuts(&pair).count(),
        }))
    }
}

/// Validates a bomb for two whose wires are sound, and returns them in cutting order.
pub(in crate::bomb) fn order(level: &BombLevel) -> Result<Vec<usize>, Fault> {
    let pair = Pair::of(level)?.filter(|_| level.variety == BombVariety::Duo);
    let pair = pair.ok_or_else(|| Fault::new(msg!("duo-variety-mismatch")))?;
    let count = pair.wires.len();
    let order = level.only_order(&pair.known(count))?;
    let last_flash = pair.lamp.last().map_or(0, |flash| flash.after.into());
    let is_guess = |&cuts: &usize| next_cuts(count, pair.known(cuts), &order[..cuts]).nth(1).is_some();
    let unasked = pair.note.iter().filter(|(sign, _)| sign.is_none()).map(|&(_, fact)| fact);

    let why = if let Some(cuts) = (0..last_flash).find(is_guess) {
        msg!("duo-lamp-too-late", number = cuts + 1)
    } else if defuser_first_cuts(&pair).nth(1).is_none() {
        msg!("duo-lid-enough")
    } else if reader_first_cuts(&pair).nth(1).is_none() {
        msg!("duo-note-enough")
    } else if logic::orders(count, &Vec::from_iter(unasked.chain(pair.lid.clone()))).len() == 1 {
        msg!("duo-note-asks-nothing")
    } else {
        return Ok(order);
    };
    Err(Fault::new(why))
}

fn defuser_first_cuts(pair: &Pair) -> impl Iterator<Item = usize> {
    next_cuts(pair.wires.len(), pair.lid.clone(), &[])
}

/// Any order that the note allows on some casing is the one order of a bomb whose lid says the rest.
/// The wires stay as they are, so a different first wire is different by every name.
fn reader_first_cuts(pair: &Pair) -> impl Iterator<Item = usize> {
    let count = pair.wires.len();
    let mut notes: Vec<Vec<Fact>> = Vec::new();
    for casing in pair.casing.with_neighbours() {
        let note = Vec::from_iter(pair.lines(casing, count).map(|(_, fact)| fact));
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
    (0..count).filter(move |&wire| notes.iter().any(|note| can_begin(count, note, &[wire])))
}

/// The wires that `facts` allow to be cut after those that are `done`.
pub(super) fn next_cuts(count: usize, facts: Vec<Fact>, done: &[usize]) -> impl Iterator<Item = usize> {
    let whole = (0..count).filter(|wire| !done.contains(wire));
    whole.filter(move |&wire| can_begin(count, &facts, &[done, &[wire]].concat()))
}

/// Whether `facts` allow an order that begins with these `cuts`.
pub(super) fn can_begin(count: usize, facts: &[Fact], cuts: &[usize]) -> bool {
    let first = cuts.first().map(|&wire| Fact::new(BombRule::First, [wire, 0, 0]));
    let links = cuts.array_windows().map(|&[one, next]| Fact::new(BombRule::Then, [one, next, 0]));
    let facts = Vec::from_iter(first.into_iter().chain(links).chain(facts.iter().copied()));
    !logic::orders(count, &facts).is_empty()
}
