//! A job that is being made. It keeps within the upper limits, but need not be complete or make sense.

use caper_formats::{
    AnyLevel, clean_title,
    job::{Plan, PlannedStage},
};
use caper_rules::{
    game::GameId,
    jobs::{Approach, Edition, Fork, Goods, Handover, Mark, Panel, Place, Prize, Staging, Story, Thing},
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;

/// Its title is the blueprint's name.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
pub(super) struct JobDraft {
    pub prize: Prize,
    pub opening: Vec<Panel>,
    pub ending: Vec<Panel>,
    /// One, or one for each of two approaches.
    pub routes: Vec<DraftRoute>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
pub(super) struct DraftRoute {
    /// It is part of the job only while there are two.
    pub approach: Approach,
    pub stages: Vec<DraftStage>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
pub(super) struct DraftStage {
    pub level: DraftLevel,
    pub brief: String,
    pub place: Option<Place>,
    pub mark: Option<Mark>,
    pub holds: Option<Goods>,
    pub gives: Option<DraftHandover>,
}

/// A stored level. None is ever purged, so it outlasts its place among the player's own levels.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
pub(super) struct DraftLevel {
    pub game: GameId,
    pub digest: String,
    pub title: String,
    pub variety: String,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub(super) struct DraftHandover {
    pub thing: Thing,
    /// It follows its stage when that is moved, even to before the giver.
    pub to: usize,
}

impl JobDraft {
    pub fn blank() -> Self {
        Self {
            prize: Prize::Ring,
            opening: Vec::new(),
            ending: Vec::new(),
            routes: vec![DraftRoute::blank()],
        }
    }

    pub fn of(plan: &Plan) -> Self {
        let route = |(index, route): (usize, Plan)| DraftRoute {
            approach: plan
                .fork
                .as_ref()
                .map_or(DraftRoute::blank().approach, |it| it.approaches[index].clone()),
            stages: (0..route.stages.len()).map(|stage| DraftStage::of(&route, stage)).collect(),
        };
        let Story { prize, opening, ending, .. } = plan.story.clone();
        Self { prize, opening, ending, routes: plan.routes().enumerate().map(route).collect() }
    }

    pub fn story(&self, title: &str) -> Story {
        let (opening, ending) = (self.opening.clone(), self.ending.clone());
        Story { title: title.to_owned(), prize: self.prize, opening, ending }
    }

    /// `level` finds one by its digest.
    pub fn plan(&self, title: &str, level: impl Fn(&str) -> Result<AnyLevel>) -> Result<Plan> {
        let stages = |route: &DraftRoute| -> Result<Vec<_>> {
            route.stages.iter().map(|stage| Ok(stage.planned(level(&stage.level.digest)?))).collect()
        };
        let approach = |DraftRoute { approach, .. }: &DraftRoute| Approach {
            title: clean_title(&approach.title),
            text: approach.text.clone(),
        };
        let fork = match &self.routes[..] {
            [first, second] => {
                Some(Fork { approaches: [first, second].map(approach), stages: stages(second)? })
            }
            _ => None,
        };
        let stages = self.routes.first().map(stages).transpose()?.unwrap_or_default();
        Ok(Plan { edition: Edition::LATEST, story: self.story(title), stages, fork })
    }
}

impl DraftRoute {
    pub fn blank() -> Self {
        Self { approach: Approach { title: String::new(), text: String::new() }, stages: Vec::new() }
    }
}

impl DraftStage {
    pub fn new(level: DraftLevel) -> Self {
        let place = match level.game {
            GameId::Shadow => Place::Studio,
            GameId::Heist => Place::Mansion,
            GameId::Safe => Place::Vault,
            GameId::Pickpocket => Place::Street,
            GameId::Bomb => Place::Rooftop,
        };
        Self { level, brief: String::new(), place: Some(place), mark: None, holds: None, gives: None }
    }

    fn of(route: &Plan, index: usize) -> Self {
        let (PlannedStage { level, brief, staging }, dressing) =
            (&route.stages[index], route.dressing(index));
        Self {
            level: level.into(),
            brief: brief.clone(),
            place: dressing.place,
            mark: dressing.mark,
            holds: staging.holds,
            gives: staging.gives.map(DraftHandover::from),
        }
    }

    fn planned(&self, level: AnyLevel) -> PlannedStage {
        let mut staging = Staging::default();
        (staging.place, staging.mark, staging.holds) = (self.place, self.mark, self.holds);
        staging.gives = self.gives.map(|DraftHandover { thing, to }| Handover { thing, to });
        PlannedStage {
            level: level.titled(clean_title(&self.level.title)),
            brief: self.brief.clone(),
            staging,
        }
    }
}

impl From<&AnyLevel> for DraftLevel {
    fn from(level: &AnyLevel) -> Self {
        let (digest, title) = (level.digest.clone(), level.title.clone());
        Self { game: level.game(), digest, title, variety: level.variety().to_owned() }
    }
}

impl From<Handover> for DraftHandover {
    fn from(Handover { thing, to }: Handover) -> Self {
        Self { thing, to }
    }
}
