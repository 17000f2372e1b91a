//! A trending topic, in the one shape that every source's answer is turned into.

use serde::{Deserialize, Serialize};

use crate::{TrendSource, text};

/// How many topics are kept of each source, and shown in the tank.
pub const TOP: usize = 50;

/// Something that people are talking about. Its strings are plain text, never markup.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Topic {
    /// Names the topic within its source for good, while its title may change.
    pub id: String,
    /// The headline, tag or search.
    pub title: String,
    /// Points, people, views or searches. Scores of different sources cannot be compared.
    #[serde(default)]
    pub score: u32,
    /// From -100, falling fast, to 100, rising fast.
    #[serde(default)]
    pub heat: i8,
    /// The rest of what the source says.
    #[serde(flatten)]
    pub detail: Detail,
}

/// What a topic's panel shows beyond its title and score.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Detail {
    /// A summary.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// Who published it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub byline: String,
    /// Where to read more: always an http or https address.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// When it appeared, in Unix milliseconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub published: Option<i64>,
    /// The source's own count for each recent day, oldest first, by the day's Unix milliseconds.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub days: Vec<(i64, u32)>,
}

/// One source's topics at one moment, best first.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranking {
    /// Whose ranking it is.
    pub source: TrendSource,
    /// At most [`TOP`] topics.
    pub topics: Vec<Topic>,
}

impl Topic {
    /// Bounds what a stranger sent. A topic that cannot be named or shown is dropped.
    pub(crate) fn tidied(self) -> Option<Self> {
        let Detail { text, byline, url, published, mut days } = self.detail;
        days.truncate(31);
        let detail = Detail {
            text: text::paragraphs(&text, 1200),
            byline: text::line(&byline, 120),
            url: url.as_deref().and_then(text::web_link),
            published,
            days,
        };
        let title = text::line(&self.title, 300);
        let usable = !title.is_empty() && (1..=text::LONGEST_LINK).contains(&self.id.len());
        usable.then_some(Self { title, detail, heat: self.heat.clamp(-100, 100), ..self })
    }
}

/// Takes the first of every list, then the second of every list, and so on.
pub fn in_turns<T>(lists: impl IntoIterator<Item = Vec<T>>) -> Vec<T> {
    let mut ranked: Vec<_> = lists.into_iter().flat_map(|list| list.into_iter().enumerate()).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, item)| item).collect()
}
