//! A level of any game, as it is stored and shared.

use std::str::FromStr;

use caper_messages::{Failure, Message, Result, msg};
use caper_rules::{
    game::{Edge, Fault, Game, GameId, Stop},
    jobs::{Change, Edition},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{AnyGame, LevelRef, Playable, erase};
use crate::{Body, Document, Format, Imported, Incoming, clean_title, digest};

/// A valid level with its title.
#[derive(Clone)]
pub struct AnyLevel {
    /// What the player calls it.
    pub title: String,
    /// Its identity, in which the title has no part.
    pub digest: String,
    rules: &'static dyn AnyGame,
    json: String,
}

impl AnyLevel {
    /// Validates `level`.
    pub fn new<G: Playable>(title: &str, level: &G::Level) -> Result<Self> {
        G::start(level)?;
        Self::trusted::<G>(title, level)
    }

    /// For a level that the rules made themselves.
    pub(super) fn trusted<G: Playable>(title: &str, level: &G::Level) -> Result<Self> {
        let json = serde_json::to_string(level)?;
        Ok(Self {
            rules: erase::<G>(),
            title: clean_title(title),
            digest: digest(&[G::ID.name(), &json]),
            json,
        })
    }

    /// Puts together again the parts of a level that was stored.
    pub fn from_parts(rules: &'static dyn AnyGame, title: String, digest: String, json: String) -> Self {
        Self { title, digest, rules, json }
    }

    /// The same under another title.
    pub fn titled(self, title: String) -> Self {
        Self { title, ..self }
    }

    /// Its game.
    pub fn game(&self) -> GameId {
        self.rules.id()
    }

    /// Which of its game's varieties it is.
    pub fn variety(&self) -> &'static str {
        self.rules.variety(self)
    }

    /// All that its game can do with it.
    pub fn rules(&self) -> &'static dyn AnyGame {
        self.rules
    }

    /// The game's own level, as it is stored.
    pub fn json(&self) -> &str {
        &self.json
    }

    /// The game's own level, if that game is `G`.
    pub fn typed<G: Game>(&self) -> Result<G::Level> {
        if self.game() != G::ID {
            return Err(Failure::invalid(msg!("files-other-game", kind = self.kind(), game = G::ID.name())));
        }
        Ok(serde_json::from_str(&self.json)?)
    }

    /// The level as an edge leaves it.
    pub fn with_edge(&self, edition: Edition, edge: Edge) -> Result<Self> {
        self.met(edition, edge, &[])
    }

    /// The level as a stage of a job meets it. A change that does not fit is left out, so that play goes on.
    pub fn met(&self, edition: Edition, edge: Edge, changes: &[Change]) -> Result<Self> {
        Ok(self.met_as_far_as_fits(edition, edge, changes, &|| false)?.0)
    }

    /// [`AnyLevel::met`], and why the first change that was left out does not fit. Once `stop` says true,
    /// neither is of any use.
    pub(crate) fn met_as_far_as_fits(
        &self,
        edition: Edition,
        edge: Edge,
        changes: &[Change],
        stop: Stop,
    ) -> Result<(Self, Option<Failure>)> {
        let mut misfit = None;
        let mut apply = |level: Self, &change: &Change| {
            self.rules.with_change(&level, change, stop).unwrap_or_else(|failure| {
                misfit.get_or_insert(failure);
                level
            })
        };
        let level = changes.iter().filter(|change| change.precedes_edge()).fold(self.clone(), &mut apply);
        let level =
            if edge == Edge::Even { level } else { self.rules.with_edge(&level, edition, edge, stop)? };
        let level = changes.iter().filter(|change| !change.precedes_edge()).fold(level, &mut apply);
        Ok((level, misfit))
    }

    /// Its id in the campaign. A copy of a shipped level is that level, however the player came by it.
    pub fn campaign_id(&self) -> Option<&'static str> {
        self.rules.shipped_with(&self.digest).map(|shipped| shipped.id)
    }

    /// Its place in the campaign if it has one, else its digest.
    pub fn reference(&self) -> LevelRef {
        match self.campaign_id() {
            Some(id) => LevelRef::Campaign { id: id.to_owned() },
            None => LevelRef::stored(self.digest.clone()),
        }
    }
}

#[derive(Deserialize)]
struct LevelFields<L> {
    #[serde(default)]
    title: String,
    level: L,
}

pub(super) fn read_json<G: Playable>(json: &str) -> Result<AnyLevel> {
    let LevelFields { title, level } = serde_json::from_str(json)?;
    AnyLevel::new::<G>(&title, &level)
}

/// Reads a level written as `key: value` lines, if one of them has a key that marks its game.
pub(crate) fn read_fields<G: Playable<Level: FromStr<Err = Fault>>>(
    file: &Incoming,
    marks: &[&str],
) -> Option<Result<Imported>> {
    let read = || Ok(Imported::new(AnyLevel::new::<G>(file.stated_title(), &file.text.parse()?)?));
    marks.iter().any(|mark| file.has_key(mark)).then(read)
}

impl Document for AnyLevel {
    fn kind(&self) -> String {
        format!("{}-level", self.game().name())
    }

    fn title(&self) -> String {
        self.title.clone()
    }

    fn body(&self) -> Result<Body> {
        Body::of(&json!({ "title": self.title, "level": serde_json::from_str::<Value>(&self.json)? }))
    }

    fn facts(&self, stop: Stop) -> Result<Value> {
        self.rules.facts(self, stop)
    }

    fn warning(&self) -> Option<Message> {
        self.rules.warning(self)
    }

    fn other_formats(&self) -> &'static [Format] {
        self.rules.level_formats()
    }

    fn write(&self, format: Format) -> Result<Vec<u8>> {
        self.rules.write_level(self, format)
    }
}
