//! The level editor. It is a set of rules too, so undo and saving come from the play layer.

mod edits;
mod protocol;
mod resize;

pub use self::protocol::{DraftView, Edit};
use super::{
    CameraView, Cell, Facing, GuardView, LaserView, Level, Mood, Tile, Watch, Watcher,
    foresight::MOST_FRAMES,
    museum::{Museum, read_within_limits},
    security::Security,
    space::Grid,
};
use crate::game::{Fault, Pace, Rules, Status, Stop};

const BLANK: &str = "coins: 1
    #########
    #.......#
    #...*...#
    #.......#
    #.......#
    #.......#
    #.......#
    #.......#
    #.......#
    #S.....E#
    #########";

/// A level being drawn. It is always within the limits, but need not be playable.
#[derive(Debug, Clone)]
pub struct Blueprint {
    tiles: Grid<Tile>,
    /// All but the map.
    rest: Level,
    /// Those two before they were resized, until something else on the map changes.
    unresized: Option<(Grid<Tile>, Level)>,
}

impl Blueprint {
    /// An empty room to begin with.
    pub fn blank() -> Level {
        BLANK.parse().expect("the blank level is well formed")
    }

    /// The draft as it stands.
    pub fn level(&self) -> Level {
        Level { rows: super::level::rows_of(&self.tiles), ..self.rest.clone() }
    }

    /// The watch at one moment, with the faulty parts put back so that indices match the draft's.
    fn watch(&self, museum: &Museum, security: &Security) -> Watch {
        let mut watch = security.view(museum);
        let first = |looks: &[Facing]| looks.first().copied().unwrap_or(Facing::S);
        for &watcher in &museum.left_out {
            match watcher {
                Watcher::Guard(index) => {
                    let guard = &self.rest.guards[index];
                    let (at, facing) =
                        (guard.stops.first().copied().unwrap_or(museum.start), first(&guard.looks));
                    watch.guards.insert(
                        index,
                        GuardView { at, facing, mood: Mood::Calm, route: vec![], sees: vec![] },
                    );
                }
                Watcher::Camera(index) => {
                    let camera = &self.rest.cameras[index];
                    watch.cameras.insert(
                        index,
                        CameraView { at: camera.at, facing: first(&camera.looks), sees: vec![] },
                    );
                }
                Watcher::Laser(index) => {
                    let laser = &self.rest.lasers[index];
                    watch.lasers.insert(
                        index,
                        LaserView { from: laser.from, to: laser.to, sees: vec![], switches_in: None },
                    );
                }
            }
        }
        watch
    }

    /// The cells of each guard's round, or his stops if it is faulty.
    fn patrols(&self, museum: &Museum) -> Vec<Vec<Cell>> {
        let mut patrols = museum.patrols();
        for &watcher in &museum.left_out {
            if let Watcher::Guard(index) = watcher {
                patrols.insert(index, self.rest.guards[index].stops.clone());
            }
        }
        patrols
    }

    fn survey(&self) -> (Museum, Vec<super::Problem>) {
        Museum::lenient(self.tiles.clone(), &self.rest)
    }
}

impl Rules for Blueprint {
    const PACE: Pace = Pace::TurnBased;
    const TAKE_BACKS: bool = true;

    type Level = Level;
    type Input = Edit;
    type Scene = ();
    type View = DraftView;
    type Event = ();
    /// A number of ticks, up to 240.
    type Query = u32;
    /// The watch at the start and after each of them.
    type Answer = Vec<Watch>;

    fn start(level: &Level) -> Result<Self, Fault> {
        Ok(Self {
            tiles: read_within_limits(level)?,
            rest: Level { rows: Vec::new(), par: None, ..level.clone() },
            unresized: None,
        })
    }

    fn apply(&mut self, edit: &Edit, _events: &mut Vec<()>) -> Result<(), Fault> {
        self.edit(edit)
    }

    fn status(&self) -> Status {
        Status::Playing
    }

    fn scene(&self) {}

    fn view(&self) -> DraftView {
        let (museum, problems) = self.survey();
        let Level { guards, cameras, lasers, coins, .. } = self.rest.clone();
        let patrols = self.patrols(&museum);
        let watch = self.watch(&museum, &Security::new(&museum));
        DraftView { tiles: museum.tile_rows(), patrols, guards, cameras, lasers, coins, watch, problems }
    }

    fn ask(&self, &ticks: &u32, _stop: Stop) -> Vec<Watch> {
        let (museum, _) = self.survey();
        let moments = Security::undisturbed(&museum);
        moments.take(ticks.min(MOST_FRAMES) as usize + 1).map(|now| self.watch(&museum, &now)).collect()
    }
}
