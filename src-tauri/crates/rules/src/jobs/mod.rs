//! Jobs: stages from several games, with a story round them and a result that carries over.

mod edition;
mod improvise;
pub mod standing;
mod story;
mod text;

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Serialize;
use ts_rs::TS;

use crate::game::{Difficulty, Edge, GameId, PLAIN, Stars};
pub use edition::Edition;
pub use improvise::{improvise, improvised_titles};
pub use story::{Actor, Mood, Panel, Prize, Role, Scene, Story};

/// How many stages a job has.
pub const STAGES: std::ops::RangeInclusive<usize> = 3..=5;

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../levels/jobs");

/// A job as it is written, before its levels are looked up or generated.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Job {
    /// What it is about.
    pub story: Story,
    /// In playing order.
    pub stages: Vec<Stage>,
}

/// One game in a job.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stage {
    /// Which game.
    pub game: GameId,
    /// Which of its levels.
    pub level: StageLevel,
    /// The caption that sets it up. Empty if the job has nothing special to say.
    pub brief: String,
}

/// Where a stage's level comes from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum StageLevel {
    /// The shipped level with this id.
    Shipped(String),
    /// A generated one.
    Generated {
        /// Its seed.
        seed: String,
        /// Its difficulty.
        difficulty: Difficulty,
    },
}

/// The shipped jobs in playing order, each with its id: its file's name without the number.
///
/// # Panics
/// If a shipped file is malformed, which the tests rule out.
pub fn campaign() -> &'static [(&'static str, Job)] {
    static JOBS: LazyLock<Vec<(&str, Job)>> = LazyLock::new(|| {
        let mut files: Vec<_> = FOLDER.files().collect();
        files.sort_by_key(|file| file.path());
        let read = |file: &'static include_dir::File| {
            let job = file.contents_utf8().unwrap_or_default().parse();
            let job = job.unwrap_or_else(|fault| panic!("{}: {fault}", file.path().display()));
            (crate::campaign::unnumbered(file.path()), job)
        };
        files.into_iter().map(read).collect()
    });
    &JOBS
}

/// What a stage that was won with `stars` hands to the next, in the first [`Edition`].
pub fn edge_after(game: GameId, stars: Stars) -> Edge {
    edge_after_variety(game, PLAIN, stars)
}

/// [`edge_after`], for a stage of any variety.
pub fn edge_after_variety(game: GameId, variety: &str, stars: Stars) -> Edge {
    // One plain forgery cannot have both the fewest and the most blocks.
    let out_of_reach = u32::from(game == GameId::Shadow && variety == PLAIN);
    match stars.count() + out_of_reach {
        0 | 1 => Edge::Behind,
        2 => Edge::Even,
        _ => Edge::Ahead,
    }
}

/// A finished job's stars: for finishing, for no sloppy stage, and for nothing but clean ones.
pub fn stars_for(edges: &[Edge]) -> Stars {
    Stars([true, !edges.contains(&Edge::Behind), edges.iter().all(|&edge| edge == Edge::Ahead)])
}

/// What lies between two goes at a job, whichever is the better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "by", rename_all = "kebab-case")]
pub enum JobMargin {
    /// Only one took a move from a hint, which counts before all else.
    Hint,
    /// One was cleaner work.
    Work,
    /// They were as clean, and one was quicker.
    Time {
        /// By how much.
        millis: u64,
    },
    /// They were as clean and as quick, so neither beats the other.
    Nothing,
}

/// Whether one go at a job beats another. Each is its stages' edges and milliseconds.
pub fn beats(one: impl Iterator<Item = (Edge, u64)>, other: impl Iterator<Item = (Edge, u64)>) -> bool {
    let ((marks, millis), (their_marks, their_millis)) = (total(one), total(other));
    marks > their_marks || (marks == their_marks && millis < their_millis)
}

/// The reason for what [`beats`] says.
fn margin(one: impl Iterator<Item = (Edge, u64)>, other: impl Iterator<Item = (Edge, u64)>) -> JobMargin {
    let ((marks, millis), (their_marks, their_millis)) = (total(one), total(other));
    match millis.abs_diff(their_millis) {
        _ if marks != their_marks => JobMargin::Work,
        0 => JobMargin::Nothing,
        millis => JobMargin::Time { millis },
    }
}

/// A go's marks for clean work, and its milliseconds.
fn total(stages: impl Iterator<Item = (Edge, u64)>) -> (u32, u64) {
    stages.fold((0, 0), |(marks, millis), (edge, more)| (marks + edge as u32, millis + more))
}

#[cfg(test)]
mod tests {
    use super::{Edge::*, *};

    #[test]
    fn a_plain_forgery_is_clean_with_either_extreme_and_never_sloppy() {
        let edges = |game| [0b001, 0b101, 0b111].map(|bits| edge_after(game, Stars::from_bits(bits)));
        assert_eq!(edges(GameId::Safe), [Behind, Even, Ahead]);
        assert_eq!(edges(GameId::Shadow), [Even, Ahead, Ahead]);
        assert_eq!(edge_after_variety(GameId::Shadow, "counted", Stars::from_bits(0b001)), Behind);
    }

    #[test]
    fn the_worst_stage_sets_the_stars() {
        let stars = [[Ahead, Behind], [Even, Ahead], [Ahead, Ahead]].map(|edges| stars_for(&edges).count());
        assert_eq!(stars, [1, 2, 3]);
    }

    #[test]
    fn cleaner_work_wins_and_time_breaks_a_tie() {
        let beats = |one, other| beats([one].into_iter(), [other].into_iter());
        assert!(beats((Ahead, 900), (Even, 100)));
        assert!(beats((Even, 100), (Even, 101)));
        assert!(!beats((Even, 100), (Even, 100)));
    }
}
