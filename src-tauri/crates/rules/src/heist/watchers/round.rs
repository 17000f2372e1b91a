//! A calm guard's round, worked out tick by tick.

use caper_messages::msg;

use super::{Guard, interface::Site};
use crate::heist::{Cell, Facing, Problem};

const LONGEST_ROUND: usize = 16_384;

/// Where a guard is, and where he looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::heist) struct Pose {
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
}

impl Round {
    /// The round of a guard whose stops and looks have been checked.
    pub fn new(site: &Site, guard: &Guard) -> Result<Self, Problem> {
        let pause = usize::from(guard.pause);
        let poses = match (&guard.stops[..], &guard.looks[..]) {
            (&[at], &[facing]) => vec![Pose { at, facing }],
            (&[at], looks) => looks.iter().flat_map(|&facing| vec![Pose { at, facing }; pause]).collect(),
            (stops, _) => patrol(site, stops, pause)?,
        };
        Ok(Self { poses })
    }

    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self.poses.iter().map(|pose| pose.at));
        cells.dedup();
        cells
    }
}

fn patrol(Site { name, router, .. }: &Site, stops: &[Cell], pause: usize) -> Result<Vec<Pose>, Problem> {
    let mut poses = Vec::new();
    for (&from, &to) in stops.iter().zip(stops.iter().cycle().skip(1)).filter(|(from, to)| from != to) {
        let cannot_walk = || Problem::at(to, msg!("heist-level-round-blocked", name, from, to));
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
                msg!("heist-level-round-too-long", name, most = LONGEST_ROUND, at = to),
            ));
        }
    }
    if poses.is_empty() {
        return Err(Problem::at(stops[0], msg!("heist-level-round-stays", name, at = stops[0])));
    }
    poses.rotate_right(usize::from(pause == 0));
    Ok(poses)
}
