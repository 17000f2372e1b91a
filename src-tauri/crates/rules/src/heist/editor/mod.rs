//! The level editor. It is a set of rules too, so undo and saving come from the play layer.

mod edits;
mod eraser;
mod protocol;
mod resize;

pub use self::protocol::{DraftView, Edit};
use super::{
    Level, Tile, Watch,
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

    fn survey(&self) -> (Museum, Vec<super::Problem>) {
        Museum::lenient(self.tiles.clone(), &self.level())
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
        let level = level.outside_job();
        Ok(Self {
            tiles: read_within_limits(&level)?,
            rest: Level { rows: Vec::new(), par: None, ..level },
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
        DraftView {
            tiles: museum.tile_rows(),
            patrols: museum.patrols(),
            alarm_patrols: museum.alarm_patrols(),
            posts: museum.posts(),
            look: museum.look,
            watchers: self.rest.watchers().map(|(_, settings)| settings).collect(),
            guards,
            cameras,
            lasers,
            coins,
            watch: Security::new(&museum).view(&museum),
            problems,
        }
    }

    fn ask(&self, &ticks: &u32, _stop: Stop) -> Vec<Watch> {
        let (museum, _) = self.survey();
        let moments = Security::undisturbed(&museum);
        moments.take(ticks.min(MOST_FRAMES) as usize + 1).map(|now| now.view(&museum)).collect()
    }
}
