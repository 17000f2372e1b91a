//! Which of a source's rankings is meant, so that an archive's can be matched with a player's.

use serde::{Deserialize, Serialize};

use crate::{Ranking, TrendSettings, TrendSource};

/// A source with its language, country, server or feed, as in `wikipedia:ja`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Channel(String);

impl Channel {
    /// The channel that `settings` choose. A base URL that is only a mirror makes no difference.
    pub(crate) fn of(settings: &TrendSettings) -> Self {
        let address = settings.address().ok();
        let choice = match settings.source {
            TrendSource::HackerNews => None,
            TrendSource::Mastodon => address.and_then(|url| url.host_str().map(str::to_owned)),
            TrendSource::Wikipedia => Some(settings.language()),
            TrendSource::Google => Some(settings.country()),
            // A feed's address may hold a secret, and an archive is public.
            TrendSource::Feed => address.map(|url| super::digest(format!("{url}\0").as_bytes())),
        };
        Self::new(settings.source, choice.as_deref())
    }

    /// For a ranking whose archive did not name its channel. A language or a country begins each id.
    pub(crate) fn guess(Ranking { source, topics }: &Ranking) -> Self {
        let is_regional = matches!(source, TrendSource::Wikipedia | TrendSource::Google);
        let parts = topics.first().filter(|_| is_regional).and_then(|topic| topic.id.split_once(':'));
        Self::new(*source, parts.map(|(region, _)| region))
    }

    /// The channels that can stand in for `settings`: their own, and the source's unnamed one. An
    /// unnamed feed could be anyone's.
    pub fn suiting(settings: &TrendSettings) -> Vec<Self> {
        let unnamed = (settings.source != TrendSource::Feed).then(|| Self::new(settings.source, None));
        [Self::of(settings)].into_iter().chain(unnamed).collect()
    }

    /// As it is stored.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn new(source: TrendSource, choice: Option<&str>) -> Self {
        Self(choice.map_or_else(|| source.to_string(), |choice| format!("{source}:{choice}")))
    }
}
