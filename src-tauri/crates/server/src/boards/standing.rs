//! The run that stands for a player on a level.

use caper_formats::Verified;
use caper_messages::msg;
use caper_rules::game::Better;

use super::{histogram, sculptures};
use crate::{
    Refusal, Result,
    config::Limits,
    database::{Columns, Connection, FromRow},
    levels::{self, Known},
    players,
};

/// What a row and its indexes take beside the run.
pub const ROW_BYTES: usize = 256;

/// What ranks a run. The lesser is the better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub is_assisted: bool,
    /// The measure, negated where higher is better.
    pub cost: i64,
    pub millis: i64,
}

impl Rank {
    fn of(win: &Verified, better: Better) -> Self {
        let measure = i64::from(win.score.measure);
        let cost = if better == Better::Higher { -measure } else { measure };
        Self { is_assisted: win.is_assisted, cost, millis: win.millis as i64 }
    }

    pub fn measure(self) -> u32 {
        self.cost.unsigned_abs() as u32
    }
}

impl FromRow for Rank {
    fn from_row(row: &mut Columns) -> Result<Self> {
        let (is_assisted, cost, millis) = FromRow::from_row(row)?;
        Ok(Self { is_assisted, cost, millis })
    }
}

/// What the server has of a player on a level, as one query finds it.
struct Held {
    is_banned: bool,
    has_level: bool,
    rank: Option<Rank>,
    bytes: i64,
    sculpture: Option<String>,
    sculpture_bytes: i64,
}

impl Held {
    fn load(db: &mut Connection, player: &str, level: &str) -> Result<Self> {
        let (is_banned, has_level, has_won, rank, bytes, sculpture, sculpture_bytes): (
            _,
            _,
            bool,
            _,
            _,
            _,
            _,
        ) = db.one(
            "SELECT is_banned, EXISTS (SELECT 1 FROM levels WHERE levels.digest = $2), cost IS NOT NULL,
                        coalesce(is_assisted, FALSE), coalesce(cost, 0), coalesce(millis, 0),
                        coalesce(standings.bytes, 0), sculptures.digest, coalesce(sculptures.bytes, 0)
                 FROM players
                 LEFT JOIN standings ON standings.player = players.id AND standings.level = $2
                 LEFT JOIN sculptures ON sculptures.player = players.id AND sculptures.level = $2
                 WHERE players.id = $1",
            &[&player, &level],
        )?;
        Ok(Self { is_banned, has_level, rank: has_won.then_some(rank), bytes, sculpture, sculpture_bytes })
    }
}

/// A verified run on its way in.
pub struct Entry<'a> {
    pub player: &'a str,
    pub known: &'a Known,
    pub win: &'a Verified,
    pub now: i64,
}

impl Entry<'_> {
    /// Keeps as much of it as matters. A run never beats itself, so a repeat changes nothing.
    pub fn store(&self, db: &mut Connection, limits: &Limits) -> Result<()> {
        let Self { player, known: Known { level, traits, is_shipped, .. }, win, .. } = *self;
        players::lock(db, player)?;
        let held = Held::load(db, player, &level.digest)?;
        // A ban may have come since the token was checked.
        if held.is_banned {
            return Err(Refusal::forbidden(msg!("online-banned")));
        }
        match (held.has_level, is_shipped) {
            (true, _) => {}
            (false, true) => levels::add(db, level)?,
            (false, false) => return Err(Refusal::no_such("level")),
        }
        let rank = Rank::of(win, level.rules().better());
        let stands = held.rank.is_none_or(|before| rank < before && !traits.has_secret);
        let mut bytes = if stands { self.stand(db, rank)? - held.bytes } else { 0 };
        if traits.has_sculptures()
            && let Some(stored) = sculptures::store(db, self, held.sculpture.as_deref())?
        {
            bytes += stored - held.sculpture_bytes;
        }
        if bytes != 0 {
            players::charge(db, player, bytes, limits)?;
        }
        if held.rank.is_none() {
            crate::gallery::note_win(db, player, &level.digest)?;
        }
        // Other players wait for these rows, so they come last.
        if stands { histogram::shift(db, &level.digest, held.rank, Some(rank)) } else { Ok(()) }
    }

    /// Returns the bytes that it takes.
    fn stand(&self, db: &mut Connection, Rank { is_assisted, cost, millis }: Rank) -> Result<i64> {
        let Self { player, known, win, now } = self;
        let (stars, bytes) = (win.score.stars.bits(), (ROW_BYTES + win.run.len()) as i64);
        db.execute(
            "INSERT INTO standings (player, level, is_assisted, cost, millis, stars, created_at, bytes, run)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
             ON CONFLICT (player, level) DO UPDATE
             SET is_assisted = $3, cost = $4, millis = $5, stars = $6, created_at = $7, bytes = $8, run = $9",
            &[player, &known.level.digest, &is_assisted, &cost, &millis, &stars, now, &bytes, &win.run],
        )?;
        Ok(bytes)
    }
}

/// Refuses a player who has not won `level`, since another's run would give its answer away.
pub fn require_win(db: &mut Connection, player: &str, level: &str) -> Result<()> {
    if crate::gallery::is_withheld(db, level)? {
        return Err(Refusal::no_such("level"));
    }
    let has_won =
        db.exists("SELECT 1 FROM standings WHERE player = $1 AND level = $2", &[&player, &level])?;
    if has_won { Ok(()) } else { Err(Refusal::forbidden(msg!("online-win-first"))) }
}
