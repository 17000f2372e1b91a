//! A calm guard's round, worked out tick by tick.

use caper_messages::msg;

use super::{Guard, interface::Site};
use crate::heist::{Cell, Facing, Problem, Tile, check, level::MOST_OF_A_KIND};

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
    pub fn new(site: &Site, guard: &Guard) -> Result<Self, Problem> {
        check_guard(site, guard)?;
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

fn check_guard(site: &Site, guard: &Guard) -> Result<(), Problem> {
    let name = &site.name;
    let &at =
        guard.stops.first().ok_or_else(|| Problem::anywhere(msg!("heist-level-guard-nowhere", name)))?;
    if guard.stops.len() > MOST_OF_A_KIND {
        return Err(Problem::at(at, msg!("heist-level-guard-many-stops", name, at, most = MOST_OF_A_KIND)));
    }
    check::place(site, at, Tile::is_open, |place| msg!("heist-level-guard-stands", name, place))?;
    for &stop in &guard.stops[1..] {
        check::place(site, stop, Tile::is_open, |place| msg!("heist-level-guard-stops", name, place))?;
    }
    if guard.stops.len() == 1 {
        check::looks(name, at, &guard.looks, guard.pause)?;
    } else if !guard.looks.is_empty() {
        return Err(Problem::at(at, msg!("heist-level-guard-patrols-and-looks", name, at)));
    }
    check::sight(name, at, guard.sight)
}

/// The cells after `from` on a guard's way to `to`.
pub(super) fn walk(Site { name, router, .. }: &Site, from: Cell, to: Cell) -> Result<Vec<Cell>, Problem> {
    router.path(from, to).ok_or_else(|| Problem::at(to, msg!("heist-level-round-blocked", name, from, to)))
}

fn patrol(site: &Site, stops: &[Cell], pause: usize) -> Result<Vec<Pose>, Problem> {
    let name = &site.name;
    let mut poses = Vec::new();
    for (&from, &to) in stops.iter().zip(stops.iter().cycle().skip(1)).filter(|(from, to)| from != to) {
        let path = walk(site, from, to)?;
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
