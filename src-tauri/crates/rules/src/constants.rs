//! The figures of the rules that the page needs outside a session, such as a slider's ends.

use std::fmt::{self, Debug};

use strum::VariantNames;

use crate::{
    game::Rules,
    heist,
    jobs::{self, Prize},
    safe, shadow,
};

/// Each figure by its name in TypeScript. It is a number or a list, which `Debug` writes as TypeScript does.
pub const PAGE_CONSTANTS: &[(&str, &dyn Debug)] = &[
    ("FORGERY_SIDES", &[shadow::MIN_SIDE, shadow::MAX_SIDE]),
    ("FORGERY_SKETCH_SIDES", &[shadow::MIN_SIDE, shadow::MAX_SKETCH_SIDE]),
    ("HEIST_PRIZES", &Names(Prize::ALL)),
    ("HEIST_SETTINGS", &Names(<heist::Setting as strum::VariantArray>::VARIANTS)),
    ("HEIST_SIDES", &[heist::SHORTEST_SIDE as usize, heist::LONGEST_SIDE]),
    ("HEIST_SIGHTS", &[*heist::SIGHT.start(), *heist::SIGHT.end()]),
    ("HEIST_SMELLS", &[*heist::SMELL.start(), *heist::SMELL.end()]),
    ("HEIST_STRIDES", &[*heist::STRIDE.start(), *heist::STRIDE.end()]),
    ("HEIST_TICKS_PER_SECOND", &heist::Heist::PACE.ticks_per_second()),
    ("HEIST_WATCHERS", &heist::WatcherKind::VARIANTS),
    ("JOB_MOODS", &Names(jobs::Mood::ALL)),
    ("JOB_MOST_CHARS", &jobs::MOST_CHARS),
    ("JOB_MOST_PANELS", &jobs::MOST_PANELS),
    ("JOB_MOST_TOOLS", &jobs::MOST_TOOLS),
    ("JOB_PLACES", &Names(jobs::Place::ALL)),
    ("JOB_ROLES", &Names(jobs::Role::ALL)),
    ("JOB_SCENES", &Names(jobs::Scene::ALL)),
    ("JOB_STAGES", &[*jobs::STAGES.start(), *jobs::STAGES.end()]),
    ("SAFE_NUMBERS", &(safe::TURN / safe::NUMBER)),
];

/// Lists an enum's values by the names that they have in the protocol.
struct Names<T: 'static>(&'static [T]);

impl<T: Copy + Into<&'static str>> Debug for Names<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_list().entries(self.0.iter().map(|&value| value.into())).finish()
    }
}
