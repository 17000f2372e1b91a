//! Chooses what the tank holds at one moment, and how heavy each ball is.

use std::collections::HashSet;

use caper_formats::LevelRef;
use caper_rules::game::GameId;
use caper_trends::{Ranking, TOP, TrendSource, in_turns};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    App, Result, play,
    talk::{self, Talk},
};

pub(super) const STARS: u32 = 3;

/// A topic or a piece of talk, as far as the tank needs to know it.
#[derive(Clone)]
pub(super) struct Item {
    /// Names it for good, among all sources and games.
    pub key: String,
    pub title: String,
    pub score: u32,
    pub heat: i8,
    pub talk: Option<Talk>,
}

/// Where a ball comes from.
#[derive(Serialize, TS)]
#[serde(tag = "from", rename_all = "kebab-case")]
pub(super) enum StreetOrigin {
    Trend {
        source: TrendSource,
        id: String,
    },
    Level {
        game: GameId,
        id: String,
    },
    /// Any of the town's talk but a shipped level.
    Talk {
        id: String,
    },
}

impl StreetOrigin {
    pub fn of(key: &str) -> Option<Self> {
        let (owner, id) = key.split_once(':')?;
        match GameId::ALL.into_iter().find(|game| game.name() == owner) {
            Some(game) => Some(Self::Level { game, id: id.to_owned() }),
            None if owner == "talk" => Some(Self::Talk { id: id.to_owned() }),
            None => Some(Self::Trend { source: owner.parse().ok()?, id: id.to_owned() }),
        }
    }

    /// The same, unless it is a live topic that the lock for a child hides.
    pub fn shown(app: &App, key: &str) -> Option<Self> {
        Self::of(key).filter(|origin| !(matches!(origin, Self::Trend { .. }) && app.gate.is_shut()))
    }
}

pub(super) fn key_of(source: TrendSource, id: &str) -> String {
    format!("{source}:{id}")
}

pub(super) fn items_of(Ranking { source, topics }: Ranking) -> Vec<Item> {
    let item = |topic: caper_trends::Topic| Item {
        key: key_of(source, &topic.id),
        title: topic.title,
        score: topic.score,
        heat: topic.heat,
        talk: None,
    };
    topics.into_iter().map(item).collect()
}

/// Each game's campaign, for the levels on a list, with the stars left to win as the score.
pub(super) fn levels(app: &App) -> Result<Vec<Vec<Item>>> {
    let campaign = |game: GameId| {
        let cards = play::list(app, game)?.chapters.into_iter().flat_map(|chapter| chapter.levels);
        let items = cards.filter_map(|card| {
            let LevelRef::Campaign { id } = card.level else { return None };
            let score = STARS - card.stars.count();
            Some(Item { key: talk::level_id(game, &id), title: card.title, score, heat: 0, talk: None })
        });
        Ok(items.collect())
    };
    GameId::ALL.into_iter().map(campaign).collect()
}

/// The top topics with their weights. Sources take turns, and each is weighed against its own
/// best, since their scores cannot be compared.
pub(super) fn of_topics(lists: Vec<Vec<Item>>, marked: &HashSet<String>) -> Vec<(Item, f32)> {
    let weigh = |mut list: Vec<Item>| {
        list.retain(|item| !marked.contains(&item.key));
        let best = list.iter().map(|item| item.score).max().unwrap_or(0).max(1);
        // Scores have a long tail, which a linear scale would shrink to one size.
        let weighed = |item: Item| {
            let weight = (item.score as f32 / best as f32).powf(0.7);
            (item, weight)
        };
        list.into_iter().map(weighed).collect()
    };
    in_turns(lists.into_iter().map(weigh)).into_iter().take(TOP).collect()
}
