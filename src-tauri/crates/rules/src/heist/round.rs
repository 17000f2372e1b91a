//! A calm guard's round, worked out tick by tick.

use super::{Cell, Facing, Guard, Problem, Router};

const LONGEST_ROUND: usize = 16_384;

/// Where a guard is, and where he looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Pose {
    pub at: Cell,
    pub facing: Facing,
}

impl Pose {
    pub fn stepped(self, to: Cell) -> Self {
        Self { at: to, facing: Facing::towards(self.at, to) }
    }
}

/// A pose for each tick, after which it repeats.
#[derive(Debug)]
pub(super) struct Round {
    pub poses: Vec<Pose>,
    pub sight: u8,
}

impl Round {
    /// The round of a guard who has passed [`super::check::guard`].
    pub fn new(router: &Router, name: &str, guard: &Guard) -> Result<Self, Problem> {
        let pause = usize::from(guard.pause);
        let poses = match (&guard.stops[..], &guard.looks[..]) {
            (&[at], &[facing]) => vec![Pose { at, facing }],
            (&[at], looks) => looks.iter().flat_map(|&facing| vec![Pose { at, facing }; pause]).collect(),
            (stops, _) => patrol(router, name, stops, pause)?,
        };
        Ok(Self { poses, sight: guard.sight })
    }

    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self.poses.iter().map(|pose| pose.at));
        cells.dedup();
        cells
    }
}

fn patrol(router: &Router, name: &str, stops: &[Cell], pause: usize) -> Result<Vec<Pose>, Problem> {
    let mut poses = Vec::new();
    for (&from, &to) in stops.iter().zip(stops.iter().cycle().skip(1)).filter(|(from, to)| from != to) {
        let cannot_walk = || Problem::at(to, format!("{name} cannot walk from {from} to {to}."));
        let path = router.path(from, to).ok_or_else(cannot_walk)?;
        let mut pose = Pose { at: from, facing: Facing::towards(from, path[0]) };
        // The last tick of a pause is spent on turning, which warns the player.
        poses.extend((pause > 0).then_some(pose));
        for cell in path {
            pose = pose.stepped(cell);
            poses.push(pose);
        }
        poses.extend(std::iter::repeat_n(pose, pause.saturating_sub(1)));
        if poses.len() > LONGEST_ROUND {
            return Err(Problem::at(
                to,
                format!("{name}'s round passes the limit of {LONGEST_ROUND} ticks at {to}."),
            ));
        }
    }
    if poses.is_empty() {
        return Err(Problem::at(stops[0], format!("{name}'s patrol never leaves {}.", stops[0])));
    }
    poses.rotate_right(usize::from(pause == 0));
    Ok(poses)
}
