//! Selecting items as cards. What is hidden, or a banned player's, is never selected.

use caper_api::gallery::{ItemCard, ItemCredit, ItemListing};

use super::names::named;
use crate::{
    Refusal, Result,
    database::{Columns, Connection, FromRow, Parameter},
    players,
};

/// The condition under which anyone may see an item, where `players` is its author.
pub const IS_SHOWN: &str = "NOT items.is_hidden AND NOT players.is_banned";

/// The cards of the rows of `from`, which has `items` in it. `rest` is a condition, and perhaps an order and a
/// limit. The first parameter is the player who asks, or null.
pub fn cards(
    db: &mut Connection,
    from: &str,
    rest: &str,
    parameters: &[&dyn Parameter],
) -> Result<Vec<ItemCard>> {
    Ok(ranked_cards(db, "0", from, rest, parameters)?.into_iter().map(|(_, card)| card).collect())
}

/// The same, each after the value of the expression `rank`.
pub fn ranked_cards(
    db: &mut Connection,
    rank: &str,
    from: &str,
    rest: &str,
    parameters: &[&dyn Parameter],
) -> Result<Vec<(i64, ItemCard)>> {
    let author = players::CARD;
    let sql = format!(
        "SELECT {rank}, items.id, items.title, {author}, items.cover, items.grade, items.likes,
                EXISTS (SELECT 1 FROM likes WHERE likes.player = $1 AND likes.item = items.id),
                items.listed_at IS NOT NULL, items.is_unlisted, items.origin, items.created_at,
                CASE WHEN originals.listed_at IS NOT NULL THEN originals.id END, originals.title, makers.name
         FROM {from} JOIN players ON players.id = items.author
         LEFT JOIN items originals ON originals.id = items.original AND NOT originals.is_hidden
         LEFT JOIN players makers ON makers.id = originals.author AND NOT makers.is_banned
         WHERE {IS_SHOWN} AND {rest}"
    );
    db.all(&sql, parameters)
}

pub fn card(db: &mut Connection, reader: Option<&str>, id: &str) -> Result<ItemCard> {
    cards(db, "items", "items.id = $2", &[&reader, &id])?.pop().ok_or_else(|| Refusal::no_such("item"))
}

/// Refuses an item that nobody may see, and otherwise gives its author.
pub fn author_of(db: &mut Connection, id: &str) -> Result<String> {
    let sql = format!(
        "SELECT author FROM items JOIN players ON players.id = author WHERE items.id = $1 AND {IS_SHOWN}"
    );
    db.optional(&sql, &[&id])?.ok_or_else(|| Refusal::no_such("item"))
}

impl FromRow for ItemCard {
    fn from_row(row: &mut Columns) -> Result<Self> {
        let (id, title, author, cover, grade): (_, _, _, String, Option<u8>) = FromRow::from_row(row)?;
        let (likes, is_liked, is_listed, is_unlisted, origin, created_at) = FromRow::from_row(row)?;
        let (original, original_title, maker): (_, Option<String>, Option<String>) = FromRow::from_row(row)?;
        Ok(Self {
            id,
            title,
            author,
            cover: serde_json::from_str(&cover).map_err(Refusal::fault)?,
            grade: grade.and_then(|grade| grade.try_into().ok()),
            likes,
            is_liked,
            listing: match (is_listed, is_unlisted) {
                (true, _) => ItemListing::Listed,
                (false, true) => ItemListing::Unlisted,
                (false, false) => ItemListing::AwaitsWin,
            },
            origin: named(origin)?,
            original: original_title.zip(maker).map(|(title, author)| ItemCredit {
                id: original,
                title,
                author,
            }),
            created_at,
        })
    }
}
