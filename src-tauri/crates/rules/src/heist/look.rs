//! What a level looks like. It makes no difference to the rules.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use ts_rs::TS;

use super::{Heist, Level, Tile};
use crate::{game::Game, jobs::Prize, rng::Rng};

/// The kind of place that a level is drawn as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[ts(rename = "HeistSetting")]
#[expect(missing_docs, reason = "each names the drawing of itself")]
#[non_exhaustive]
pub enum Setting {
    Museum,
    Shop,
    Mansion,
    Opera,
    Ship,
    Vault,
}

/// How a level is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "HeistLook")]
pub struct Look {
    /// The place.
    pub setting: Setting,
    /// What lies on its plinths.
    pub prize: Prize,
}

/// The first chapters' looks. Their files cannot state them, as that would change their digests.
const FIRST_CHAPTERS: [(Setting, [Prize; 6]); 6] = {
    use Prize::*;
    [
        (Setting::Museum, [TinCrown, Painting, Cat, Mask, Owl, Elephant]),
        (Setting::Shop, [Ring, Teapot, Violin, Bell, Knight, Cat]),
        (Setting::Opera, [Mask, Violin, Bell, Painting, Ring, Owl]),
        (Setting::Vault, [Ring, Elephant, Knight, Cat, Painting, Crown]),
        (Setting::Ship, [Bell, Teapot, Owl, Knight, Elephant, Ring]),
        (Setting::Mansion, [Teapot, Cat, Mask, Owl, Painting, Crown]),
    ]
};

impl Level {
    /// The look that it states, that its map has in the campaign, or that is drawn by lot.
    pub fn look(&self) -> Look {
        let usual = self.shipped_look().unwrap_or_else(|| self.drawn_look());
        Look { setting: self.setting.unwrap_or(usual.setting), prize: self.prize.unwrap_or(usual.prize) }
    }

    fn shipped_look(&self) -> Option<Look> {
        Heist::campaign().iter().zip(FIRST_CHAPTERS).find_map(|(chapter, (setting, prizes))| {
            let (_, prize) = chapter.levels.iter().zip(prizes).find(|(it, _)| it.level.rows == self.rows)?;
            Some(Look { setting, prize })
        })
    }

    /// By the map's size and start, which few edits change.
    fn drawn_look(&self) -> Look {
        let start = self.rows.concat().find(Tile::Start.symbol()).unwrap_or(0);
        let [width, height] = self.size();
        let mut rng = Rng::from_text(&format!("{width} {height} {start}"));
        let setting = Setting::VARIANTS[rng.below(Setting::VARIANTS.len())];
        Look { setting, prize: Prize::by_lot(&mut rng) }
    }
}
