//! What passes between the rules and the player. Lengths are in ten-thousandths of the coat's width.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    PickpocketBalance, PickpocketForks, PickpocketItem, PickpocketMark, PickpocketPoint, PickpocketStreet,
    PickpocketSwap,
};
use crate::game::Stars;

/// One thing that the thief does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PickpocketInput {
    /// Moves the hand by this much.
    Move(PickpocketPoint),
    /// Walks away with the haul.
    Bank,
    /// Stakes the haul on the next pocket.
    Deeper,
    /// Taps the mark on the shoulder, so that the folds swap over.
    Tap,
    /// Lets go of the item and takes the decoy, or the reverse.
    Switch,
    /// Chooses among the pocket's decoys, by index, before the first move in it.
    Decoy(usize),
}

/// The parts of a level that can be seen. When the glances come is not among them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PickpocketScene {
    /// Whose coat it is.
    pub mark: PickpocketMark,
    /// The coat's width and height.
    pub size: PickpocketPoint,
    /// The y of the line that an item must rise above.
    pub mouth: i32,
    /// The radius of every item.
    pub item_radius: i32,
    /// Shallowest first.
    pub pockets: Vec<PickpocketPocket>,
    /// The length of the whole walk.
    pub walk_millis: u32,
    /// The suspicion, in percent, that costs the third star.
    pub notch: i32,
    /// The haul that earns the second star, in the varieties where that is not all of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub fence: Option<u32>,
}

/// A pocket at rest: all that lies within half its width of its spine.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PickpocketPocket {
    /// What lies at the bottom.
    pub item: PickpocketItem,
    /// What that is worth.
    pub value: u32,
    /// From cloth to cloth.
    pub width: i32,
    /// The middle line, from above the mouth down to the item.
    pub spine: Vec<PickpocketPoint>,
    /// The centres of the bells.
    pub bells: Vec<PickpocketPoint>,
    /// Its other ways, in `forks`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub forks: Option<PickpocketForks>,
    /// Its decoys and bays, in `swap`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub swap: Option<PickpocketSwap>,
}

/// How far the coat has swung from rest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
pub struct PickpocketSway {
    /// Sideways at the top edge. It grows evenly from there to the hem.
    pub top: i32,
    /// Sideways at the hem.
    pub hem: i32,
    /// Downwards.
    pub bob: i32,
}

/// Where the mark is looking.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PickpocketGaze {
    /// Down the street.
    Ahead,
    /// About to look round.
    Turning,
    /// At the thief.
    Looking,
}

/// How far the lift has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PickpocketPhase {
    /// The clock waits for the first move in this pocket.
    Ready,
    /// An item is on its way out.
    Lifting,
    /// The clock waits for the choice to bank or go deeper.
    Choosing,
    /// Won.
    Banked,
    /// Lost to suspicion.
    Caught,
    /// Lost to the tram.
    Missed,
    /// Lost because the pocket's streets ran out, and the mark reached into it.
    Checked,
}

/// What can be seen at this moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PickpocketView {
    /// How far the lift has come.
    pub phase: PickpocketPhase,
    /// The index of the pocket on show. While choosing, that is the next one.
    pub pocket: usize,
    /// How many items are out.
    pub taken: usize,
    /// What they are worth.
    pub haul: u32,
    /// The item's centre, sway included, once every move so far has been made.
    pub item: PickpocketPoint,
    /// The coat's swing.
    pub sway: PickpocketSway,
    /// How far the mark has walked, at 4,096 to two steps.
    pub stride: i32,
    /// Where the mark is looking.
    pub gaze: PickpocketGaze,
    /// In percent. At 100 the thief is caught.
    pub suspicion: i32,
    /// Whether suspicion has stayed under the notch.
    pub unnoticed: bool,
    /// Whether stillness is lowering suspicion.
    pub calming: bool,
    /// Until the tram.
    pub millis_left: u32,
    /// What hangs on the choice, while choosing.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub stake: Option<PickpocketStake>,
    /// The walk and the folds, in `forks`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub street: Option<PickpocketStreet>,
    /// The decoy and the weight, in `swap`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub balance: Option<PickpocketBalance>,
}

/// What banking now would pay, and what the next pocket would ask.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PickpocketStake {
    /// The score for banking now.
    pub takings: u32,
    /// The stars for banking now.
    pub stars: Stars,
    /// The score for banking after the next pocket, if that takes the usual time and goes as well.
    pub takings_after: u32,
    /// The stars for the same.
    pub stars_after: Stars,
    /// How long the next pocket usually takes.
    pub millis_needed: u32,
    /// The suspicion, in percent, that stillness no longer lowers.
    pub unease: i32,
}

/// Something to sound or animate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum PickpocketEvent {
    /// The item met the cloth.
    Brushed,
    /// The item struck a bell.
    Rang {
        /// Its index in the pocket.
        bell: usize,
    },
    /// The hand went too fast.
    Hurried,
    /// The hand moved while the mark looked.
    Seen,
    /// The mark's gaze changed.
    Gaze {
        /// What it is now.
        gaze: PickpocketGaze,
    },
    /// An item came out.
    Lifted {
        /// The index of its pocket.
        pocket: usize,
    },
    /// The item ran into a shut fold, or the item and the decoy into each other.
    Blocked,
    /// The mark turned a corner, and the folds swapped over.
    Cornered,
    /// The mark was tapped on the shoulder, and the folds swapped over.
    Tapped,
    /// A fold shut on the item.
    Pinched,
    /// The mark began to feel that the pocket's weight is wrong.
    Tipped,
}
