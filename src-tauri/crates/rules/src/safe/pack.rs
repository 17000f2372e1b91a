//! The wheel pack. The dial drives the last wheel through a pin with one turn of slack, that wheel
//! drives the one before it in the same way, and so on. So the first wheel is the last to move.

/// Steps from one number on the dial to the next.
pub const NUMBER: i32 = 10;
/// Steps in a turn of the dial, which has a hundred numbers.
pub const TURN: i32 = 100 * NUMBER;

/// How many numbers the dial has.
pub(super) const NUMBERS: u8 = (TURN / NUMBER) as u8;

/// How far the dial may slip back before that counts as a change of direction. Fingers tremble.
const WOBBLE: i32 = 3 * NUMBER;

/// The shorter way round from `b` to `a`, clockwise if positive.
pub(super) fn offset(a: i32, b: i32) -> i32 {
    (a - b + TURN / 2).rem_euclid(TURN) - TURN / 2
}

/// How far apart two places on the dial are.
pub(super) fn apart(a: i32, b: i32) -> i32 {
    offset(a, b).abs()
}

/// A stretch of turning in which no further wheel is picked up.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sweep {
    from: i32,
    direction: i32,
    /// How far the dial went.
    pub length: i32,
    /// How many wheels went with it.
    pub turning: usize,
}

impl Sweep {
    /// Whether the dial arrived at `step` on the way.
    pub fn reaches(&self, step: i32) -> bool {
        ((step - self.from) * self.direction - 1).rem_euclid(TURN) < self.length
    }

    /// Whether the dial came within `tolerance` of `step` from outside.
    pub fn enters(&self, step: i32, tolerance: i32) -> bool {
        self.reaches(step - tolerance * self.direction)
    }

    /// Whether the dial went out of `tolerance` of `step`.
    pub fn leaves(&self, step: i32, tolerance: i32) -> bool {
        self.reaches(step + (tolerance + 1) * self.direction)
    }
}

/// What the hand on the dial is doing, with its wobbles left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Drive {
    /// 1 is clockwise, which raises the numbers.
    pub direction: i32,
    /// How many wheels go along.
    pub turning: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Pack {
    dial: i32,
    /// How far each wheel's driver has gone clockwise without it, from 0 to a whole turn.
    lags: Vec<i32>,
    drive: Drive,
    /// How far the dial has slipped back against the drive.
    recoil: i32,
}

impl Pack {
    /// A pack as its owner leaves it: spun clockwise to zero, so that way moves every wheel at once.
    pub fn new(wheels: usize) -> Self {
        Self { dial: 0, lags: vec![TURN; wheels], drive: Drive { direction: 1, turning: wheels }, recoil: 0 }
    }

    pub fn dial(&self) -> i32 {
        self.dial
    }

    pub fn drive(&self) -> Drive {
        self.drive
    }

    /// The step of `wheel` that lies under the fence.
    pub fn position(&self, wheel: usize) -> i32 {
        (self.dial - self.lags[wheel..].iter().sum::<i32>()).rem_euclid(TURN)
    }

    /// How far the driver of `wheel` can go in `direction` before it pushes the wheel.
    pub fn slack(&self, wheel: usize, direction: i32) -> i32 {
        if direction > 0 { TURN - self.lags[wheel] } else { self.lags[wheel] }
    }

    /// How far the dial must go in `direction` to pick up `wheel`.
    pub fn reach(&self, wheel: usize, direction: i32) -> i32 {
        (wheel..self.lags.len()).map(|driven| self.slack(driven, direction)).sum()
    }

    /// How far the dial must go in `direction` to pick up one more wheel, unless all of them move.
    pub fn to_pick_up(&self, direction: i32) -> Option<i32> {
        (0..self.lags.len()).rev().map(|wheel| self.slack(wheel, direction)).find(|&slack| slack > 0)
    }

    /// How far the drive must go on to pick up a wheel that it has yet to carry. A wobble's slack has none.
    pub fn to_next_wheel(&self) -> Option<i32> {
        let next = self.lags.len().checked_sub(self.drive.turning + 1)?;
        Some(self.reach(next, self.drive.direction))
    }

    /// How many wheels would move with the dial in `direction`.
    pub fn turning(&self, direction: i32) -> usize {
        (0..self.lags.len()).rev().take_while(|&wheel| self.slack(wheel, direction) == 0).count()
    }

    /// Turns the dial by `steps`, but stops early where a wheel is picked up.
    pub fn sweep(&mut self, steps: i32) -> Sweep {
        let direction = steps.signum();
        let turning = self.turning(direction);
        let mut length = steps.abs();
        if let Some(next) = self.lags.len().checked_sub(turning + 1) {
            length = length.min(self.slack(next, direction));
            self.lags[next] += length * direction;
        }
        let sweep = Sweep { from: self.dial, direction, length, turning };
        self.dial = (self.dial + length * direction).rem_euclid(TURN);

        self.recoil -= length * direction * self.drive.direction;
        if !(1..=WOBBLE).contains(&self.recoil) {
            self.recoil = 0;
            self.drive = Drive { direction, turning: self.turning(direction) };
        }
        sweep
    }
}
