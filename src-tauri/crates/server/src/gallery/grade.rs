//! A grade for a level whose game cannot prove one.
//!
//! It is the hardest endless difficulty whose main settings the level reaches. So it measures how much the
//! level has, and not how hard its idea is. An author's run would say less: they know the answer.

use caper_formats::AnyLevel;
use caper_rules::{
    bomb::Bomb,
    game::{Difficulty, GameId},
    heist::Heist,
    safe::{Safe, SafeAid},
    shadow::Shadow,
};
use serde::Deserialize;

use crate::Result;

pub fn estimate(level: &AnyLevel) -> Result<Difficulty> {
    // A measure of the level, and its least value for each grade after the first.
    let (measure, steps) = match level.game() {
        GameId::Shadow => {
            let level = level.typed::<Shadow>()?;
            let side = level.size().sides().into_iter().max().unwrap_or_default().into();
            let has_floor = level.walls().len() > 2;
            (side, if has_floor { [0, 5, 7, 9] } else { [5, 9, usize::MAX, usize::MAX] })
        }
        GameId::Heist => {
            (level.typed::<Heist>()?.watcher_counts().map(|(_, count)| count).sum(), [3, 4, 6, 9])
        }
        GameId::Safe => {
            let level = level.typed::<Safe>()?;
            let misleads = level.wheels.iter().any(|wheel| !wheel.false_gates.is_empty());
            let blindness = match level.aid {
                SafeAid::Cutaway => 0,
                SafeAid::Stethoscope => 1,
                SafeAid::Graph => 3,
            };
            (level.wheels.len() + usize::from(misleads) + blindness, [3, 5, 6, 8])
        }
        GameId::Pickpocket => {
            let Mark { alertness, pockets } = serde_json::from_str(level.json())?;
            let narrowest = pockets.iter().map(|pocket| pocket.width).min().unwrap_or_default();
            ((alertness + 400).saturating_sub(2 * narrowest), [130, 165, 195, 225])
        }
        GameId::Bomb => {
            let wires = level.typed::<Bomb>()?.wires;
            (wires.len() + wires.first().map_or(0, |wire| wire.route.len()), [10, 11, 12, 13])
        }
    };
    Ok(Difficulty::ALL[steps.into_iter().filter(|&least| measure >= least).count()])
}

/// A part of a pickpocket's level, as its file has it.
#[derive(Deserialize)]
struct Mark {
    alertness: usize,
    pockets: Vec<Pocket>,
}

#[derive(Deserialize)]
struct Pocket {
    width: usize,
}
