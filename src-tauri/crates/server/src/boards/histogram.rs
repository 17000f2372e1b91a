//! Counts of a level's players by measure and by time, kept as runs arrive.
//!
//! A bucket is a figure with all but its five highest bits cleared. So figures below 32 are exact, each
//! doubling adds 16 buckets, and a level has a few hundred at most however many play it.

use std::collections::BTreeMap;

use caper_api::boards::HistogramBar;

use super::standing::Rank;
use crate::{
    Result,
    database::{Connection, Parameter},
};

const KEPT_BITS: u32 = 5;
const MOST_BARS: usize = 20;
/// Time is counted in tenths of a second, or the first second alone would take a hundred buckets.
const TIME_UNIT: u64 = 100;

const UNASSISTED: u8 = 0;
const ASSISTED: u8 = 1;
const TIME: u8 = 2;

fn width(figure: u64) -> u64 {
    1 << (u64::BITS - figure.leading_zeros()).saturating_sub(KEPT_BITS)
}

fn bucket(figure: u64) -> u64 {
    figure - figure % width(figure)
}

/// The axis and the bucket of a run's measure, and of its time.
fn places(rank: Rank) -> [(u8, u64); 2] {
    let axis = if rank.is_assisted { ASSISTED } else { UNASSISTED };
    [(axis, bucket(rank.measure().into())), (TIME, bucket(rank.millis as u64 / TIME_UNIT))]
}

/// Moves one player on a level, in one statement. Its rows are locked in order, so that two never deadlock.
pub fn shift(db: &mut Connection, level: &str, from: Option<Rank>, to: Option<Rank>) -> Result<()> {
    let mut changes = BTreeMap::new();
    for (rank, change) in [(from, -1), (to, 1)] {
        rank.into_iter().flat_map(places).for_each(|place| *changes.entry(place).or_insert(0) += change);
    }
    changes.retain(|_, change| *change != 0);
    if changes.is_empty() {
        return Ok(());
    }
    let row = |index| format!("($1, ${}, ${}, ${})", 3 * index + 2, 3 * index + 3, 3 * index + 4);
    let sql = format!(
        "INSERT INTO histograms (level, axis, bucket, players) VALUES {}
         ON CONFLICT (level, axis, bucket) DO UPDATE SET players = histograms.players + excluded.players",
        Vec::from_iter((0..changes.len()).map(row)).join(", ")
    );
    let numbers =
        changes.into_iter().flat_map(|((axis, bucket), change)| [axis.into(), bucket as i64, change]);
    let (numbers, mut parameters): (Vec<i64>, Vec<&dyn Parameter>) = (numbers.collect(), vec![&level]);
    parameters.extend(numbers.iter().map(|number| number as &dyn Parameter));
    db.execute(&sql, &parameters).map(drop)
}

/// The players in each bucket of one level, by axis.
pub struct Histograms([BTreeMap<u64, u32>; 3]);

impl Histograms {
    pub fn load(db: &mut Connection, level: &str) -> Result<Self> {
        let sql = "SELECT axis, bucket, players FROM histograms WHERE level = $1 AND players > 0";
        let mut axes = <[BTreeMap<_, _>; 3]>::default();
        for (axis, bucket, players) in db.all::<(u8, i64, u32)>(sql, &[&level])? {
            axes[usize::from(axis)].insert(bucket as u64, players);
        }
        Ok(Self(axes))
    }

    pub fn players(&self) -> u32 {
        self.axis(TIME).values().sum()
    }

    pub fn by_measure(&self) -> Vec<HistogramBar> {
        let mut all = self.axis(UNASSISTED).clone();
        self.axis(ASSISTED).iter().for_each(|(&bucket, players)| *all.entry(bucket).or_default() += players);
        bars(&all, 1)
    }

    pub fn by_time(&self) -> Vec<HistogramBar> {
        bars(self.axis(TIME), TIME_UNIT)
    }

    /// About how many rank above a run. Those in its own bucket are taken to be as quick as everybody.
    pub fn ahead_of(&self, rank: Rank) -> u32 {
        let [(axis, measure), (_, time)] = places(rank);
        let (lower, alike, higher) = self.split(axis, measure);
        let (quicker, as_quick, _) = self.split(TIME, time);
        let unassisted = if rank.is_assisted { self.axis(UNASSISTED).values().sum() } else { 0 };
        let in_bucket =
            u64::from(alike) * u64::from(quicker + as_quick / 2) / u64::from(self.players().max(1));
        unassisted + if rank.cost < 0 { higher } else { lower } + in_bucket as u32
    }

    /// The players below a bucket, in it, and above it.
    fn split(&self, axis: u8, bucket: u64) -> (u32, u32, u32) {
        let sum = |from, to| self.axis(axis).range(from..to).map(|(_, players)| players).sum();
        (sum(0, bucket), sum(bucket, bucket + 1), sum(bucket + 1, u64::MAX))
    }

    fn axis(&self, axis: u8) -> &BTreeMap<u64, u32> {
        &self.0[usize::from(axis)]
    }
}

/// Every bucket from the lowest in use to the highest, with as many to a bar as it takes.
fn bars(counts: &BTreeMap<u64, u32>, unit: u64) -> Vec<HistogramBar> {
    let Some((&lowest, &highest)) = counts.keys().next().zip(counts.keys().next_back()) else {
        return Vec::new();
    };
    let next = |&bucket: &u64| Some(bucket + width(bucket)).filter(|&next| next <= highest);
    let buckets = Vec::from_iter(std::iter::successors(Some(lowest), next));
    let bar = |buckets: &[u64]| {
        let last = buckets[buckets.len() - 1];
        let count = buckets.iter().filter_map(|bucket| counts.get(bucket)).sum();
        HistogramBar { from: buckets[0] * unit, to: (last + width(last)) * unit - 1, count }
    };
    buckets.chunks(buckets.len().div_ceil(MOST_BARS)).map(bar).collect()
}
