//! What stands on each plinth. A plinth only names its piece, so it follows the piece's edits, looks
//! empty while the piece is deleted, and holds it again when it is brought back.

use caper_formats::digest;
use caper_messages::msg;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    App, Failure, Result, player,
    work::{
        Content, WorkKind, WorkTable,
        pieces::{self, Piece, PieceId},
    },
};

const COUNT: u8 = 10;
const TURNS: u8 = 4;

pub(super) const PLINTHS: WorkTable = WorkTable {
    kind: WorkKind::Plinth,
    name: "museum_plinths",
    key: "id",
    gone: || msg!("gone-thing"),
    parts: &[],
    in_use: "placing NOT NULL",
    // A piece that loses its place is still in the storeroom, so there is no second version to keep.
    content: |db, id| {
        let sql = "SELECT placing NOT NULL FROM museum_plinths WHERE id = ?";
        let is_taken: bool = db.query_row(sql, [id], |row| row.get(0))?;
        Ok(Content { title: String::new(), size: is_taken.into(), digest: None })
    },
    keep_twice: |_| Ok(()),
};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "MuseumPlacing")]
struct Placing {
    piece: PieceId,
    /// Quarter turns, from 0 to 3.
    turns: u8,
}

#[derive(Serialize, TS)]
#[ts(rename = "MuseumExhibit")]
pub(super) struct Exhibit {
    piece: Piece,
    turns: u8,
}

#[derive(Deserialize, TS)]
pub(super) struct PlinthChange {
    /// From 0.
    plinth: u8,
    /// `null` clears it.
    placing: Option<Placing>,
}

/// Every plinth, in order.
pub(super) fn list(app: &App, (): ()) -> Result<Vec<Option<Exhibit>>> {
    let exhibit = |Placing { piece, turns }| -> Result<_> {
        Ok(pieces::load(app, &piece)?.map(|piece| Exhibit { piece, turns: turns % TURNS }))
    };
    let placings = app.store.read(|db| stored(db, &player::current_id(db)?))?;
    without_twins(&placings).into_iter().map(|placing| placing.map_or(Ok(None), exhibit)).collect()
}

/// Makes all of the changes or none. A piece that is put on a plinth leaves any other.
pub(super) fn arrange(app: &App, changes: Vec<PlinthChange>) -> Result<()> {
    if changes.len() > COUNT.into() || changes.iter().any(|change| change.plinth >= COUNT) {
        return Err(Failure::invalid(msg!("museum-no-such-plinth", count = COUNT)));
    }
    for Placing { piece, turns } in changes.iter().filter_map(|change| change.placing.as_ref()) {
        if *turns >= TURNS {
            return Err(Failure::invalid(msg!("museum-too-many-turns", most = TURNS - 1)));
        }
        pieces::load(app, piece)?.ok_or_else(|| Failure::gone(msg!("gone-piece")))?;
    }
    app.store.write(|db| {
        let profile = player::current_id(db)?;
        let before = stored(db, &profile)?;
        let mut after = without_twins(&before);
        for PlinthChange { plinth, placing } in &changes {
            for other in &mut after {
                other.take_if(|other| placing.as_ref().is_some_and(|it| it.piece == other.piece));
            }
            after[usize::from(*plinth)].clone_from(placing);
        }
        for (number, (old, new)) in (0..COUNT).zip(before.iter().zip(&after)) {
            if old != new {
                store(db, &profile, number, new.as_ref())?;
            }
        }
        Ok(())
    })
}

/// Two devices may each have put a piece on a different plinth. It then stands on the first.
fn without_twins(placings: &[Option<Placing>]) -> Vec<Option<Placing>> {
    let is_first =
        |at: usize, it: &Placing| placings[..at].iter().flatten().all(|other| other.piece != it.piece);
    placings.iter().enumerate().map(|(at, placing)| placing.clone().filter(|it| is_first(at, it))).collect()
}

/// A row that cannot be read counts as an empty plinth.
fn stored(db: &Connection, profile: &str) -> Result<Vec<Option<Placing>>> {
    let mut select = db.prepare_cached(
        "SELECT number, placing FROM museum_plinths WHERE profile = ? AND placing NOT NULL",
    )?;
    let mut placings = vec![None; COUNT.into()];
    for row in select.query_map([profile], |row| <(i64, String)>::try_from(row))? {
        let (number, placing) = row?;
        if let Some(slot) = usize::try_from(number).ok().and_then(|number| placings.get_mut(number)) {
            *slot = serde_json::from_str(&placing).ok();
        }
    }
    Ok(placings)
}

fn store(db: &Connection, profile: &str, number: u8, placing: Option<&Placing>) -> Result<()> {
    let placing = placing.map(serde_json::to_string).transpose()?;
    db.execute(
        "REPLACE INTO museum_plinths (id, profile, number, placing, version)
         VALUES (?1, ?2, ?3, ?4, edited((SELECT version FROM museum_plinths WHERE id = ?1)))",
        params![digest(&[profile, &number.to_string()]), profile, number, placing],
    )?;
    Ok(())
}
