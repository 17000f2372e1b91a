//! Editing a coat. Lengths are those of a level's plan: thousandths of the coat's width.

mod handles;
#[cfg(test)]
mod tests;

use caper_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::handles::{PocketGrip, PocketHandle, PocketPart};
use super::{
    Pickpocket, PickpocketDecoyKind, PickpocketItem, PickpocketLevel, PickpocketMark, PickpocketPhase,
    PickpocketPoint, PickpocketScene, bot,
    forks::plan::STREET,
    level::{ALERTNESS, GLANCE, POCKETS, PocketPlan, SWAY, WALK, WIDTH},
    swap::plan::{GIVE, WIDEST},
};
use crate::{
    editor::{Editable, Gauge, part, remove},
    game::{Fault, Rules, Status, Stop},
    rng::Rng,
};

/// A change to a coat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PickpocketEdit {
    Mark(PickpocketMark),
    Walk(i32),
    Sway(i32),
    Glance(i32),
    Alertness(i32),
    /// Adds the mirror image of the last pocket.
    AddPocket,
    RemovePocket(usize),
    Pocket {
        index: usize,
        change: PocketChange,
    },
}

/// A change to one pocket.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PocketChange {
    Item(PickpocketItem),
    Width(i32),
    /// Moves a part as near to a point as it may go.
    Move {
        handle: PocketHandle,
        to: PickpocketPoint,
    },
    Add(PocketPart),
    Remove(PocketHandle),
    /// Changes whether a fold starts open.
    Flip {
        way: usize,
        fold: usize,
    },
    Street {
        index: usize,
        seconds: i32,
    },
    /// Offers a decoy, or takes it away.
    Decoy(PickpocketDecoyKind),
    Give(i32),
}

/// A coat as its editor shows it.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PickpocketSketch {
    scene: PickpocketScene,
    pockets: Vec<PocketSketch>,
    pocket_count: Gauge,
    walk: Gauge,
    sway: Gauge,
    glance: Gauge,
    alertness: Gauge,
}

#[derive(Serialize, TS)]
struct PocketSketch {
    /// The path's corners come first, in order.
    grips: Vec<PocketGrip>,
    /// What its variety is made of, and whether there is room for one more.
    parts: Vec<(PocketPart, bool)>,
    width: Gauge,
    streets: Vec<Gauge>,
    give: Option<Gauge>,
}

impl Editable for Pickpocket {
    type Edit = PickpocketEdit;
    type Sketch = PickpocketSketch;

    fn check_draft(draft: &PickpocketLevel) -> Result<(), Fault> {
        draft.validate()
    }

    fn edit(draft: &mut PickpocketLevel, edit: &PickpocketEdit) -> Result<(), Fault> {
        match *edit {
            PickpocketEdit::Mark(mark) => draft.mark = mark,
            PickpocketEdit::Walk(walk) => draft.walk = walk,
            PickpocketEdit::Sway(sway) => draft.sway = sway,
            PickpocketEdit::Glance(glance) => draft.glance = glance,
            PickpocketEdit::Alertness(alertness) => draft.alertness = alertness,
            PickpocketEdit::AddPocket => draft.pockets.push(part(draft.pockets.last())?.mirrored()),
            PickpocketEdit::RemovePocket(index) => _ = remove(&mut draft.pockets, index)?,
            PickpocketEdit::Pocket { index, change } => part(draft.pockets.get_mut(index))?.change(change)?,
        }
        Ok(())
    }

    fn sketch(draft: &PickpocketLevel) -> PickpocketSketch {
        PickpocketSketch {
            scene: draft.scene(),
            pockets: draft.pockets.iter().map(PocketPlan::sketch).collect(),
            pocket_count: Gauge::of(draft.pockets.len(), POCKETS),
            walk: Gauge::of(draft.walk, WALK),
            sway: Gauge::of(draft.sway, SWAY),
            glance: Gauge::of(draft.glance, GLANCE),
            alertness: Gauge::of(draft.alertness, ALERTNESS),
        }
    }

    fn check_rules(draft: &PickpocketLevel) -> Result<(), Fault> {
        draft.validate()?;
        (0..draft.pockets.len()).try_for_each(|index| {
            let in_pocket = |fault: Fault| msg!("pickpocket-in-pocket", number = index + 1, fault).into();
            draft.check_winnable(index).map_err(in_pocket)
        })
    }

    /// What stops the solver's hand short of the second star or, if nothing does, how a poor one fares.
    fn remarks(level: &PickpocketLevel, stop: Stop) -> Result<Vec<Message>, Fault> {
        let flawless = bot::flawless_run(level, level.scene().items_for_second_star(), stop)?;
        let remark = match flawless.position().view().phase {
            PickpocketPhase::Missed => msg!("editors-pocket-missed"),
            PickpocketPhase::Caught => msg!("editors-pocket-caught"),
            PickpocketPhase::Checked => msg!("editors-pocket-checked"),
            _ => match bot::fair_run_until(level, &mut Rng::new(0), stop)?.status() {
                Status::Won(score) => msg!("editors-pocket-shaky", stars = score.stars.count()),
                _ => msg!("editors-pocket-shaky", stars = 0u32),
            },
        };
        // A bot that was stopped half way proves nothing.
        Ok(if stop() { Vec::new() } else { vec![remark] })
    }
}

impl PocketPlan {
    fn change(&mut self, change: PocketChange) -> Result<(), Fault> {
        match change {
            PocketChange::Item(item) => self.item = item,
            PocketChange::Width(width) => self.width = width,
            PocketChange::Move { handle, to } => self.drag(handle, to)?,
            PocketChange::Add(part) => self.add(part)?,
            PocketChange::Remove(handle) => self.take_out(handle)?,
            PocketChange::Flip { way, fold } => part(self.way(way)?.folds.get_mut(fold))?.open ^= true,
            PocketChange::Street { index, seconds } => {
                *part(part(self.forks.as_mut())?.streets.get_mut(index))? = seconds;
            }
            PocketChange::Decoy(kind) => {
                let decoys = &mut part(self.swap.as_mut())?.decoys;
                if decoys.contains(&kind) {
                    decoys.retain(|&other| other != kind);
                } else {
                    decoys.push(kind);
                    decoys.sort_by_key(|&kind| kind as u8);
                }
            }
            PocketChange::Give(give) => part(self.swap.as_mut())?.give = give,
        }
        Ok(())
    }

    fn sketch(&self) -> PocketSketch {
        let widest = if self.swap.is_some() { WIDEST } else { *WIDTH.end() };
        let streets = self.forks.iter().flat_map(|forks| &forks.streets);
        PocketSketch {
            grips: self.grips(),
            parts: self.parts(),
            width: Gauge::of(self.width, *WIDTH.start()..=widest),
            streets: streets.map(|&seconds| Gauge::of(seconds, STREET)).collect(),
            give: self.swap.as_ref().map(|swap| Gauge::of(swap.give, GIVE)),
        }
    }
}
