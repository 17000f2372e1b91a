//! Putting an item in the gallery's lists.

use super::search;
use crate::{Result, database::Connection};

/// Lists what waited for this win. Call it after writing the player's standing, with the player locked:
/// an upload and a run at the same moment could otherwise each miss the other.
pub fn note_win(db: &mut Connection, player: &str, level: &str) -> Result<()> {
    let sql = "SELECT DISTINCT item, standings.created_at
               FROM item_levels JOIN standings ON standings.player = author AND standings.level = item_levels.level
               WHERE item_levels.level = $1 AND author = $2";
    let waiting: Vec<(String, i64)> = db.all(sql, &[&level, &player])?;
    waiting.into_iter().try_for_each(|(item, now)| list_if_won(db, &item, now))
}

/// Lists an item once its author has won each stage, with any edge. The author must be locked.
pub fn list_if_won(db: &mut Connection, id: &str, now: i64) -> Result<()> {
    let sql = "UPDATE items SET listed_at = $2
               WHERE id = $1 AND listed_at IS NULL AND NOT is_unlisted AND NOT EXISTS (
                 SELECT 1 FROM item_levels LEFT JOIN standings
                   ON standings.player = item_levels.author AND standings.level = item_levels.level
                 WHERE item = $1 GROUP BY stage HAVING count(standings.player) = 0)
               RETURNING author, title, kind, game, grade, likes";
    let listed =
        db.optional::<(String, String, String, Option<String>, Option<u8>, i64)>(sql, &[&id, &now])?;
    let Some((author, title, kind, game, grade, likes)) = listed else { return Ok(()) };
    for kind in [None, Some(kind.as_str())] {
        for game in [None, game.as_deref()] {
            for grade in [None, grade] {
                db.execute(
                    "INSERT INTO item_lists (item, list, listed_at, likes) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
                    &[&id, &list_name(kind, game, grade), &now, &likes],
                )?;
            }
        }
    }
    search::add_title(db, id, &title, now)?;
    search::add_author(db, &author)
}

/// The list of the items that pass these filters.
pub fn list_name(kind: Option<&str>, game: Option<&str>, grade: Option<u8>) -> String {
    format!("{}/{}/{}", kind.unwrap_or_default(), game.unwrap_or_default(), grade.unwrap_or_default())
}
