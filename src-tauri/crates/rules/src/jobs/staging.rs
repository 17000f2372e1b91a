//! Where a stage takes place, who is robbed in it, and of what.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use ts_rs::TS;

use super::{Edition, Handover, Mark, improvise, story::words};
use crate::{game::GameId, heist::Setting};

words! {
    /// Where a stage can take place.
    Place as "JobPlace": Museum, Shop, Mansion, Opera, Ship, Vault, Hotel, Ballroom, Harbour, Station, Street, Rooftop, Studio
}
words! {
    /// What can lie in a pocket, in a safe or on a plinth. The strongbox has the prize locked in it.
    Goods as "JobGoods": Prize, Strongbox, Key, Note, Ticket
}

impl Place {
    /// How a heist is drawn there.
    pub fn setting(self) -> Setting {
        match self {
            Self::Museum | Self::Studio => Setting::Museum,
            Self::Shop | Self::Station | Self::Street => Setting::Shop,
            Self::Mansion | Self::Hotel | Self::Rooftop => Setting::Mansion,
            Self::Opera | Self::Ballroom => Setting::Opera,
            Self::Ship | Self::Harbour => Setting::Ship,
            Self::Vault => Setting::Vault,
        }
    }
}

/// A stage's part in its story. What it leaves unsaid is left out of its file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Staging {
    /// Where it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    /// Whose pocket, house, safe or bomb it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
    /// What is taken there, unless that is handed over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holds: Option<Goods>,
    /// What it gives to a later stage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gives: Option<Handover>,
}

impl Staging {
    /// That of a stage of the first edition's campaign, or of an improvised job. Neither's file has any, so
    /// they are known by their English titles.
    pub fn by_title(title: &str, stage: usize, game: GameId) -> Self {
        let job = Edition::FIRST.campaign().iter().find(|(_, job)| job.story.title == title);
        let stage = job.and_then(|(_, job)| job.stages.get(stage)).filter(|stage| stage.game == game);
        stage.map(|stage| stage.staging).or_else(|| improvise::staging(title)).unwrap_or_default()
    }
}
