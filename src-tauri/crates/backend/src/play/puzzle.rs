//! A level of any game, as it is stored and shared.

use std::str::FromStr;

use caper_rules::{
    game::{Edge, Fault, Game, GameId},
    jobs::Edition,
};
use rusqlite::{Connection, OptionalExtension};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{AnyGame, LevelRef, own_levels};
use crate::{
    App, Failure, Result,
    files::{Body, Document, Format, Imported, Incoming, Kept, clean_title},
    player,
    registry::registry,
    storage::digest,
};

/// A valid level with its title. It is known by its digest, in which the title has no part.
#[derive(Debug, Clone)]
pub(crate) struct Puzzle {
    pub game: GameId,
    pub title: String,
    pub digest: String,
    json: String,
}

impl Puzzle {
    /// Validates `level`.
    pub fn new<G: Game>(title: &str, level: &G::Level) -> Result<Self> {
        G::start(level)?;
        Self::trusted::<G>(title, level)
    }

    /// For a level that the rules made themselves.
    pub(super) fn trusted<G: Game>(title: &str, level: &G::Level) -> Result<Self> {
        let json = serde_json::to_string(level)?;
        Ok(Self { game: G::ID, title: clean_title(title), digest: digest(&[G::ID.name(), &json]), json })
    }

    pub fn titled(self, title: String) -> Self {
        Self { title, ..self }
    }

    pub fn level<G: Game>(&self) -> Result<G::Level> {
        if self.game != G::ID {
            return Err(Failure::invalid(format!(
                "This is a {}, not a {} level.",
                self.kind(),
                G::ID.name()
            )));
        }
        Ok(serde_json::from_str(&self.json)?)
    }

    pub fn rules(&self) -> &'static dyn AnyGame {
        registry().find_game(self.game).expect("a puzzle comes from a registered game")
    }

    /// The level as a stage of a job meets it.
    pub fn with_edge(&self, edition: Edition, edge: Edge) -> Result<Self> {
        if edge == Edge::Even { Ok(self.clone()) } else { self.rules().with_edge(self, edition, edge) }
    }

    /// Its title is the campaign's, or else the current player's, or else the one that it first had here.
    pub fn load(db: &Connection, digest: &str) -> Result<Self> {
        let mut select = db.prepare_cached("SELECT game, title, body FROM levels WHERE digest = ?")?;
        let row = select.query_row([digest], |row| <(String, String, String)>::try_from(row)).optional()?;
        let (game, title, json) = row.ok_or_else(|| Failure::not_found("That level"))?;
        let game = game.parse()?;
        let title = match registry().find_game(game)?.shipped_with(digest) {
            Some(shipped) => shipped.title.to_owned(),
            None => own_levels::name_of(db, digest)?.unwrap_or(title),
        };
        Ok(Self { game, title, digest: digest.to_owned(), json })
    }

    /// Stores it without listing it.
    pub fn store(&self, db: &Connection) -> Result<()> {
        db.prepare_cached("INSERT OR IGNORE INTO levels (digest, game, title, body) VALUES (?, ?, ?, ?)")?
            .execute([&self.digest, self.game.name(), &self.title, &self.json])?;
        Ok(())
    }

    /// As [`Puzzle::store`], and its title replaces the stored one unless someone else has won it by that.
    pub fn store_retitled(&self, db: &Connection) -> Result<()> {
        self.store(db)?;
        db.execute(
            "UPDATE levels SET title = ?1 WHERE digest = ?2 AND title != ?1
             AND NOT EXISTS (SELECT 1 FROM runs WHERE level = ?2 AND profile IS NOT ?3)",
            [&self.title, &self.digest, &player::current_id(db)?],
        )?;
        Ok(())
    }

    /// Its id in the campaign. A copy of a shipped level is that level, however the player came by it.
    pub fn campaign_id(&self) -> Option<&'static str> {
        self.rules().shipped_with(&self.digest).map(|shipped| shipped.id)
    }

    /// Its place in the campaign if it has one, else in the database.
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

pub(super) fn parse<G: Game>(json: &str) -> Result<Puzzle> {
    let LevelFields { title, level } = serde_json::from_str(json)?;
    Puzzle::new::<G>(&title, &level)
}

pub(crate) fn read_level<G: Game>(json: &str) -> Result<Box<dyn Document>> {
    Ok(Box::new(parse::<G>(json)?))
}

/// Reads a level written as `key: value` lines, if one of them has a key that marks its game.
pub(crate) fn read_fields<G: Game<Level: FromStr<Err = Fault>>>(
    file: &Incoming,
    marks: &[&str],
) -> Option<Result<Imported>> {
    let read = || Ok(Imported::new(Puzzle::new::<G>(file.stated_title(), &file.text.parse()?)?));
    marks.iter().any(|mark| file.has_key(mark)).then(read)
}

impl Document for Puzzle {
    fn kind(&self) -> String {
        format!("{}-level", self.game.name())
    }

    fn title(&self) -> String {
        self.title.clone()
    }

    fn body(&self) -> Result<Body> {
        Body::of(&json!({ "title": self.title, "level": serde_json::from_str::<Value>(&self.json)? }))
    }

    fn facts(&self) -> Result<Value> {
        self.rules().facts(self)
    }

    fn warning(&self) -> Option<&'static str> {
        self.rules().warning(self)
    }

    fn other_formats(&self) -> &'static [Format] {
        self.rules().level_formats()
    }

    fn write(&self, format: Format) -> Result<Vec<u8>> {
        self.rules().write_level(self, format)
    }

    fn keep(&self, app: &App) -> Result<Kept> {
        let level = app.store.write(|db| own_levels::add_imported(db, self, app.now()))?;
        Ok(Kept::level(self.game, level))
    }
}
