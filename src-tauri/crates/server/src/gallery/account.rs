//! The gallery's share of exporting and deleting an account.

use serde_json::{Value, json};

use super::{blocks, items, likes};
use crate::{Result, database::Connection};

/// A player's items, hidden or not, with their likes, reports and blocks.
pub fn export(db: &mut Connection, player: &str) -> Result<Value> {
    let sql = "SELECT id, created_at, listed_at, is_hidden, likes, original, body
               FROM items JOIN item_files ON item = id WHERE author = $1 ORDER BY created_at, id";
    let mut items = Vec::new();
    for row in db.all(sql, &[&player])? {
        let (id, created, listed, is_hidden, likes, original, file): (
            String,
            i64,
            Option<i64>,
            bool,
            i64,
            Option<String>,
            String,
        ) = row;
        items.push(json!({
            "id": id, "createdAt": created, "listedAt": listed, "isHidden": is_hidden, "likes": likes,
            "original": original, "file": serde_json::from_str::<Value>(&file)?,
        }));
    }
    let sql = "SELECT item, reason, note, created_at FROM reports WHERE player = $1 ORDER BY item";
    let reports = db.all::<(String, String, String, i64)>(sql, &[&player])?.into_iter().map(|(item, reason, note, created)| {
        json!({ "item": item, "reason": reason, "note": note, "createdAt": created })
    });
    Ok(json!({
        "items": items,
        "reports": Vec::from_iter(reports),
        "likes": liked_by(db, player)?,
        "blocks": blocks::blocked_by(db, player)?,
    }))
}

/// Does what deleting the player's row would leave undone. Call it first, with the player locked.
pub fn forget(db: &mut Connection, player: &str) -> Result<()> {
    liked_by(db, player)?.iter().try_for_each(|item| likes::withdraw(db, player, item))?;
    let own: Vec<String> = db.all("SELECT id FROM items WHERE author = $1", &[&player])?;
    own.iter().try_for_each(|id| items::remove(db, id, player).map(drop))
}

fn liked_by(db: &mut Connection, player: &str) -> Result<Vec<String>> {
    db.all("SELECT item FROM likes WHERE player = $1 ORDER BY item", &[&player])
}
