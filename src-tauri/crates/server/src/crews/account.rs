//! What the crews hold on one player.

use serde_json::{Value, json};

use super::{members, seat};
use crate::{Result, database::Connection};

/// Their crews, and what they have put on shelves. It has nothing of the other members.
pub fn export(db: &mut Connection, player: &str) -> Result<Value> {
    let sql = format!(
        "SELECT id, name, crew_members.created_at, player = ({}) FROM crew_members JOIN crews ON id = crew
         WHERE player = $1 ORDER BY id",
        seat::leader_of("crews.id")
    );
    let crews = db.all(&sql, &[&player])?.into_iter().map(
        |(id, name, joined_at, is_leader): (String, String, i64, Option<bool>)| {
            json!({ "id": id, "name": name, "joinedAt": joined_at, "isLeader": is_leader == Some(true) })
        },
    );
    let sql = "SELECT crew, item FROM crew_shelves WHERE added_by = $1 ORDER BY crew, item";
    let shelved = db.all(sql, &[&player])?.into_iter();
    let shelved = shelved.map(|(crew, item): (String, String)| json!({ "crew": crew, "item": item }));
    let sql = "SELECT crew, invitation, was_removed FROM crew_invitation_bars WHERE player = $1
               ORDER BY crew, invitation";
    let spent = db.all(sql, &[&player])?.into_iter().map(|(crew, id, was_removed): (String, String, bool)| {
        json!({ "crew": crew, "id": id, "wasRemoved": was_removed })
    });
    Ok(json!({
        "memberships": Vec::from_iter(crews),
        "shelved": Vec::from_iter(shelved),
        "invitations": Vec::from_iter(spent),
    }))
}

/// Takes them out of every crew. Lock the player first.
pub fn forget(db: &mut Connection, player: &str) -> Result<()> {
    for crew in
        db.all::<String>("SELECT crew FROM crew_members WHERE player = $1 ORDER BY crew", &[&player])?
    {
        seat::lock(db, &crew)?;
        members::remove(db, &crew, player)?;
    }
    Ok(())
}
