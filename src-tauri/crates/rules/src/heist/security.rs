//! Guards, cameras and lasers. Only a noise changes what they do, and the solver relies on that.

use super::{
    CameraView, Capture, Cell, GuardView, LaserView, Mood, Watch, Watcher,
    museum::Museum,
    round::{Pose, Round},
    sight::Eye,
};

/// A guard who finds the coin makes a quarter turn after every so many ticks.
const GLANCE: u8 = 3;
const GLANCES: u8 = 4;

/// All that watches the museum, at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Security {
    /// Ticks into the museum's cycle.
    clock: u32,
    guards: Box<[Watchman]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Watchman {
    pose: Pose,
    /// The tick of his round that he is at, or that he left and will return to.
    beat: u16,
    duty: Duty,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Duty {
    Round,
    Startled { noise: Cell },
    Going { from: Cell, noise: Cell },
    Looking { ticks: u8 },
    Returning { from: Cell },
}

impl Security {
    pub fn new(museum: &Museum) -> Self {
        let at_post = |round: &Round| Watchman { pose: round.poses[0], beat: 0, duty: Duty::Round };
        Self { clock: 0, guards: museum.rounds.iter().map(at_post).collect() }
    }

    /// Each tick from the start, if no coin is ever thrown.
    pub fn undisturbed(museum: &Museum) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::new(museum)), |now| Some(now.next(museum, None)))
    }

    /// The nearest guard who would hear a noise, and where he is. Of two as near, it is the first.
    pub fn hearer(&self, museum: &Museum, noise: Cell) -> Option<(usize, Cell)> {
        let earshot = museum.earshot(noise);
        let places = self.guards.iter().map(|guard| guard.pose.at).enumerate();
        places
            .filter_map(|(index, at)| Some((earshot.get(&at)?, (index, at))))
            .min()
            .map(|(_, hearer)| hearer)
    }

    /// Whether a coin has taken this guard off his round.
    pub fn is_on_errand(&self, guard: usize) -> bool {
        self.guards[guard].duty != Duty::Round
    }

    /// One tick later, with a coin landing on `noise` in that tick.
    pub fn next(&self, museum: &Museum, noise: Option<Cell>) -> Self {
        let heard = noise.and_then(|noise| Some((self.hearer(museum, noise)?.0, noise)));
        let next = |(index, guard): (usize, &Watchman)| match heard {
            Some((hearer, noise)) if hearer == index => Watchman { duty: Duty::Startled { noise }, ..*guard },
            _ => guard.next(museum, &museum.rounds[index]),
        };
        Self {
            clock: (self.clock + 1) % museum.cycle,
            guards: self.guards.iter().enumerate().map(next).collect(),
        }
    }

    /// Who catches a thief who went from one cell to another as `before` became this.
    pub fn capture(&self, museum: &Museum, before: &Self, from: Cell, to: Cell) -> Option<Capture> {
        let bumps = |(now, before): (&Watchman, &Watchman)| {
            now.pose.at == to || (now.pose.at == from && before.pose.at == to)
        };
        match self.guards.iter().zip(&before.guards).position(bumps) {
            Some(index) => Some(Capture { by: Watcher::Guard(index), bumped: true }),
            None => self.watcher_of(museum, to).map(|by| Capture { by, bumped: false }),
        }
    }

    pub fn watcher_of(&self, museum: &Museum, cell: Cell) -> Option<Watcher> {
        let sees = |eye: Eye| eye.sees(&museum.tiles, cell);
        let laser = || {
            let is_lit =
                museum.lasers.iter().position(|laser| laser.crosses(cell) && laser.phase(self.clock).0);
            is_lit.filter(|_| museum.tiles[cell].can_be_watched())
        };
        (self.guard_eyes(museum).position(sees).map(Watcher::Guard))
            .or_else(|| self.camera_eyes(museum).position(sees).map(Watcher::Camera))
            .or_else(|| laser().map(Watcher::Laser))
    }

    fn guard_eyes(&self, museum: &Museum) -> impl Iterator<Item = Eye> {
        let eye = |(guard, round): (&Watchman, &Round)| Eye {
            at: guard.pose.at,
            facing: guard.pose.facing,
            sight: round.sight,
        };
        self.guards.iter().zip(&museum.rounds).map(eye)
    }

    fn camera_eyes(&self, museum: &Museum) -> impl Iterator<Item = Eye> {
        let cameras = museum.cameras.iter();
        cameras.map(|camera| Eye { at: camera.at, facing: camera.facing(self.clock), sight: camera.sight })
    }

    pub fn view(&self, museum: &Museum) -> Watch {
        let tiles = &museum.tiles;
        let guards = self.guards.iter().zip(&museum.rounds).zip(self.guard_eyes(museum));
        let guards = guards.map(|((guard, round), eye)| GuardView {
            at: eye.at,
            facing: eye.facing,
            mood: guard.mood(),
            route: guard.route(museum, round),
            sees: eye.watched(tiles),
        });
        let cameras = self.camera_eyes(museum).map(|eye| CameraView {
            at: eye.at,
            facing: eye.facing,
            sees: eye.watched(tiles),
        });
        let lasers = museum.lasers.iter().map(|laser| {
            let (is_on, ticks) = laser.phase(self.clock);
            let sees = laser.cells().filter(|&cell| is_on && tiles[cell].can_be_watched()).collect();
            LaserView { from: laser.from, to: laser.to, sees, switches_in: (laser.off > 0).then_some(ticks) }
        });
        Watch { guards: guards.collect(), cameras: cameras.collect(), lasers: lasers.collect() }
    }
}

impl Watchman {
    fn next(self, museum: &Museum, round: &Round) -> Self {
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
            Duty::Returning { .. } => walk(self.duty, Duty::Round),
        }
    }

    /// The cells still to walk. They are found afresh, which keeps a position small enough to search.
    fn route(&self, museum: &Museum, round: &Round) -> Vec<Cell> {
        let (from, to) = match self.duty {
            Duty::Round | Duty::Looking { .. } => return Vec::new(),
            Duty::Startled { noise } => (self.pose.at, noise),
            Duty::Going { from, noise } => (from, noise),
            Duty::Returning { from } => (from, round.poses[usize::from(self.beat)].at),
        };
        let mut path = museum.router.path(from, to).expect("noise travels only where guards can walk");
        path.drain(..path.iter().position(|&cell| cell == self.pose.at).map_or(0, |index| index + 1));
        path
    }

    fn mood(&self) -> Mood {
        match self.duty {
            Duty::Round => Mood::Calm,
            Duty::Startled { .. } => Mood::Startled,
            Duty::Going { .. } => Mood::Going,
            Duty::Looking { .. } => Mood::Looking,
            Duty::Returning { .. } => Mood::Returning,
        }
    }
}
