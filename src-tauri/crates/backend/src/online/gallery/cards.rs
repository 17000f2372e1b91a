//! Makes a server's cards safe to draw, and brings them up to date with the outbox.

use std::collections::HashSet;

use caper_api::gallery::{ItemCard, ItemCover, MOST_PREVIEW_BYTES};
use caper_formats::{clean_title, design::THUMBNAIL_SIDE};
use caper_rules::{game::GameId, jobs::STAGES};
use serde_json::Value;

use crate::{
    App, Result,
    online::{membership::Membership, outbox},
};

/// More than any list of a server's has.
const MOST_CARDS: usize = 500;
/// Of any game's grid.
const LONGEST_SIDE: usize = 128;
const MOST_WHEELS: u64 = 8;

pub fn ready_to_show(app: &App, membership: &Membership, mut cards: Vec<ItemCard>) -> Result<Vec<ItemCard>> {
    let (mut seen, likes) = (HashSet::new(), membership.read(app, outbox::waiting_likes)?);
    cards.truncate(MOST_CARDS);
    cards.retain(|card| seen.insert(card.id.clone()));
    for card in &mut cards {
        card.title = clean_title(&card.title);
        card.author.name = clean_title(&card.author.name);
        match &mut card.cover {
            ItemCover::Level { game, preview, .. } if !is_small(*game, preview) => *preview = Value::Null,
            ItemCover::Level { .. } => {}
            ItemCover::Job { games, .. } => games.truncate(*STAGES.end()),
            ItemCover::Design { thumbnail, .. } => *thumbnail = thumbnail.fitted(THUMBNAIL_SIDE),
        }
        if let Some(&is_liked) = likes.get(&card.id).filter(|&&is_liked| is_liked != card.is_liked) {
            card.likes = card.likes.saturating_add_signed(if is_liked { 1 } else { -1 });
            card.is_liked = is_liked;
        }
    }
    Ok(cards)
}

/// The page survives a preview of the wrong shape, but not one that asks it for endless work.
fn is_small(game: GameId, preview: &Value) -> bool {
    let length = |it: &Value| it.as_array().map(Vec::len).or(it.as_str().map(str::len));
    let is_side = |it: &Value| length(it).is_some_and(|length| length <= LONGEST_SIDE);
    let is_grid = |it: &Value| is_side(it) && it.as_array().is_some_and(|rows| rows.iter().all(is_side));
    preview.to_string().len() <= MOST_PREVIEW_BYTES
        && match game {
            GameId::Shadow => {
                let walls = preview["walls"].as_array();
                preview["figure"].is_null()
                    && walls.is_some_and(|walls| walls.len() <= 3 && walls.iter().all(is_grid))
            }
            GameId::Heist => is_grid(&preview["tiles"]),
            GameId::Safe => preview["wheels"].as_u64().is_some_and(|wheels| wheels <= MOST_WHEELS),
            GameId::Pickpocket => preview["pockets"].is_array() && is_side(&preview["pockets"]),
            GameId::Bomb => preview["colours"].is_array() && is_side(&preview["colours"]),
        }
}

#[cfg(test)]
mod tests {
    use caper_formats::games;
    use serde_json::json;

    use super::*;

    #[test]
    fn a_real_preview_is_small_and_an_endless_one_is_not() {
        for game in GameId::ALL {
            let rules = games::find(game);
            let level = rules.shipped_level(rules.shipped().last().unwrap().id).unwrap();
            assert!(is_small(game, &rules.preview(&level).unwrap()), "{game:?}");
        }
        assert!(!is_small(GameId::Safe, &json!({ "wheels": 1_000_000_000 })));
        assert!(!is_small(GameId::Heist, &json!({ "tiles": [vec![0; 5000]] })));
        assert!(!is_small(GameId::Shadow, &json!({ "walls": [[{ "length": 1_000_000_000 }]] })));
    }
}
