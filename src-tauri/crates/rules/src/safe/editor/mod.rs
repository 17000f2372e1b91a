//! Editing a lock.

mod clues;
#[cfg(test)]
mod tests;

use caper_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Safe, SafeAid, SafeClue, SafeLevel, SafeLoot, SafePatrol, SafeRoom, SafeSpell, SafeWheel,
    clues::{Case, MOST_CLUES},
    level::{MOST_FALSE_GATES, TOLERANCES, WHEELS},
    pack::{NUMBER, NUMBERS, apart},
    patrol::{HEARINGS, MOST_SPELLS, SECONDS, seconds_of},
};
use crate::{
    editor::{Editable, Gauge, part, remove},
    game::{Fault, Stop},
};

/// The end of the time lock's slider, unless a level has more.
const USUAL_MOST_TURNS: u8 = 40;

/// A change to a lock. A wheel's notch 0 is its gate, and the rest are false.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SafeEdit {
    Dial {
        wheel: usize,
        notch: usize,
        number: u8,
    },
    AddWheel,
    RemoveWheel(usize),
    AddFalseGate(usize),
    RemoveFalseGate {
        wheel: usize,
        notch: usize,
    },
    Tolerance(u8),
    Aid(SafeAid),
    Loot(SafeLoot),
    AddClue(SafeClue),
    RemoveClue(usize),
    Holes(u8),
    Turns(u8),
    /// Puts a copy of a spell after it.
    RepeatSpell(usize),
    Spell {
        index: usize,
        spell: SafeSpell,
    },
    RemoveSpell(usize),
    Hearing(u8),
    Par(u16),
}

/// A lock as its editor shows it.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SafeSketch {
    /// Each wheel's gate, and then its false gates.
    wheels: Vec<Vec<u8>>,
    wheel_count: Gauge,
    most_false_gates: usize,
    tolerance: Gauge,
    aid: SafeAid,
    loot: SafeLoot,
    room: Option<SafeRoomSketch>,
    patrol: Option<SafePatrolSketch>,
}

#[derive(Serialize, TS)]
struct SafeRoomSketch {
    clues: Vec<SafeClue>,
    /// The clues that the combination has made false.
    untrue: Vec<usize>,
    /// For each wheel, the true clues about it that could be added. There are none in a full room.
    offers: Vec<Vec<SafeClue>>,
    holes: Gauge,
    turns: Gauge,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct SafePatrolSketch {
    spells: Vec<SafeSpell>,
    spell_count: Gauge,
    /// Of each spell.
    seconds: Vec<Gauge>,
    hearing: Gauge,
    par: Gauge,
}

impl Editable for Safe {
    type Edit = SafeEdit;
    type Sketch = SafeSketch;

    fn check_draft(draft: &SafeLevel) -> Result<(), Fault> {
        draft.validate_lock().map_err(|flaw| flaw.why)?;
        if draft.room.as_ref().is_some_and(|room| room.clues.len() > MOST_CLUES) {
            return Err(msg!("safe-clue-count", most = MOST_CLUES).into());
        }
        match draft.patrol.as_ref().map(|patrol| patrol.spells.len()) {
            Some(0) => Err(msg!("safe-no-cover").into()),
            Some(count) if count > MOST_SPELLS => Err(msg!("safe-spell-count", most = MOST_SPELLS).into()),
            _ => Ok(()),
        }
    }

    fn draft_of(level: &SafeLevel) -> SafeLevel {
        SafeLevel { is_noted: false, ..level.clone() }
    }

