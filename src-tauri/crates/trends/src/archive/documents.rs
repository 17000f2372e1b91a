//! The documents that an archive serves. docs/reference/archive.md describes them.

use std::collections::HashSet;

use caper_messages::msg;
use serde::{Deserialize, Serialize};

use crate::{Channel, Detail, HOUR, Ranking, SNAPSHOT_EVERY, TOP, Topic, TrendError, TrendSettings};

const FORMAT: &str = "caper-trends";
const VERSION: u32 = 1;
const SNAPSHOTS: usize = (HOUR / SNAPSHOT_EVERY) as usize;
/// Leaves room for the sources of later versions.
const MOST_SOURCES: usize = 16;
/// A source's name and a host's.
const LONGEST_CHANNEL: usize = 300;

/// What every document starts with.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Heading {
    format: String,
    version: u32,
    kind: String,
}

impl Heading {
    pub(crate) fn new(kind: &str) -> Self {
        Self { format: FORMAT.to_owned(), version: VERSION, kind: kind.to_owned() }
    }

    pub fn check(&self) -> Result<(), TrendError> {
        match (self.format.as_str(), self.version) {
            (FORMAT, ..=VERSION) => Ok(()),
            (FORMAT, _) => Err(TrendError::unreadable(msg!("trends-unreadable-newer-archive"))),
            _ => Err(TrendError::unreadable(msg!("trends-unreadable-not-an-archive"))),
        }
    }
}

/// The finished hours, oldest first.
#[derive(Serialize, Deserialize)]
pub(crate) struct Index {
    #[serde(flatten)]
    pub heading: Heading,
    pub hours: Vec<Listed>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Listed {
    pub start: i64,
    pub path: String,
}

/// The newest snapshot, in full.
#[derive(Serialize)]
pub(crate) struct Latest<'a> {
    #[serde(flatten)]
    pub heading: Heading,
    pub at: i64,
    pub rankings: &'a [Ranking],
}

/// Every snapshot of one hour. A topic or a ranking that repeats is written once.
#[derive(Serialize, Deserialize)]
pub(crate) struct Hour {
    #[serde(flatten)]
    heading: Heading,
    start: i64,
    topics: Vec<PackedTopic>,
    rankings: Vec<PackedRanking>,
    snapshots: Vec<PackedSnapshot>,
}

#[derive(Serialize, Deserialize)]
struct PackedTopic {
    id: String,
    title: String,
    #[serde(flatten)]
    detail: Detail,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct PackedRanking {
    /// Text, so that an hour with a source from a later version can still be read.
    source: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    channel: Option<Channel>,
    /// An index into the topics, a score and a heat.
    entries: Vec<(usize, u32, i8)>,
}

#[derive(Serialize, Deserialize)]
struct PackedSnapshot {
    at: i64,
    /// Indices into the hour's rankings.
    rankings: Vec<usize>,
}

/// An hour whose indices are all in range.
pub struct ArchivedHour {
    topics: Vec<Option<Topic>>,
    rankings: Vec<PackedRanking>,
    snapshots: Vec<PackedSnapshot>,
}

impl ArchivedHour {
    /// Each snapshot's time, and its indices into [`ArchivedHour::rankings`].
    pub fn snapshots(&self) -> impl Iterator<Item = (i64, &[usize])> {
        self.snapshots.iter().map(|snapshot| (snapshot.at, &*snapshot.rankings))
    }

