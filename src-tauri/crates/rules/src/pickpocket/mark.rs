//! The mark's walk and glances.

use std::ops::RangeInclusive;

use super::{
    PickpocketGaze as Gaze, PickpocketLevel, PickpocketMark, PickpocketSway, TICKS_PER_SECOND,
    geometry::wave, pocket::FINE,
};
use crate::rng::Rng;

/// A glance is signalled 600 ms ahead.
pub(super) const WARNING_TICKS: i32 = TICKS_PER_SECOND * 6 / 10;

#[derive(Debug, Clone)]
struct Habits {
    /// Stride gained in a tick at full pace.
    pace: i32,
    sway_percent: i32,
    look_ticks: RangeInclusive<i32>,
    second_look_percent: usize,
}

impl Habits {
    fn of(mark: PickpocketMark) -> Self {
        let usual = Self { pace: 32, sway_percent: 100, look_ticks: 50..=75, second_look_percent: 0 };
        match mark {
            PickpocketMark::Banker => usual,
            PickpocketMark::Duchess => Self { pace: 28, look_ticks: 90..=125, ..usual },
            PickpocketMark::Captain => Self { pace: 22, sway_percent: 160, ..usual },
            PickpocketMark::Inspector => Self { look_ticks: 40..=60, second_look_percent: 50, ..usual },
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
    looking_twice: bool,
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
            looking_twice: false,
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
        PickpocketSway { top: hem / 2, hem, bob: wave(self.stride * 2, self.swing / 4) }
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
        match self.gaze {
            Gaze::Ahead => (self.gaze, self.gaze_ticks_left) = (Gaze::Turning, WARNING_TICKS),
            Gaze::Turning => {
                self.gaze = Gaze::Looking;
                self.gaze_ticks_left = self.rng.range(self.habits.look_ticks.clone());
            }
            Gaze::Looking => {
                self.look_ahead();
                self.looking_twice = !self.looking_twice && self.rng.chance(self.habits.second_look_percent);
                if self.looking_twice {
                    self.gaze_ticks_left = TICKS_PER_SECOND / 2;
                }
            }
        }
        Some(self.gaze)
    }

    /// Starts a whole new gap before the next glance.
    pub fn look_ahead(&mut self) {
        self.gaze = Gaze::Ahead;
        self.gaze_ticks_left = self.usual_gap * self.rng.range(60..=140) / 100;
    }
}
