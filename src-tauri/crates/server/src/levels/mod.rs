//! The levels that have a board: shipped ones, daily ones, and those of uploaded items.

pub mod daily;
mod known;

use caper_formats::{AnyLevel, games, job::Plan};
use caper_rules::game::GameId;

use crate::{
    Refusal, Result,
    database::{Columns, Connection, FromRow},
};
pub use known::{Known, Levels, find, shipped};

impl FromRow for GameId {
    fn from_row(row: &mut Columns) -> Result<Self> {
        String::from_row(row)?.parse().map_err(Refusal::fault)
    }
}

/// What a board needs to know of its level.
pub struct Traits {
    pub game: GameId,
    pub variety: String,
    pub has_secret: bool,
}

impl Traits {
    pub fn of(level: &AnyLevel) -> Self {
        let has_secret = level.rules().has_secret(level);
        Self { game: level.game(), variety: level.variety().to_owned(), has_secret }
    }

    pub fn load(db: &mut Connection, digest: &str) -> Result<Option<Self>> {
        let row =
            db.optional("SELECT game, variety, has_secret FROM levels WHERE digest = $1", &[&digest])?;
        Ok(row.map(|(game, variety, has_secret)| Self { game, variety, has_secret }))
    }

    /// Whether each win is a build of the player's own: a Forgery level with many answers.
    pub fn has_sculptures(&self) -> bool {
        self.game == GameId::Shadow && !self.has_secret
    }
}

/// Adds a level, unless it is there already.
pub fn add(db: &mut Connection, level: &AnyLevel) -> Result<()> {
    let Traits { game, variety, has_secret } = Traits::of(level);
    db.execute(
        "INSERT INTO levels (digest, game, variety, title, has_secret, body) VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT DO NOTHING",
        &[&level.digest, &game.name(), &variety, &level.title, &has_secret, &level.json()],
    )?;
    Ok(())
}

pub fn load(db: &mut Connection, digest: &str) -> Result<AnyLevel> {
    stored(db, digest)?.ok_or_else(|| Refusal::no_such("level"))
}

fn stored(db: &mut Connection, digest: &str) -> Result<Option<AnyLevel>> {
    let row = db.optional("SELECT game, title, body FROM levels WHERE digest = $1", &[&digest])?;
    Ok(row.map(|(game, title, json)| AnyLevel::from_parts(games::find(game), title, digest.to_owned(), json)))
}

/// Every level that a player can meet in a job with no tools, with the number of its stage. A second
/// approach's stages are numbered on from the first's. This is costly work.
pub fn of_job(plan: &Plan) -> Result<Vec<(u32, AnyLevel)>> {
    let (mut levels, mut numbers) = (Vec::new(), 0..);
    for route in plan.routes() {
        for (stage, number) in (0..route.stages.len()).zip(&mut numbers) {
            levels.extend(route.levels_met(stage)?.into_iter().map(|level| (number, level)));
        }
    }
    Ok(levels)
}
