//! What is special about aliases: each device has its own current one, and always has one.

use rusqlite::Connection;
use serde_json::Value;

use super::{record::Record, round::Round};
use crate::{
    Result,
    backup::merge,
    player,
    work::{Hold, WorkTable},
};

pub(super) const TABLE: &str = "profiles";

/// SQL that holds of the rows of `table` that are sent. The blank profile of a fresh device is not.
pub(super) fn worth_sending(db: &Connection, table: &str) -> Result<String> {
    Ok(if table == TABLE { format!("NOT ({})", merge::is_blank_profile(db)?) } else { "TRUE".to_owned() })
}

/// Takes out of a record what says who plays here.
pub(super) fn leave_out_use(record: &mut Record) {
    for profile in record.tables.get_mut(TABLE).into_iter().flatten() {
        profile.insert("used_at".to_owned(), Value::from(0));
    }
}

/// Whether the profile in `theirs` is deleted, and we have no other that is not.
pub(super) fn leaves_nobody(ours: &Connection, theirs: &Connection) -> Result<bool> {
    let (id, is_deleted): (String, bool) =
        theirs.query_row("SELECT id, deleted_at NOT NULL FROM profiles", [], |row| row.try_into())?;
    Ok(is_deleted
        && !ours.prepare("SELECT 1 FROM profiles WHERE deleted_at IS NULL AND id != ?")?.exists([id])?)
}

/// Has the profile in `theirs` merged, without changing who plays unless they are deleted.
pub(super) fn keeping_player(
    round: &Round,
    ours: &Connection,
    theirs: &Connection,
    profiles: &WorkTable,
    merge: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let (playing, id) = (
        player::current_id(ours)?,
        theirs.query_row("SELECT id FROM profiles", [], |row| row.get::<_, String>(0))?,
    );
    let sql = "SELECT coalesce((SELECT used_at FROM profiles WHERE id = ?), min(used_at) - 1) FROM profiles";
    theirs.execute(
        "UPDATE profiles SET used_at = ?",
        [ours.query_row(sql, [id], |row| row.get::<_, i64>(0))?],
    )?;
    merge()?;
    // Two devices may each have deleted the alias that the other kept.
    if !ours.prepare("SELECT 1 FROM profiles WHERE deleted_at IS NULL")?.exists([])? {
        profiles.set_deleted(ours, &playing, None)?;
    }
    choose_player(round, ours, &playing)
}

/// Lets a fresh device's blank profile make way for those that have arrived. True if it did.
pub(super) fn drop_blank(round: &Round, db: &Connection) -> Result<bool> {
    let playing = player::current_id(db)?;
    // One that came from the server only looks blank until its progress arrives.
    let is_local = "json_array(id) NOT IN (SELECT row_key FROM online_synced WHERE source = 'profiles')";
    if Hold::is_on(round.app, TABLE, &playing) || merge::drop_blank_profiles(db, is_local)? == 0 {
        return Ok(false);
    }
    choose_player(round, db, &playing).map(|()| true)
}

/// The one who was playing, or if they are gone, the account's alias.
fn choose_player(round: &Round, db: &Connection, playing: &str) -> Result<()> {
    let is_there =
        db.prepare("SELECT 1 FROM profiles WHERE id = ? AND deleted_at IS NULL")?.exists([playing])?;
    merge::make_current(db, if is_there { playing } else { &round.membership.alias })
}
