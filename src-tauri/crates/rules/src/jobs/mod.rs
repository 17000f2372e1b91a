//! Jobs: stages from several games, with a story round them and a result that carries over.

pub mod daily;
mod edition;
mod handover;
mod improvise;
mod staging;
pub mod standing;
mod story;
mod text;
mod tools;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::{Difficulty, Edge, GameId, PLAIN, Stars};
pub use crate::pickpocket::PickpocketMark as Mark;
pub use edition::Edition;
pub use handover::{Change, GETAWAYS, Handover, Thing};
pub use improvise::{improvise, improvised_titles};
pub use staging::{Goods, Place, Staging};
pub use story::{Actor, Approach, Mood, Panel, Prize, Role, Scene, Story};
pub(crate) use story::{MOST_CHARS, MOST_PANELS};
pub use tools::{MOST_TOOLS, Tool};

/// How many stages a job has.
pub const STAGES: std::ops::RangeInclusive<usize> = 3..=5;

/// A job as it is written, before its levels are looked up or generated.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Job {
    /// What it is about.
    pub story: Story,
    /// In playing order. If there are two approaches, these are the first's.
    pub stages: Vec<Stage>,
    /// The choice of approach, if it offers one.
    pub fork: Option<Fork<Stage>>,
}

/// A job's two approaches.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fork<S> {
    /// What the planning board says of each.
    pub approaches: [Approach; 2],
    /// The second's stages.
    pub stages: Vec<S>,
}

impl Job {
    /// The stages of each approach.
    pub fn routes(&self) -> impl Iterator<Item = &[Stage]> {
        [&self.stages[..]].into_iter().chain(self.fork.as_ref().map(|fork| &fork.stages[..]))
    }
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
    /// The variety of a generated level. Without one, a seed gives what it gave before there were any.
    pub variety: Option<String>,
    /// Its part in the story.
    pub staging: Staging,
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
    /// The one in the file at this path, which only the command line's `convert` follows.
    File(String),
}

/// The latest edition's [campaign](Edition::campaign).
pub fn campaign() -> &'static [(&'static str, Job)] {
    Edition::LATEST.campaign()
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
