//! The five sources, and what a player or an operator can set for each.

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
use ts_rs::TS;
use url::Url;

use crate::{HOUR, MINUTE, TrendError, TrendFault, web_address};

/// A service that ranks topics.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = TrendFault, parse_err_fn = no_such_source)]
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
    pub const ALL: [Self; 5] = *Self::VARIANTS.as_array().expect("the length is the number of sources");

    /// Its name on the command line, in storage and in archives.
    pub fn name(self) -> &'static str {
        self.into()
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

fn no_such_source(_name: &str) -> TrendFault {
    let names = TrendSource::ALL.map(TrendSource::name).join(", ");
    TrendError::setting(msg!("trends-no-such-source", names)).fault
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
    pub fn validated(self) -> Result<Self, TrendError> {
        let [url, region, contact] =
            [&self.url, &self.region, &self.contact].map(|field| field.trim().to_owned());
        let refuse = |sentence| Err(TrendError::setting(sentence));
        let is_code =
            region.len() >= 2 && region.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-');
        match self.source {
            _ if region.is_empty() => {}
            TrendSource::Wikipedia if !is_code || region.len() > 16 => {
                return refuse(msg!("trends-bad-language"));
            }
            TrendSource::Google if !is_code || region.len() > 6 => {
                return refuse(msg!("trends-bad-country"));
            }
            _ => {}
        }
        if contact.len() > 200 || !contact.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()) {
            return refuse(msg!("trends-bad-contact"));
        }
        let settings = Self { url, region, contact, ..self };
        settings.address()?;
        Ok(settings)
    }

    /// The base URL in use.
    pub fn address(&self) -> Result<Url, TrendError> {
        match self.source {
            _ if !self.url.is_empty() => web_address(&self.url),
            TrendSource::HackerNews => web_address("hacker-news.firebaseio.com"),
            TrendSource::Mastodon => web_address("mastodon.social"),
            TrendSource::Wikipedia => web_address(&format!("{}.wikipedia.org", self.language())),
            TrendSource::Google => web_address("trends.google.com"),
            TrendSource::Feed => Err(TrendError::setting(msg!("trends-feed-needs-url"))),
        }
    }

    /// Wikipedia's language: the one in its address, or else the chosen one.
    pub(crate) fn language(&self) -> String {
        let in_address =
            |url: Url| Some(url.domain()?.strip_suffix(".wikipedia.org")?.split('.').next()?.to_owned());
        let language =
            web_address(&self.url).ok().and_then(in_address).unwrap_or_else(|| self.region.to_lowercase());
        if language.is_empty() { "en".to_owned() } else { language }
    }

    /// Google's country: the chosen one, or else the one in its address.
    pub(crate) fn country(&self) -> String {
        let in_address =
            |url: Url| url.query_pairs().find(|(name, _)| name == "geo").map(|(_, geo)| geo.into_owned());
        let chosen = Some(self.region.clone()).filter(|region| !region.is_empty());
        let country = chosen.or_else(|| self.address().ok().and_then(in_address));
        country.map_or_else(|| "US".to_owned(), |country| country.to_uppercase())
    }
}
