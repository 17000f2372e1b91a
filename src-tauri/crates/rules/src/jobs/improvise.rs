//! Jobs made from a seed, for a date or a topic.

use super::{Job, Prize, Stage, StageLevel, Story};
use crate::{
    game::{Difficulty, GameId},
    rng::Rng,
};

/// The order in which a job would go: the key, the guards, the safe, the decoy, the alarm.
/// A later game is not added here, since released seeds keep their jobs.
const ORDER: [GameId; 5] = [GameId::Pickpocket, GameId::Heist, GameId::Safe, GameId::Shadow, GameId::Bomb];

const PLACES: &[&str] = &[
    "Boathouse",
    "Casino",
    "Clock Tower",
    "Consulate",
    "Customs House",
    "Funicular",
    "Glasshouse",
    "Grand Hotel",
    "Lighthouse",
    "Night Ferry",
    "Observatory",
    "Opera House",
    "Penthouse",
    "Racecourse",
    "Sleeper Car",
    "Turkish Bath",
];
const DEEDS: &[&str] = &["Affair", "Business", "Caper", "Gambit", "Job", "Shuffle", "Switch", "Swindle"];

fn title(place: &str, deed: &str) -> String {
    format!("The {place} {deed}")
}

/// Every title that [`improvise`] can give, so that each can be translated whole.
pub fn improvised_titles() -> impl Iterator<Item = String> {
    PLACES.iter().flat_map(|place| DEEDS.iter().map(|deed| title(place, deed)))
}

/// The job that `seed` names, on every device. It has no panels of its own.
pub fn improvise(seed: &str, difficulty: Difficulty) -> Job {
    let mut rng = Rng::from_text(seed);
    let title = title(PLACES[rng.below(PLACES.len())], DEEDS[rng.below(DEEDS.len())]);
    let prize = Prize::by_lot(&mut rng);
    let mut games = ORDER.to_vec();
    while games.len() > difficulty.pick([3, 3, 4, 4, 5]) {
        games.remove(rng.below(games.len()));
    }
    let stage = |game| Stage {
        game,
        level: StageLevel::Generated { seed: seed.to_owned(), difficulty },
        brief: String::new(),
    };
    Job {
        story: Story { title, prize, opening: Vec::new(), ending: Vec::new() },
        stages: games.into_iter().map(stage).collect(),
    }
}
