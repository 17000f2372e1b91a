//! What a watcher who walks remembers from tick to tick. The solver keeps one for each moment, so it is small.

use super::{
    Mood,
    round::{Pose, Round},
};
use crate::heist::{Cell, Facing, museum::Museum, security::Security};

/// A guard who finds the coin makes a quarter turn after every so many ticks.
const GLANCE: u8 = 3;
const GLANCES: u8 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::heist) struct Walker {
    pub pose: Pose,
    /// The tick of his round that he is at, or that he left and will return to.
    beat: u16,
    duty: Duty,
    /// Whether he has left his first round for his alarm round.
    pub is_alarmed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Duty {
    Round,
    Startled {
        noise: Cell,
    },
    Going {
        from: Cell,
        noise: Cell,
    },
    Looking {
        ticks: u8,
    },
    Returning {
        from: Cell,
    },
    /// On his way to his alarm round.
    Reporting {
        from: Cell,
    },
}

impl Walker {
    pub(super) fn new(round: &Round) -> Self {
        Self { pose: round.poses[0], beat: 0, duty: Duty::Round, is_alarmed: false }
    }

    pub(super) fn startled(self, noise: Cell) -> Self {
        Self { duty: Duty::Startled { noise }, ..self }
    }

    pub(super) fn alarmed(self) -> Self {
        Self { beat: 0, duty: Duty::Reporting { from: self.pose.at }, is_alarmed: true, ..self }
    }

    /// He never looks for a way round a shut shutter. He waits at it, or gives up a coin beyond it.
    pub(super) fn next(self, museum: &Museum, now: &Security, round: &Round) -> Self {
        let next = self.unhindered(museum, round);
        if !now.is_shut(museum, next.pose.at) {
            return next;
        }
        let duty = match self.duty {
            Duty::Startled { .. } | Duty::Going { .. } => Duty::Looking { ticks: 1 },
            Duty::Looking { .. } => Duty::Returning { from: self.pose.at },
            duty => duty,
        };
        Self { pose: Pose { facing: Facing::towards(self.pose.at, next.pose.at), ..self.pose }, duty, ..self }
    }

    fn unhindered(self, museum: &Museum, round: &Round) -> Self {
        let (at, home) = (self.pose.at, round.poses[usize::from(self.beat)]);
        let walk = |duty, arrived| {
            let route = Self { duty, ..self }.route(museum, round);
            let pose = route.first().map_or(self.pose, |&cell| self.pose.stepped(cell));
            Self { pose, duty: if route.len() > 1 { duty } else { arrived }, ..self }
        };
        match self.duty {
            Duty::Round => {
                let beat = (usize::from(self.beat) + 1) % round.poses.len();
                Self { pose: round.poses[beat], beat: beat as u16, ..self }
            }
            Duty::Startled { noise } => walk(Duty::Going { from: at, noise }, Duty::Looking { ticks: 1 }),
            Duty::Going { .. } => walk(self.duty, Duty::Looking { ticks: 1 }),
            Duty::Looking { ticks } if ticks < GLANCE * GLANCES => {
                let facing = self.pose.facing.turned(if ticks.is_multiple_of(GLANCE) { 2 } else { 0 });
                Self { pose: Pose { at, facing }, duty: Duty::Looking { ticks: ticks + 1 }, ..self }
            }
            Duty::Looking { .. } if at == home.at => Self { pose: home, duty: Duty::Round, ..self },
            Duty::Looking { .. } => walk(Duty::Returning { from: at }, Duty::Round),
            Duty::Returning { .. } | Duty::Reporting { .. } => walk(self.duty, Duty::Round),
        }
    }

    /// The cells still to walk. They are found afresh, which keeps a position small enough to search.
    pub(super) fn route(&self, museum: &Museum, round: &Round) -> Vec<Cell> {
        let (from, to) = match self.duty {
            Duty::Round | Duty::Looking { .. } => return Vec::new(),
            Duty::Startled { noise } => (self.pose.at, noise),
            Duty::Going { from, noise } => (from, noise),
            Duty::Returning { from } | Duty::Reporting { from } => {
                (from, round.poses[usize::from(self.beat)].at)
            }
        };
        let mut path = museum.router.path(from, to).expect("noise and rounds lie where he can walk");
        path.drain(..path.iter().position(|&cell| cell == self.pose.at).map_or(0, |index| index + 1));
        path
    }

    /// Whether he is on his way to a coin, or looking about for it.
    pub fn is_after_coin(self) -> bool {
        matches!(self.duty, Duty::Startled { .. } | Duty::Going { .. } | Duty::Looking { .. })
    }

    pub(super) fn mood(&self) -> Mood {
        match self.duty {
            Duty::Round => Mood::Calm,
            Duty::Startled { .. } => Mood::Startled,
            Duty::Going { .. } => Mood::Going,
            Duty::Looking { .. } => Mood::Looking,
            Duty::Returning { .. } => Mood::Returning,
            Duty::Reporting { .. } => Mood::Alarmed,
        }
    }
}
