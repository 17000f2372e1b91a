//! The mark's walk and glances.

use std::ops::RangeInclusive;

use super::{
    PickpocketGaze as Gaze, PickpocketLevel, PickpocketMark, PickpocketSway, TICKS_PER_SECOND,
    geometry::wave, pocket::FINE,
};
use crate::rng::Rng;

/// A glance is signalled at least 600 ms ahead.
pub(super) const WARNING_TICKS: i32 = TICKS_PER_SECOND * 6 / 10;

#[derive(Debug, Clone)]
struct Habits {
    /// Stride gained in a tick at full pace.
    pace: i32,
    sway_percent: i32,
    /// How far the coat rises and falls, in percent of its swing.
    bob_percent: i32,
    /// The time between glances, in percent of the level's.
    gap_percent: RangeInclusive<i32>,
    warning_ticks: i32,
    /// How often a turn of the head comes to nothing.
    feint_percent: usize,
    look_ticks: RangeInclusive<i32>,
    look_again_percent: usize,
    most_looks_again: u8,
}

impl Habits {
    fn of(mark: PickpocketMark) -> Self {
        let usual = Self {
            pace: 32,
            sway_percent: 100,
            bob_percent: 25,
            gap_percent: 60..=140,
            warning_ticks: WARNING_TICKS,
            feint_percent: 0,
            look_ticks: 50..=75,
            look_again_percent: 0,
            most_looks_again: 1,
        };
        match mark {
            PickpocketMark::Banker => usual,
            PickpocketMark::Duchess => Self { pace: 28, look_ticks: 90..=125, ..usual },
            PickpocketMark::Captain => Self { pace: 22, sway_percent: 160, ..usual },
            PickpocketMark::Inspector => Self { look_ticks: 40..=60, look_again_percent: 50, ..usual },
            PickpocketMark::Pawnbroker => Self { gap_percent: 100..=100, look_ticks: 60..=60, ..usual },
            PickpocketMark::Waiter => {
                Self { pace: 42, sway_percent: 60, gap_percent: 45..=75, look_ticks: 20..=28, ..usual }
            }
            PickpocketMark::Notary => {
                Self { pace: 26, warning_ticks: 2 * WARNING_TICKS, look_ticks: 80..=100, ..usual }
            }
            PickpocketMark::Maestro => Self {
                gap_percent: 150..=190,
                look_ticks: 24..=24,
                look_again_percent: 100,
                most_looks_again: 2,
                ..usual
            },
            PickpocketMark::Mate => Self { pace: 24, sway_percent: 50, bob_percent: 110, ..usual },
            PickpocketMark::Baron => Self { gap_percent: 45..=105, feint_percent: 50, ..usual },
        }
    }
}

/// A mark on the move. They halt to look round, so the coat hangs still while the thief must.
#[derive(Debug, Clone)]
pub(super) struct Walker {
    habits: Habits,
    rng: Rng,
    swing: i32,
    usual_gap: i32,
    pace: i32,
    stride: i32,
    gaze: Gaze,
    gaze_ticks_left: i32,
    looks_again: u8,
}

impl Walker {
    pub fn new(level: &PickpocketLevel) -> Self {
        let habits = Habits::of(level.mark);
        let mut walker = Self {
            rng: Rng::new(level.seed.into()),
            swing: level.sway * FINE * habits.sway_percent / 100,
            usual_gap: level.glance * TICKS_PER_SECOND,
            pace: habits.pace,
            stride: 0,
            gaze: Gaze::Ahead,
            gaze_ticks_left: 0,
            looks_again: 0,
            habits,
        };
        walker.look_ahead();
        walker
    }

    pub fn gaze(&self) -> Gaze {
        self.gaze
    }

    pub fn stride(&self) -> i32 {
        self.stride
    }

    pub fn sway(&self) -> PickpocketSway {
        let hem = wave(self.stride, self.swing);
        let bob = wave(self.stride * 2, self.swing * self.habits.bob_percent / 100);
        PickpocketSway { top: hem / 2, hem, bob }
    }

    pub fn walk(&mut self) {
        let change = if self.gaze == Gaze::Ahead { 1 } else { -1 };
        self.pace = (self.pace + change).clamp(0, self.habits.pace);
        self.stride += self.pace;
    }

    /// Counts down to the next change of gaze, and returns it when it comes.
    pub fn watch(&mut self) -> Option<Gaze> {
        self.gaze_ticks_left -= 1;
        if self.usual_gap == 0 || self.gaze_ticks_left > 0 {
            return None;
        }
        let feints = self.gaze == Gaze::Turning && self.feints();
        match self.gaze {
            Gaze::Ahead => (self.gaze, self.gaze_ticks_left) = (Gaze::Turning, self.habits.warning_ticks),
            Gaze::Turning if feints => self.look_ahead(),
            Gaze::Turning => {
                self.gaze = Gaze::Looking;
                self.gaze_ticks_left = self.rng.range(self.habits.look_ticks.clone());
            }
            Gaze::Looking => {
                self.look_ahead();
                let again = self.looks_again < self.habits.most_looks_again
                    && self.rng.chance(self.habits.look_again_percent);
                self.looks_again = if again { self.looks_again + 1 } else { 0 };
                if again {
                    self.gaze_ticks_left = TICKS_PER_SECOND / 2;
                }
            }
        }
        Some(self.gaze)
    }

    /// Starts a whole new gap before the next glance.
    pub fn look_ahead(&mut self) {
        self.gaze = Gaze::Ahead;
        self.gaze_ticks_left = self.usual_gap * self.rng.range(self.habits.gap_percent.clone()) / 100;
    }

    /// A mark who never feints draws no number, which would move every later glance.
    fn feints(&mut self) -> bool {
        self.habits.feint_percent > 0 && self.rng.chance(self.habits.feint_percent)
    }
}
