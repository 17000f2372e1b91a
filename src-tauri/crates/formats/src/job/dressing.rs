//! How a stage is drawn so that it agrees with its story. It goes beside the level, which stays as it is.

use caper_rules::{
    game::GameId,
    heist::Setting,
    jobs::{Goods, Mark, Place, Prize, Staging},
};
use serde::Serialize;
use ts_rs::TS;

use super::Plan;

/// What a job asks of the look of one stage. The level's own look stands where it asks nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "StageDressing")]
#[non_exhaustive]
pub struct Dressing {
    /// The job's.
    pub prize: Prize,
    /// Where it is.
    pub place: Option<Place>,
    /// How a heist is drawn there.
    pub setting: Option<Setting>,
    /// Who is robbed.
    pub mark: Option<Mark>,
    /// What lies in the first pocket, in the safe or on the plinth.
    pub goods: Option<Goods>,
}

impl Plan {
    /// How to draw a stage.
    pub fn dressing(&self, stage: usize) -> Dressing {
        let Staging { place, mark, .. } = self.staging(stage);
        let (setting, goods) = (place.map(Place::setting), self.goods(stage));
        Dressing { prize: self.story.prize, place, setting, mark, goods }
    }

    fn staging(&self, index: usize) -> Staging {
        let stage = &self.stages[index];
        let is_stated = self.stages.iter().any(|stage| stage.staging != Staging::default());
        if is_stated {
            stage.staging
        } else {
            Staging::by_title(&self.story.title, index, stage.level.game())
        }
    }

    fn goods(&self, stage: usize) -> Option<Goods> {
        let Staging { holds, gives, .. } = self.staging(stage);
        let is_prize_safe = |later: usize| {
            self.stages[later].level.game() == GameId::Safe && self.goods(later) == Some(Goods::Prize)
        };
        let usual = || match self.stages[stage].level.game() {
            GameId::Pickpocket => Some(Goods::Key),
            // The prize cannot be stolen twice, so it is carried off in the box that a later stage cracks.
            GameId::Heist if (stage + 1..self.stages.len()).any(is_prize_safe) => Some(Goods::Strongbox),
            GameId::Heist | GameId::Safe => Some(Goods::Prize),
            GameId::Shadow | GameId::Bomb => None,
        };
        gives.and_then(|it| it.thing.goods()).or(holds).or_else(usual)
    }
}