    /// One at a time, since all of them spelled out are hundreds of times the document's size.
    /// `None` stands for a source that this version does not know.
    pub fn rankings(&self) -> impl Iterator<Item = Option<(Channel, Ranking)>> {
        self.rankings.iter().map(|packed| {
            let mut seen = HashSet::new();
            let topic = |&(index, score, heat): &(usize, u32, i8)| {
                let topic = self.topics[index].as_ref().filter(|topic| seen.insert(&topic.id))?;
                Some(Topic { score, heat: heat.clamp(-100, 100), ..topic.clone() })
            };
            let topics = packed.entries.iter().filter_map(topic).take(TOP).collect();
            let ranking = Ranking { source: packed.source.parse().ok()?, topics };
            Some((packed.channel.clone().unwrap_or_else(|| Channel::guess(&ranking)), ranking))
        })
    }
}

/// The name of the document of the hour that begins at `start`.
pub(crate) fn hour_name(start: i64) -> String {
    jiff::Timestamp::from_millisecond(start).unwrap_or_default().strftime("%Y-%m-%dT%H.json").to_string()
}

impl Hour {
    pub(crate) fn new(start: i64) -> Self {
        Self {
            heading: Heading::new("hour"),
            start,
            topics: Vec::new(),
            rankings: Vec::new(),
            snapshots: Vec::new(),
        }
    }

    /// Adds a snapshot, in place of any at the same moment.
    pub(crate) fn add(&mut self, at: i64, rankings: &[Ranking], settings: &[TrendSettings]) {
        let rankings = rankings.iter().map(|ranking| self.pack(ranking, settings)).collect();
        self.snapshots.retain(|snapshot| snapshot.at != at);
        self.snapshots.push(PackedSnapshot { at, rankings });
        self.snapshots.sort_by_key(|snapshot| snapshot.at);
    }

    /// The content of the hour at `start`, checked as any stranger's answer is.
    pub fn unpack(self, start: i64) -> Result<ArchivedHour, TrendError> {
        self.heading.check()?;
        let is_sound = |snapshot: &PackedSnapshot| {
            (start..start + HOUR).contains(&snapshot.at)
                && snapshot.rankings.len() <= MOST_SOURCES
                && snapshot.rankings.iter().all(|&index| index < self.rankings.len())
        };
        let mut entries = self.rankings.iter().flat_map(|ranking| &ranking.entries);
        let mut channels = self.rankings.iter().filter_map(|ranking| ranking.channel.as_ref());
        if self.start != start
            || self.snapshots.len() > SNAPSHOTS
            || self.rankings.len() > SNAPSHOTS * MOST_SOURCES
            || !self.snapshots.iter().all(is_sound)
            || entries.any(|&(topic, ..)| topic >= self.topics.len())
            || channels.any(|channel| channel.as_str().len() > LONGEST_CHANNEL)
        {
            return Err(TrendError::unreadable(msg!(
                "trends-unreadable-damaged-hour",
                file = hour_name(start)
            )));
        }
        let tidy =
            |PackedTopic { id, title, detail }| Topic { id, title, detail, ..Topic::default() }.tidied();
        let topics = self.topics.into_iter().map(tidy).collect();
        Ok(ArchivedHour { topics, rankings: self.rankings, snapshots: self.snapshots })
    }

    fn pack(&mut self, ranking: &Ranking, settings: &[TrendSettings]) -> usize {
        let entries =
            ranking.topics.iter().map(|topic| (self.describe(topic), topic.score, topic.heat)).collect();
        let channel = settings.iter().find(|settings| settings.source == ranking.source).map(Channel::of);
        let packed = PackedRanking { source: ranking.source.to_string(), channel, entries };
        self.rankings.iter().rposition(|known| *known == packed).unwrap_or_else(|| {
            self.rankings.push(packed);
            self.rankings.len() - 1
        })
    }

    fn describe(&mut self, topic: &Topic) -> usize {
        let Topic { id, title, detail, .. } = topic;
        // The daily counts change at every poll, so the hour keeps the first that it got.
        let same = |known: &PackedTopic| {
            (&known.id, &known.title, &known.detail.url, &known.detail.text, &known.detail.byline)
                == (id, title, &detail.url, &detail.text, &detail.byline)
        };
        self.topics.iter().position(same).unwrap_or_else(|| {
            self.topics.push(PackedTopic { id: id.clone(), title: title.clone(), detail: detail.clone() });
            self.topics.len() - 1
        })
    }
}