    fn edit(draft: &mut SafeLevel, edit: &SafeEdit) -> Result<(), Fault> {
        let SafeLevel { wheels, room, patrol, .. } = draft;
        match *edit {
            SafeEdit::Dial { wheel, notch, number } => {
                let SafeWheel { gate, false_gates } = part(wheels.get_mut(wheel))?;
                *part(std::iter::once(gate).chain(false_gates).nth(notch))? = number;
            }
            SafeEdit::AddWheel => {
                wheels.push(SafeWheel { gate: furthest_from(&gates_of(wheels)), false_gates: Vec::new() });
            }
            SafeEdit::RemoveWheel(wheel) => {
                remove(wheels, wheel)?;
                room.iter_mut().for_each(|room| clues::forget_wheel(room, wheel, wheels.len()));
            }
            SafeEdit::AddFalseGate(wheel) => {
                let wheel = part(wheels.get_mut(wheel))?;
                wheel.false_gates.push(furthest_from(&wheel.notches()));
            }
            SafeEdit::RemoveFalseGate { wheel, notch } => {
                remove(&mut part(wheels.get_mut(wheel))?.false_gates, part(notch.checked_sub(1))?)?;
            }
            SafeEdit::Tolerance(tolerance) => draft.tolerance = tolerance,
            SafeEdit::Aid(aid) => draft.aid = aid,
            SafeEdit::Loot(loot) => draft.loot = loot,
            SafeEdit::AddClue(ref clue) => {
                clue.check(&gates_of(wheels))?;
                part(room.as_mut())?.clues.push(clue.clone());
            }
            SafeEdit::RemoveClue(index) => _ = remove(&mut part(room.as_mut())?.clues, index)?,
            SafeEdit::Holes(holes) => part(room.as_mut())?.holes = holes,
            SafeEdit::Turns(turns) => part(room.as_mut())?.turns = turns,
            SafeEdit::RepeatSpell(index) => {
                let spells = &mut part(patrol.as_mut())?.spells;
                spells.insert(index, *part(spells.get(index))?);
            }
            SafeEdit::Spell { index, spell } => *part(part(patrol.as_mut())?.spells.get_mut(index))? = spell,
            SafeEdit::RemoveSpell(index) => _ = remove(&mut part(patrol.as_mut())?.spells, index)?,
            SafeEdit::Hearing(hearing) => part(patrol.as_mut())?.hearing = hearing,
            SafeEdit::Par(0) => return Err(msg!("editors-safe-no-par").into()),
            SafeEdit::Par(par) => part(patrol.as_mut())?.par = par,
        }
        // Clues can be told only of numbers that are on the dial.
        Self::check_draft(draft)?;
        let gates = gates_of(&draft.wheels);
        draft.room.iter_mut().for_each(|room| clues::retell(room, &gates));
        Ok(())
    }

    fn sketch(draft: &SafeLevel) -> SafeSketch {
        let notches = |wheel: &SafeWheel| [&[wheel.gate], &wheel.false_gates[..]].concat();
        SafeSketch {
            wheels: draft.wheels.iter().map(notches).collect(),
            wheel_count: Gauge::of(draft.wheels.len(), WHEELS),
            most_false_gates: MOST_FALSE_GATES,
            tolerance: Gauge::of(draft.tolerance, TOLERANCES),
            aid: draft.aid,
            loot: draft.loot,
            room: draft.room.as_ref().map(|room| sketch_room(room, &gates_of(&draft.wheels))),
            patrol: draft.patrol.as_ref().map(sketch_patrol),
        }
    }

    fn remarks(level: &SafeLevel, _: Stop) -> Result<Vec<Message>, Fault> {
        let par = msg!("editors-safe-par", turns = level.par_turns(), seconds = level.par_seconds());
        let holes = level.room.as_ref().and_then(|room| Case::new(room, &level.wheels).holes_to_add(&[]));
        let holes = holes.map(|holes| msg!("editors-safe-holes", holes = holes.len()));
        let caveat = level.patrol.is_some().then(|| msg!("editors-safe-knows"));
        Ok([holes, Some(par), caveat].into_iter().flatten().collect())
    }
}

fn sketch_room(room: &SafeRoom, gates: &[u8]) -> SafeRoomSketch {
    SafeRoomSketch {
        clues: room.clues.clone(),
        untrue: (0..room.clues.len()).filter(|&index| room.clues[index].check(gates).is_err()).collect(),
        offers: (0..gates.len()).map(|wheel| clues::offers(room, gates, wheel)).collect(),
        holes: Gauge::of(room.holes.into(), 0..=gates.len() - 1),
        turns: Gauge::of(room.turns, 1..=room.turns.max(USUAL_MOST_TURNS)),
    }
}

fn sketch_patrol(patrol: &SafePatrol) -> SafePatrolSketch {
    SafePatrolSketch {
        spells: patrol.spells.clone(),
        spell_count: Gauge::of(patrol.spells.len(), 1..=MOST_SPELLS),
        seconds: patrol.spells.iter().map(|spell| Gauge::of(spell.seconds, SECONDS)).collect(),
        hearing: Gauge::of(patrol.hearing, HEARINGS),
        par: Gauge::of(patrol.par, 1..=patrol.par.max(seconds_of(&patrol.spells))),
    }
}

fn gates_of(wheels: &[SafeWheel]) -> Vec<u8> {
    wheels.iter().map(|wheel| wheel.gate).collect()
}

/// The number in the middle of the widest gap that `taken` leave on the dial.
fn furthest_from(taken: &[u8]) -> u8 {
    let step = |number: u8| i32::from(number) * NUMBER;
    let room = |&number: &u8| taken.iter().map(|&other| apart(step(number), step(other))).min();
    (0..NUMBERS).max_by_key(room).unwrap_or_default()
}
