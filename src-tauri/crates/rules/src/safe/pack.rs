//! The wheel pack. The dial drives the last wheel through a pin with one turn of slack, that wheel
//! drives the one before it in the same way, and so on. So the first wheel is the last to move.

/// Steps from one number on the dial to the next.
pub const NUMBER: i32 = 10;
/// Steps in a turn of the dial, which has a hundred numbers.
pub const TURN: i32 = 100 * NUMBER;

/// The shorter way round between two places on the dial.
pub(super) fn apart(a: i32, b: i32) -> i32 {
    let clockwise = (a - b).rem_euclid(TURN);
    clockwise.min(TURN - clockwise)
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

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Pack {
    dial: i32,
    /// The way the dial last went: 1 is clockwise, which raises the numbers.
    direction: i32,
    /// How far each wheel's driver has gone clockwise without it, from 0 to a whole turn.
    lags: Vec<i32>,
}

impl Pack {
    /// A pack as its owner leaves it: spun anticlockwise to zero.
    pub fn new(wheels: usize) -> Self {
        Self { dial: 0, direction: 1, lags: vec![0; wheels] }
    }

    pub fn dial(&self) -> i32 {
        self.dial
    }

    pub fn direction(&self) -> i32 {
        self.direction
    }

    /// The step of `wheel` that lies under the fence.
    pub fn position(&self, wheel: usize) -> i32 {
        (self.dial - self.lags[wheel..].iter().sum::<i32>()).rem_euclid(TURN)
    }

    /// How far the driver of `wheel` can go in `direction` before it pushes the wheel.
    pub fn slack(&self, wheel: usize, direction: i32) -> i32 {
        if direction > 0 { TURN - self.lags[wheel] } else { self.lags[wheel] }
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
        self.direction = direction;
        sweep
    }
}
