//! Editions of the jobs' story and scoring. An attempt or a challenge keeps the one it was begun in.

use std::sync::OnceLock;

use caper_messages::msg;
use include_dir::{Dir, File, include_dir};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Job, JobMargin};
use crate::game::{Edge, Fault, Game, GameId, PLAIN, Stars, Stop};

/// The latest edition's jobs, and a folder for those of each earlier one.
static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../levels/jobs");

/// Which story and scoring a job has, counted from 1.
///
/// Results are worked out afresh on every load, so what a released edition answers never changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "u32")]
pub struct Edition(u32);

impl Edition {
    /// The edition of every job that names none.
    pub const FIRST: Self = Self(1);
    /// The edition in which new attempts begin.
    pub const LATEST: Self = Self(2);

    /// `None` if this version knows no such edition.
    pub fn new(number: u32) -> Option<Self> {
        (Self::FIRST.0..=Self::LATEST.0).contains(&number).then_some(Self(number))
    }

    /// The reverse of [`Edition::new`].
    pub fn number(self) -> u32 {
        self.0
    }

    /// Every edition, the first first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::FIRST.0..=Self::LATEST.0).map(Self)
    }

    /// Its shipped jobs in playing order, each with its id: its file's name without the number.
    ///
    /// # Panics
    /// If a shipped file is malformed, which the tests rule out.
    pub fn campaign(self) -> &'static [(&'static str, Job)] {
        static JOBS: [OnceLock<Vec<(&str, Job)>>; Edition::LATEST.0 as usize] =
            [const { OnceLock::new() }; _];
        JOBS[self.0 as usize - 1].get_or_init(|| {
            let folder = FOLDER.get_dir(format!("edition-{}", self.0)).unwrap_or(&FOLDER);
            let mut files: Vec<_> = folder.files().collect();
            files.sort_by_key(|file| file.path());
            let read = |file: &'static File| {
                let job = file.contents_utf8().unwrap_or_default().parse();
                let job = job.unwrap_or_else(|fault| panic!("{}: {fault}", file.path().display()));
                (crate::campaign::unnumbered(file.path()), job)
            };
            files.into_iter().map(read).collect()
        })
    }

    /// The job of its campaign that has this id.
    pub fn job(self, id: &str) -> Option<&'static Job> {
        self.campaign().iter().find(|(other, _)| *other == id).map(|(_, job)| job)
    }

    /// What a stage that was won with `stars` hands to the next.
    pub fn edge_after(self, game: GameId, stars: Stars) -> Edge {
        self.edge_after_variety(game, PLAIN, stars)
    }

    /// [`Edition::edge_after`], for a stage of any variety.
    pub fn edge_after_variety(self, game: GameId, variety: &str, stars: Stars) -> Edge {
        match super::edge_after_variety(game, variety, stars) {
            // One star there means banking early, which is a choice and no slip.
            Edge::Behind if game == GameId::Pickpocket && self != Self::FIRST => Edge::Even,
            edge => edge,
        }
    }

    /// The level as a stage meets it.
    pub fn with_edge<G: Game>(self, level: &G::Level, edge: Edge, stop: Stop) -> G::Level {
        G::with_edge_until(level, edge, stop)
    }

    /// A finished job's stars.
    pub fn stars_for(self, edges: &[Edge]) -> Stars {
        super::stars_for(edges)
    }

    /// Whether one go at a job beats another. Each is its stages' edges and milliseconds.
    pub fn beats(
        self,
        one: impl Iterator<Item = (Edge, u64)>,
        other: impl Iterator<Item = (Edge, u64)>,
    ) -> bool {
        super::beats(one, other)
    }

    /// The reason for what [`Edition::beats`] says.
    pub fn margin(
        self,
        one: impl Iterator<Item = (Edge, u64)>,
        other: impl Iterator<Item = (Edge, u64)>,
    ) -> JobMargin {
        super::margin(one, other)
    }
}

impl TryFrom<u32> for Edition {
    type Error = Fault;

    fn try_from(number: u32) -> Result<Self, Fault> {
        Self::new(number).ok_or_else(|| Fault::new(msg!("jobs-no-such-edition", number)))
    }
}
