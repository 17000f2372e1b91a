//! The names and faces that an alias had before an edit or a merge replaced them.

use caper_formats::digest;
use rusqlite::{Connection, params};

use super::profiles::PROFILES;
use crate::{
    Result,
    files::{ItemKind, Kept},
    work::{
        WorkKind,
        trash::{TrashPicture, TrashSource},
    },
};

pub(super) const TRASH: TrashSource = TrashSource {
    kind: WorkKind::Face,
    // A face that is worn again stays in the table, so that a merge has nothing to bring back.
    select: "SELECT former_faces.id, former_faces.deleted_at FROM former_faces
             JOIN profiles ON profiles.id = profile WHERE profiles.deleted_at IS NULL
             AND (former_faces.name != profiles.name OR former_faces.portrait != profiles.portrait)",
    describe: |_, db, id| {
        let Face { name, portrait, .. } = Face::former(db, id)?;
        Ok((name, TrashPicture::Face { portrait, reputation: None }))
    },
    restore: |db, id, now| {
        let face = Face::former(db, id)?;
        keep_worn(db, &face.profile, now)?;
        face.wear(db)?;
        Ok(Some(Kept::Item { kind: ItemKind::Alias, id: face.profile }))
    },
};

/// Keeps the face that `profile` wears, which is about to be replaced.
pub(super) fn keep_worn(db: &Connection, profile: &str, now: i64) -> Result<()> {
    let face = Face::worn_by(db, profile)?;
    if face.portrait.is_some() { face.keep(db, now) } else { Ok(()) }
}

/// A profile's name and art, as the database holds them. One that was never drawn has only the name.
pub(super) struct Face {
    profile: String,
    pub name: String,
    pub portrait: Option<String>,
    layers: Option<String>,
    ink: Option<String>,
}

impl Face {
    pub fn worn_by(db: &Connection, profile: &str) -> Result<Self> {
        let sql = "SELECT id, name, portrait, layers, ink FROM profiles LEFT JOIN aliases ON profile = id WHERE id = ?";
        Self::load(db, sql, profile)
    }

    fn former(db: &Connection, id: &str) -> Result<Self> {
        Self::load(db, "SELECT profile, name, portrait, layers, ink FROM former_faces WHERE id = ?", id)
    }

    fn load(db: &Connection, sql: &str, id: &str) -> Result<Self> {
        let (profile, name, portrait, layers, ink) = PROFILES.row(db, sql, id)?;
        Ok(Self { profile, name, portrait, layers, ink })
    }

    /// Made of its content, so the same face is kept only once, on however many devices.
    pub fn id(&self) -> String {
        let [layers, ink] = [&self.layers, &self.ink].map(|json| json.as_deref().unwrap_or_default());
        digest(&[&self.profile, &self.name, layers, ink])
    }

    pub fn keep(&self, db: &Connection, now: i64) -> Result<()> {
        db.execute(
            "REPLACE INTO former_faces (id, profile, deleted_at, name, portrait, layers, ink) VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![self.id(), self.profile, now, self.name, self.portrait, self.layers, self.ink],
        )?;
        Ok(())
    }

    fn wear(&self, db: &Connection) -> Result<()> {
        PROFILES.edit(
            db,
            "name = ?, portrait = coalesce(?, portrait)",
            params![self.name, self.portrait, self.profile],
        )?;
        if self.portrait.is_some() {
            let sql = "REPLACE INTO aliases (profile, layers, ink) VALUES (?, ?, ?)";
            db.execute(sql, params![self.profile, self.layers, self.ink])?;
        }
        Ok(())
    }
}
