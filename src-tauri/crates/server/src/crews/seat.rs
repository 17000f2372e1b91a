//! A player's place in a crew. Every route begins by finding it, and so cannot forget to check.

use caper_api::{crews::Crew, players::PlayerCard};
use caper_messages::msg;

use crate::{Refusal, Result, database::Connection, players};

/// A class or two, with their teachers.
pub const MOST_MEMBERS: u32 = 100;
/// The leader comes first in this order. Nothing has to be mended when a leader leaves or is banned.
const LEADER_FIRST: &str = "ORDER BY was_handed_lead DESC, crew_members.number";
const MEMBERS: &str = "crew_members JOIN players ON players.id = player WHERE NOT is_banned";

pub struct Seat<'a> {
    pub crew: &'a str,
    pub player: &'a str,
    pub leader: String,
    is_shelf_open: bool,
    name: String,
}

impl<'a> Seat<'a> {
    pub fn find(db: &mut Connection, crew: &'a str, player: &'a str) -> Result<Self> {
        let sql = format!(
            "SELECT name, is_shelf_open, ({})
             FROM crews JOIN crew_members ON crew = id WHERE id = $1 AND player = $2",
            leader_of("$1")
        );
        match db.optional(&sql, &[&crew, &player])? {
            Some((name, is_shelf_open, Some(leader))) => {
                Ok(Self { crew, player, leader, is_shelf_open, name })
            }
            _ => Err(Refusal::no_such("crew")),
        }
    }

    /// For a change: what it says holds until the transaction ends.
    pub fn locked(db: &mut Connection, crew: &'a str, player: &'a str) -> Result<Self> {
        lock(db, crew)?;
        Self::find(db, crew, player)
    }

    pub fn is_leader(&self) -> bool {
        self.leader == self.player
    }

    pub fn may_shelve(&self) -> bool {
        self.is_shelf_open || self.is_leader()
    }

    pub fn must_lead(self) -> Result<Self> {
        if self.is_leader() { Ok(self) } else { Err(not_leader()) }
    }

    /// As this player sees them, the leader first.
    pub fn members(&self, db: &mut Connection) -> Result<Vec<PlayerCard>> {
        let sql = format!("SELECT {} FROM {MEMBERS} AND crew = $1 {LEADER_FIRST}", players::CARD);
        let (mut members, blocked) = (db.all(&sql, &[&self.crew])?, self.blocked(db)?);
        members.iter_mut().for_each(|member| blocked.mask(member));
        Ok(members)
    }

    pub fn blocked(&self, db: &mut Connection) -> Result<Blocked> {
        db.all("SELECT blocked FROM blocks WHERE player = $1", &[&self.player]).map(Blocked)
    }

    pub fn view(self, db: &mut Connection) -> Result<Crew> {
        Ok(Crew {
            id: self.crew.to_owned(),
            members: self.members(db)?,
            is_leader: self.is_leader(),
            is_shelf_open: self.is_shelf_open,
            may_shelve: self.may_shelve(),
            free_seats: free_seats(db, self.crew)?,
            name: self.name,
        })
    }
}

/// Those whom a player has blocked.
pub struct Blocked(Vec<String>);

impl Blocked {
    pub fn contains(&self, player: &PlayerCard) -> bool {
        self.0.contains(&player.id)
    }

    /// They keep their place in a crew, but not the name and face that they chose.
    pub fn mask(&self, player: &mut PlayerCard) {
        if self.contains(player) {
            (player.name, player.face) = (String::new(), None);
        }
    }
}

/// A query for the leader of the crew whose id is the expression `crew`.
pub fn leader_of(crew: &str) -> String {
    format!("SELECT player FROM {MEMBERS} AND crew = {crew} {LEADER_FIRST} LIMIT 1")
}

pub fn not_leader() -> Refusal {
    Refusal::forbidden(msg!("online-not-leader"))
}

/// Makes a crew's other changes wait for this one, and numbers it. Lock any player first.
pub fn lock(db: &mut Connection, crew: &str) -> Result<Option<i64>> {
    db.optional("UPDATE crews SET changes = changes + 1 WHERE id = $1 RETURNING changes", &[&crew])
}

/// A banned member keeps their seat, since the ban may be lifted.
pub fn free_seats(db: &mut Connection, crew: &str) -> Result<u32> {
    let taken = db.one("SELECT count(*) FROM crew_members WHERE crew = $1", &[&crew])?;
    Ok(MOST_MEMBERS.saturating_sub(taken))
}
