//! Editing a bomb. Whatever is done to a wire, the note goes on speaking of that same wire.

mod note;
#[cfg(test)]
mod tests;
mod wires;

use caper_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ts_rs::TS;

use super::{
    Bomb, BombClue, BombColour, BombLevel, BombPattern, BombPoint, BombRule, BombScene,
    level::{MOST_CLUES, SECONDS, WIRES},
    logic::{self, Grid},
    reason,
    tangle::{self, POINTS_PER_SPAN},
};
use crate::{
    editor::{Editable, Gauge, part, remove},
    game::{Fault, Stop},
};

/// The end of the clock's slider, unless a level has more.
const USUAL_MOST_SECONDS: u32 = 900;

/// A change to a bomb. A wire that has the colour, pattern or column in question gets the old one in exchange.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum BombEdit {
    AddWire,
    /// Its clues go with it.
    RemoveWire(usize),
    Colour {
        wire: usize,
        colour: BombColour,
    },
    Pattern {
        wire: usize,
        pattern: BombPattern,
    },
    /// Leads a wire through the column that is nearest to `x`, at one stop of its route.
    Lead {
        wire: usize,
        stop: usize,
        x: i16,
    },
    AddClue(BombClue),
    RemoveClue(usize),
    /// Drops clues until some order fits, and adds clues until no other does.
    Mend,
    Sleeved(u8),
    Seconds(u32),
}

/// A bomb as its editor shows it.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BombSketch {
    scene: BombScene,
    /// For each wire, the stops of its route that can be moved, and where they are.
    stops: Vec<Vec<(usize, BombPoint)>>,
    /// The wires in cutting order, if there is just one.
    order: Option<Vec<usize>>,
    /// The clue which that order makes false.
    lie: Option<usize>,
    /// Each rule, and how many wires it names.
    rules: Vec<(BombRule, usize)>,
    wire_count: Gauge,
    clue_count: Gauge,
    sleeved: Gauge,
    seconds: Gauge,
}

impl Editable for Bomb {
    type Edit = BombEdit;
    type Sketch = BombSketch;

    fn check_draft(draft: &BombLevel) -> Result<(), Fault> {
        draft.validate_wires()?;
        draft.validate_clock()?;
        draft.facts().map(drop)
    }

    fn edit(draft: &mut BombLevel, edit: &BombEdit) -> Result<(), Fault> {
        match *edit {
            BombEdit::Seconds(seconds) => draft.seconds = seconds,
            BombEdit::Sleeved(sleeved) => draft.sleeved = sleeved,
            BombEdit::Lead { wire, stop, x } if draft.can_lead(stop) => {
                let column = tangle::column_at(x, draft.wires.len());
                draft.rewire(|wires| wires::lead(wires, wire, stop, column))?;
            }
            _ if draft.duo.is_some() => return Err(msg!("editors-bomb-for-two").into()),
            BombEdit::Lead { .. } => part(None)?,
            BombEdit::AddWire => draft.rewire(wires::add)?,
            BombEdit::RemoveWire(wire) => draft.remove_wire(wire)?,
            BombEdit::Colour { wire, colour } => {
                draft.rewire(|wires| wires::exchange(wires, wire, colour, |wire| &mut wire.colour))?;
            }
            BombEdit::Pattern { wire, pattern } => {
                draft.rewire(|wires| wires::exchange(wires, wire, pattern, |wire| &mut wire.pattern))?;
            }
            BombEdit::AddClue(ref clue) => draft.clues.push(clue.clone()),
            BombEdit::RemoveClue(index) => _ = remove(&mut draft.clues, index)?,
            BombEdit::Mend => draft.mend_note()?,
        }
        Ok(())
    }

    fn sketch(draft: &BombLevel) -> BombSketch {
        let facts = draft.facts().unwrap_or_default();
        let (scene, order) = (draft.scene(&facts), draft.order().ok());
        let stop_count = draft.wires[0].route.len();
        let stops = scene.wires.iter().map(|wire| {
            let movable = (0..stop_count).filter(|&stop| draft.can_lead(stop));
            movable.map(|stop| (stop, wire.points[stop * POINTS_PER_SPAN])).collect()
        });
        BombSketch {
            stops: stops.collect(),
            lie: order.as_ref().and_then(|order| reason::lie_among(&facts, order)),
            order,
            scene,
            rules: BombRule::VARIANTS.iter().map(|&rule| (rule, rule.wires())).collect(),
            wire_count: Gauge::of(draft.wires.len(), WIRES),
            clue_count: Gauge::of(draft.clues.len(), 0..=MOST_CLUES),
            sleeved: Gauge::of(draft.sleeved.into(), 0..=stop_count - 2),
            seconds: Gauge::of(draft.seconds, *SECONDS.start()..=draft.seconds.max(USUAL_MOST_SECONDS)),
        }
    }

    fn remarks(level: &BombLevel, _: Stop) -> Result<Vec<Message>, Fault> {
        let (count, facts) = (level.wires.len(), level.facts()?);
        let mut remarks = vec![msg!("editors-bomb-one-order")];
        if level.variety.is_plain() {
            if Grid::new(count).deduce(&facts).order().is_none() {
                remarks.push(msg!("editors-bomb-guess"));
            }
            let spare = logic::spare(count, &facts);
            remarks.extend(spare.map(|index| msg!("editors-bomb-spare", number = index + 1)));
        }
        if tangle::muddles(level.wires.iter().map(|wire| wire.route.as_slice())) > 0 {
            remarks.push(msg!("editors-bomb-muddled"));
        }
        Ok(remarks)
    }
}

impl BombLevel {
    /// A wire keeps its socket, and in a bomb for two its terminal, which the reader's note may name.
    fn can_lead(&self, stop: usize) -> bool {
        (1..self.wires[0].route.len() - usize::from(self.duo.is_some())).contains(&stop)
    }
}
