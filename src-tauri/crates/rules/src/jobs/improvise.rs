//! Jobs made from a seed, for a topic or a date of the daily's first edition.

use super::{Job, Mark, Place, Prize, Stage, StageLevel, Staging, Story};
use crate::{
    game::{Difficulty, GameId},
    rng::Rng,
};

/// The order in which a job would go: the key, the guards, the safe, the decoy, the alarm.
/// A later game is not added here, since released seeds keep their jobs.
const ORDER: [GameId; 5] = [GameId::Pickpocket, GameId::Heist, GameId::Safe, GameId::Shadow, GameId::Bomb];

/// Each with how it is drawn, and who is robbed there.
const PLACES: &[(&str, Place, Mark)] = &[
    ("Boathouse", Place::Harbour, Mark::Mate),
    ("Casino", Place::Ballroom, Mark::Baron),
    ("Clock Tower", Place::Rooftop, Mark::Notary),
    ("Consulate", Place::Mansion, Mark::Notary),
    ("Customs House", Place::Shop, Mark::Captain),
    ("Funicular", Place::Station, Mark::Banker),
    ("Glasshouse", Place::Mansion, Mark::Duchess),
    ("Grand Hotel", Place::Hotel, Mark::Waiter),
    ("Lighthouse", Place::Harbour, Mark::Captain),
    ("Night Ferry", Place::Ship, Mark::Mate),
    ("Observatory", Place::Rooftop, Mark::Baron),
    ("Opera House", Place::Opera, Mark::Maestro),
    ("Penthouse", Place::Rooftop, Mark::Duchess),
    ("Racecourse", Place::Street, Mark::Pawnbroker),
    ("Sleeper Car", Place::Station, Mark::Waiter),
    ("Turkish Bath", Place::Hotel, Mark::Banker),
];
const DEEDS: &[&str] = &["Affair", "Business", "Caper", "Gambit", "Job", "Shuffle", "Switch", "Swindle"];

fn title(place: &str, deed: &str) -> String {
    format!("The {place} {deed}")
}

/// One of the titles that name `place`.
pub(super) fn title_at(place: &str, rng: &mut Rng) -> String {
    title(place, DEEDS[rng.below(DEEDS.len())])
}

/// Every title that [`improvise`] can give, so that each can be translated whole.
pub fn improvised_titles() -> impl Iterator<Item = String> {
    PLACES.iter().flat_map(|(place, ..)| DEEDS.iter().map(|deed| title(place, deed)))
}

/// The place that an improvised title names, and its mark.
pub(super) fn staging(wanted: &str) -> Option<Staging> {
    let is_named = |name: &str| DEEDS.iter().any(|deed| title(name, deed) == wanted);
    let &(_, place, mark) = PLACES.iter().find(|(name, ..)| is_named(name))?;
    Some(Staging { place: Some(place), mark: Some(mark), ..Staging::default() })
}

/// The job that `seed` names, on every device. It has no panels of its own.
pub fn improvise(seed: &str, difficulty: Difficulty) -> Job {
    let mut rng = Rng::from_text(seed);
    let title = title_at(PLACES[rng.below(PLACES.len())].0, &mut rng);
    let prize = Prize::by_lot(&mut rng);
    let mut games = ORDER.to_vec();
    while games.len() > difficulty.pick([3, 3, 4, 4, 5]) {
        games.remove(rng.below(games.len()));
    }
    let stage = |game| Stage {
        game,
        level: StageLevel::Generated { seed: seed.to_owned(), difficulty },
        brief: String::new(),
        variety: None,
        staging: Staging::default(),
    };
    Job {
        story: Story { title, prize, opening: Vec::new(), ending: Vec::new() },
        stages: games.into_iter().map(stage).collect(),
        fork: None,
    }
}
