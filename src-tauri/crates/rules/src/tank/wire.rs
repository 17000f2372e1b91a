//! What passes between the tank and the page. Lengths are CSS pixels from the top left corner.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The size of the canvas.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct TankSize {
    /// From wall to wall.
    pub width: f32,
    /// From lid to floor.
    pub height: f32,
}

/// One of the two bins, and the list that it feeds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TankBin {
    /// Keep an eye on it.
    Follow,
    /// Never show it again.
    Ignore,
}

impl TankBin {
    pub(super) const BOTH: [Self; 2] = [Self::Follow, Self::Ignore];
}

/// The square that a bin takes up.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct TankBinView {
    /// Which bin.
    pub bin: TankBin,
    /// Its centre, across.
    pub x: f32,
    /// Its centre, down.
    pub y: f32,
    /// Its width and height.
    pub side: f32,
}

/// What a finger does to a ball.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum TankTouch {
    /// Pulls `ball` towards a point until it is tossed or dropped.
    Hold { ball: u32, x: f32, y: f32 },
    /// Releases `ball` at a velocity in pixels a second. A bin under the finger takes it at once,
    /// and otherwise one can catch it in flight.
    Toss { ball: u32, vx: f32, vy: f32 },
    /// Releases `ball` because the gesture was cancelled. No bin catches it.
    Drop { ball: u32 },
}

impl TankTouch {
    pub(super) fn ball(self) -> u32 {
        match self {
            Self::Hold { ball, .. } | Self::Toss { ball, .. } | Self::Drop { ball } => ball,
        }
    }
}

/// A ball that a bin has taken out of the tank.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct TankCatch {
    /// The ball's key.
    pub ball: u32,
    /// Where it went.
    pub bin: TankBin,
}

/// One picture of the tank.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct TankFrame {
    /// Five numbers a ball: its key, then in quarter pixels its x, y, radius, and the radius that
    /// it is growing to. Whole numbers in one list keep a frame small and quick to parse.
    pub balls: Vec<u32>,
    /// The bins that would catch a held ball if it were released now.
    pub aimed: Vec<TankBin>,
    /// The catches since the last frame.
    pub caught: Vec<TankCatch>,
    /// The hardest collision since the last frame, from 0 to 100.
    pub knock: u8,
    /// True when the page can stop asking for frames.
    pub resting: bool,
}
