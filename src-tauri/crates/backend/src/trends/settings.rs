//! The five sources, and what a player or an operator can set for each.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;

use super::{HOUR, MINUTE, TrendFault, text};

/// A service that ranks topics.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum TrendSource {
    /// The top stories of Hacker News.
    HackerNews,
    /// The trending tags and links of one Mastodon server.
    Mastodon,
    /// The most read articles of one Wikipedia.
    Wikipedia,
    /// The trending searches of one country.
    Google,
    /// The newest entries of an RSS or Atom feed.
    Feed,
}

impl TrendSource {
    /// Every source.
    pub const ALL: [Self; 5] = [Self::HackerNews, Self::Mastodon, Self::Wikipedia, Self::Google, Self::Feed];

    /// Its name on the command line, in storage and in archives.
    pub fn name(self) -> &'static str {
        match self {
            Self::HackerNews => "hackernews",
            Self::Mastodon => "mastodon",
            Self::Wikipedia => "wikipedia",
            Self::Google => "google",
            Self::Feed => "feed",
        }
    }

    /// The time between polls in milliseconds, which follows how often the service changes.
    pub fn period(self) -> i64 {
        match self {
            Self::HackerNews => MINUTE,
            Self::Mastodon => 5 * MINUTE,
            Self::Wikipedia => HOUR,
            Self::Google => 10 * MINUTE,
            Self::Feed => 15 * MINUTE,
        }
    }
}

impl fmt::Display for TrendSource {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for TrendSource {
    type Err = TrendFault;

    fn from_str(name: &str) -> Result<Self, TrendFault> {
        Self::ALL.into_iter().find(|source| source.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            TrendFault::Setting(format!("The sources are {}.", Self::ALL.map(Self::name).join(", ")))
        })
    }
}

/// How to reach one source. An empty field means its default.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TrendSettings {
    /// Which source.
    pub source: TrendSource,
    /// The base URL, which for Mastodon chooses the server; or a feed's own address.
    #[serde(default)]
    pub url: String,
    /// Wikipedia's language code, or Google's country code.
    #[serde(default)]
    pub region: String,
    /// An e-mail address or URL for the User-Agent, which earns a higher limit at Wikipedia.
    #[serde(default)]
    pub contact: String,
}

impl TrendSettings {
    /// The defaults of `source`.
    pub fn new(source: TrendSource) -> Self {
        Self { source, url: String::new(), region: String::new(), contact: String::new() }
    }

    /// These settings without stray spaces, or the reason why they cannot work.
    pub fn checked(self) -> Result<Self, TrendFault> {
        let [url, region, contact] =
            [&self.url, &self.region, &self.contact].map(|field| field.trim().to_owned());
        let refuse = |sentence: &str| Err(TrendFault::Setting(sentence.to_owned()));
        let is_code =
            region.len() >= 2 && region.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-');
        match self.source {
            _ if region.is_empty() => {}
            TrendSource::Wikipedia if !is_code || region.len() > 16 => {
                return refuse("The language must be a Wikipedia code such as en, de or ja.");
            }
            TrendSource::Google if !is_code || region.len() > 6 => {
                return refuse("The country must be a code such as US, GB or JP.");
            }
            _ => {}
        }
        if contact.len() > 200 || !contact.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()) {
            return refuse("The contact must be an e-mail address or a URL, in plain ASCII on one line.");
        }
        let settings = Self { url, region, contact, ..self };
        settings.address()?;
        Ok(settings)
    }

    /// The base URL in use.
    pub(crate) fn address(&self) -> Result<Url, TrendFault> {
        match self.source {
            _ if !self.url.is_empty() => web_address(&self.url),
            TrendSource::HackerNews => web_address("hacker-news.firebaseio.com"),
            TrendSource::Mastodon => web_address("mastodon.social"),
            TrendSource::Wikipedia => web_address(&format!("{}.wikipedia.org", self.language())),
            TrendSource::Google => web_address("trends.google.com"),
            TrendSource::Feed => Err(TrendFault::Setting("A feed needs its URL.".to_owned())),
        }
    }

    pub(super) fn language(&self) -> String {
        if self.region.is_empty() { "en".to_owned() } else { self.region.to_lowercase() }
    }
}

/// An address as a person types it: https is assumed when no scheme is given.
pub(crate) fn web_address(typed: &str) -> Result<Url, TrendFault> {
    let typed = typed.trim();
    let full = if typed.contains("://") { typed.to_owned() } else { format!("https://{typed}") };
    let url = text::web_link(&full).and_then(|link| Url::parse(&link).ok());
    // Without "://", a scheme such as "mailto:" would be read as a user's name.
    url.filter(|url| typed.contains("://") || url.username().is_empty()).ok_or_else(|| {
        TrendFault::Setting(format!("\"{}\" is not an http or https address.", text::line(typed, 80)))
    })
}

/// A server's address without the API's own path, so that routes can be added to it.
pub(crate) struct Base(Url);

impl Base {
    /// Takes off a trailing slash, and whatever start of one of `routes` the address ends in.
    pub fn new(mut url: Url, routes: &[&str]) -> Self {
        let path = url.path().trim_end_matches('/').to_owned();
        let starts = routes
            .iter()
            .flat_map(|route| route.match_indices('/').skip(1).map(|(end, _)| &route[..end]).chain([*route]));
        let root = starts.filter_map(|start| path.strip_suffix(start)).min_by_key(|root| root.len());
        url.set_path(root.unwrap_or(&path));
        url.set_query(None);
        url.set_fragment(None);
        Self(url)
    }

    /// The address of a route. Each segment is escaped, so it may be a stranger's text.
    pub fn at(&self, segments: &[&str]) -> Url {
        let mut url = self.0.clone();
        if let Ok(mut path) = url.path_segments_mut() {
            path.pop_if_empty().extend(segments);
        }
        url
    }
}
