//! A thief's standing: rank, bounty, streak and achievements, all worked out from what they have done.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::GameId;

/// The notoriety at which each rank begins.
pub const RANKS: [u32; 8] = [0, 8, 25, 55, 100, 160, 240, 340];

// Their released names.
pub use {GameStatistics as GameDeeds, Statistics as Deeds};

/// All that a player has done, counted.
#[derive(Debug, Clone, Default)]
pub struct Statistics {
    /// For each game, in the order of [`GameId::ALL`].
    pub games: [GameStatistics; GameId::ALL.len()],
    /// Campaign jobs finished.
    pub jobs: u32,
    /// The stars won on them.
    pub job_stars: u32,
    /// Those of them with all three stars.
    pub clean_jobs: u32,
    /// The days whose daily job was finished, counted from 1970.
    pub days: BTreeSet<i32>,
    /// Other daily jobs finished, which were begun after their day and so are in no streak.
    pub late_days: u32,
    /// Jobs finished that were made from topics.
    pub topic_jobs: u32,
    /// Jobs finished that came from a file or a code.
    pub shared_jobs: u32,
    /// Challenges won that someone else made.
    pub rivals_beaten: u32,
    /// Designs in the workshop.
    pub designs: u32,
}

/// What a player has done in one game.
#[derive(Debug, Clone, Copy, Default)]
pub struct GameStatistics {
    /// Campaign levels won.
    pub levels: u32,
    /// The stars collected on them.
    pub stars: u32,
    /// Those of them with all three stars.
    pub mastered: u32,
    /// Other levels won, in a job or out of one.
    pub other_levels: u32,
    /// The stars collected on those.
    pub other_stars: u32,
    /// Those of them with all three stars.
    pub other_mastered: u32,
}

impl GameStatistics {
    fn all_levels(self) -> u32 {
        self.levels + self.other_levels
    }

    fn all_mastered(self) -> u32 {
        self.mastered + self.other_mastered
    }
}

impl Statistics {
    /// Only grows, so a rank is never lost.
    pub fn notoriety(&self) -> u32 {
        self.stars() + 2 * (self.job_stars + self.dailies()) + self.topic_jobs + self.rivals_beaten
    }

    /// An index into [`RANKS`].
    pub fn rank(&self) -> u8 {
        RANKS.iter().rposition(|&start| start <= self.notoriety()).unwrap_or(0) as u8
    }

    /// All that the campaign's jobs and the dailies have paid. Like notoriety it only grows, and a job that is
    /// pulled again pays only for new stars. A job that anyone could have written pays nothing.
    pub fn takings(&self) -> u32 {
        100 * self.jobs + 50 * (self.job_stars + self.dailies())
    }

    /// The price on the poster.
    pub fn bounty(&self) -> u32 {
        50 + self.notoriety() * 250 * (u32::from(self.rank()) + 1)
    }

    /// The daily jobs in a row that end today, or yesterday while today's is still to do. After a
    /// journey west they may end tomorrow.
    pub fn streak(&self, today: i32) -> u32 {
        (today - 1..=today + 1).map(|last| self.days_in_a_row_to(last)).max().unwrap_or(0)
    }

    /// The longest streak ever.
    pub fn best_streak(&self) -> u32 {
        let ends = self.days.iter().filter(|&day| !self.days.contains(&(day + 1)));
        ends.map(|&day| self.days_in_a_row_to(day)).max().unwrap_or(0)
    }

    /// The streak that ends on the day `last`.
    pub fn days_in_a_row_to(&self, last: i32) -> u32 {
        (0..).take_while(|back| self.days.contains(&(last - back))).count() as u32
    }

    /// Daily jobs finished, on their day or later.
    pub fn dailies(&self) -> u32 {
        self.days.len() as u32 + self.late_days
    }

    /// The stars on the rooms' campaign levels.
    pub fn stars(&self) -> u32 {
        self.games.iter().map(|game| game.stars).sum()
    }

    fn all_stars(&self) -> u32 {
        self.games.iter().map(|game| game.stars + game.other_stars).sum()
    }

    fn all_jobs(&self) -> u32 {
        self.jobs + self.dailies() + self.topic_jobs + self.shared_jobs
    }

    fn game(&self, game: GameId) -> GameStatistics {
        self.games[game as usize]
    }
}

macro_rules! achievements {
    ($($name:ident: $goal:literal of $count:expr,)+) => {
        /// Something to be proud of. Its name is stored, so it never changes.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
        #[serde(rename_all = "camelCase")]
        #[expect(missing_docs, reason = "the table that makes them says what each asks for")]
        pub enum Achievement { $($name),+ }

        impl Achievement {
            /// Every one, in the order of the rap sheet.
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// How far `done` go towards it, and how far they must.
            pub fn progress(self, done: &Statistics) -> (u32, u32) {
                let (count, goal): (fn(&Statistics) -> u32, u32) = match self { $(Self::$name => ($count, $goal)),+ };
                (count(done).min(goal), goal)
            }
        }
    };
}

achievements! {
    FirstOffence: 1 of Statistics::all_jobs,
    RepeatOffender: 6 of |done| done.jobs,
    CaseClosed: 12 of |done| done.jobs,
    FreeOfTheTown: 18 of |done| done.jobs,
    NoFingerprints: 1 of |done| done.clean_jobs,
    NeverThere: 12 of |done| done.clean_jobs,
    DayJob: 1 of Statistics::dailies,
    CreatureOfHabit: 3 of Statistics::best_streak,
    CrimeWave: 7 of Statistics::best_streak,
    Lifer: 30 of Statistics::best_streak,
    WordOnTheStreet: 1 of |done| done.topic_jobs,
    HonourAmongThieves: 1 of |done| done.rivals_beaten,
    JackOfAllTrades: 5 of |done| done.games.iter().filter(|game| game.all_levels() > 0).count() as u32,
    Copyist: 12 of |done| done.game(GameId::Shadow).all_levels(),
    OldMaster: 30 of |done| done.game(GameId::Shadow).all_mastered(),
    SoftShoes: 10 of |done| done.game(GameId::Heist).all_levels(),
    Phantom: 25 of |done| done.game(GameId::Heist).all_mastered(),
    GoodListener: 5 of |done| done.game(GameId::Safe).all_levels(),
    Boxman: 10 of |done| done.game(GameId::Safe).all_mastered(),
    LightFingers: 5 of |done| done.game(GameId::Pickpocket).all_levels(),
    SevenBells: 10 of |done| done.game(GameId::Pickpocket).all_mastered(),
    SteadyHand: 5 of |done| done.game(GameId::Bomb).all_levels(),
    IceCold: 10 of |done| done.game(GameId::Bomb).all_mastered(),
    Sculptor: 1 of |done| done.designs,
    OffTheMap: 20 of |done| done.games.iter().map(|game| game.other_levels).sum(),
    RisingStar: 50 of Statistics::all_stars,
    Constellation: 250 of Statistics::all_stars,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lives_until_a_whole_day_is_missed() {
        let done = Statistics { days: [1, 2, 3, 5, 6].into(), ..Statistics::default() };
        assert_eq!([6, 7, 8].map(|today| done.streak(today)), [2, 2, 0]);
        assert_eq!(done.best_streak(), 3);
    }

    #[test]
    fn a_rank_begins_exactly_at_its_mark() {
        let rank = |topic_jobs| Statistics { topic_jobs, ..Statistics::default() }.rank();
        assert_eq!([0, 7, 8, 339, 340, 9000].map(rank), [0, 0, 1, 6, 7, 7]);
    }
}
