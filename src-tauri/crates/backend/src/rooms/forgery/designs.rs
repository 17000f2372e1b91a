//! Named designs in the database.

use caper_formats::{
    AnyLevel,
    design::{DesignFile, THUMBNAIL_SIDE},
    digest,
};
use caper_messages::msg;
use caper_rules::{
    game::{GameId, Rules},
    shadow::{Design, Shadow, Showpiece, Sketch, Workshop},
};
use rusqlite::{Connection, OptionalExtension, params};
use serde_json::Value;

use super::purpose::{Purpose, Purposeful, column};
use crate::{
    App, Failure, Result,
    files::{ItemKind, Kept, Subject},
    play, player,
    storage::{Version, new_id},
    talk::Talk,
    work::{
        Content, Diverged, WorkKind, WorkTable,
        named::copy_name,
        trash::{TrashPicture, TrashSource},
    },
};

pub(super) const DESIGNS: WorkTable = WorkTable {
    kind: WorkKind::Design,
    name: "designs",
    key: "id",
    gone: || msg!("gone-design"),
    parts: &[("design_bases", "design")],
    in_use: "deleted_at IS NULL",
    content: |db, id| {
        let (Work { file, purpose }, _) = read(db, id)?;
        let digest = Some(digest(&[&serde_json::to_string(&(&file, purpose))?]));
        Ok(Content { size: file.design.count(), title: file.title, digest })
    },
    keep_twice,
};

pub(super) const TRASH: TrashSource = TrashSource {
    kind: WorkKind::Design,
    select: "SELECT id, deleted_at FROM designs WHERE profile = ?1 AND deleted_at NOT NULL",
    describe: |_, db, id| {
        let (Work { file, purpose }, _) = read(db, id)?;
        match purpose {
            Some(Purpose::Sketch { level }) => {
                TrashPicture::of_level(AnyLevel::new::<Shadow>(&file.title, &level)?)
            }
            _ => Ok((file.title, TrashPicture::Build { thumbnail: file.design.fitted(THUMBNAIL_SIDE) })),
        }
    },
    restore: |db, id, _| {
        DESIGNS.set_deleted(db, id, None)?;
        Ok(Some(Kept::Item { kind: ItemKind::Design, id: id.to_owned() }))
    },
};

/// What a row holds.
pub(super) struct Work {
    pub file: DesignFile,
    pub purpose: Option<Purpose>,
}

/// The ids of the current player's designs, with the times of their last change, newest first.
pub(super) fn list(db: &Connection) -> Result<Vec<(String, i64)>> {
    let mut select = db.prepare(
        "SELECT id, updated_at FROM designs WHERE profile = ? AND deleted_at IS NULL
         ORDER BY updated_at DESC, rowid DESC",
    )?;
    Ok(select.query_map([player::current_id(db)?], |row| row.try_into())?.collect::<Result<_, _>>()?)
}

/// A design as the player last saw it, even if the disk has refused the last edits.
pub(super) fn latest_work(app: &App, id: &str) -> Result<Work> {
    let (workshop, showpiece, sketch) = (
        play::unsaved::<Workshop>(app, id),
        play::unsaved::<Showpiece>(app, id),
        play::unsaved::<Sketch>(app, id),
    );
    let Work { mut file, mut purpose } = app.store.read(|db| load(db, id))?;
    match (&mut purpose, workshop, showpiece, sketch) {
        (None, Some(workshop), ..) => file.design = workshop.design(),
        (Some(purpose), _, Some(showpiece), _) => showpiece.write(&mut file.design, purpose),
        (Some(purpose), .., Some(sketch)) => sketch.write(&mut file.design, purpose),
        _ => {}
    }
    Ok(Work { file, purpose })
}

/// The name and blocks of [`latest_work`].
pub(super) fn latest(app: &App, id: &str) -> Result<DesignFile> {
    Ok(latest_work(app, id)?.file)
}

fn load(db: &Connection, id: &str) -> Result<Work> {
    match read(db, id)? {
        (work, false) => Ok(work),
        (_, true) => Err(Failure::gone((DESIGNS.gone)())),
    }
}

/// A design and whether it is deleted. Its edits count up to the first that cannot be made.
fn read(db: &Connection, id: &str) -> Result<(Work, bool)> {
    let sql = "SELECT name, body, edits, purpose, deleted_at NOT NULL
               FROM designs JOIN design_bases ON design_bases.id = base WHERE designs.id = ?";
    let (title, base, edits, purpose, is_deleted): (_, String, String, _, _) = DESIGNS.row(db, sql, id)?;
    let (mut design, edits): (Design, Vec<Value>) =
        (serde_json::from_str(&base)?, serde_json::from_str(&edits).unwrap_or_default());
    if !edits.is_empty() {
        let mut workshop = Workshop::start(&design)?;
        for edit in edits.into_iter().map_while(|edit| serde_json::from_value(edit).ok()) {
            if workshop.apply(&edit, &mut Vec::new()).is_err() {
                break;
            }
        }
        design = workshop.design();
    }
    Ok((Work { file: DesignFile { title, design }, purpose }, is_deleted))
}

/// The current player's design with this name and purpose and these very blocks, made if there is none.
pub(super) fn find_or_insert(
    db: &Connection,
    file: &DesignFile,
    purpose: Option<&Purpose>,
    now: i64,
) -> Result<String> {
    let mut select =
        db.prepare("SELECT id FROM designs WHERE profile = ? AND name = ? AND deleted_at IS NULL")?;
    for id in select.query_map([&player::current_id(db)?, &file.title], |row| row.get::<_, String>(0))? {
        let id = id?;
        let found = load(db, &id)?;
        if found.file.design == file.design && found.purpose.as_ref() == purpose {
            return Ok(id);
        }
    }
    insert(db, file, purpose, now)
}

pub(super) fn insert(
    db: &Connection,
    file: &DesignFile,
    purpose: Option<&Purpose>,
    now: i64,
) -> Result<String> {
    let id = new_id();
    db.execute(
        "INSERT INTO designs (id, profile, name, base, edits, updated_at) VALUES (?, ?, ?, '', '[]', ?)",
        params![id, player::current_id(db)?, file.title, now],
    )?;
    rebase(db, &id, &file.design, purpose, now)?;
    Ok(id)
}

/// Stores `design` whole, and returns the id of its new base.
pub(super) fn rebase(
    db: &Connection,
    id: &str,
    design: &Design,
    purpose: Option<&Purpose>,
    now: i64,
) -> Result<String> {
    let base = new_id();
    DESIGNS.edit(
        db,
        "base = ?, edits = '[]', purpose = ?, updated_at = ?",
        params![base, column(purpose)?, now, id],
    )?;
    db.execute("DELETE FROM design_bases WHERE design = ?", [id])?;
    insert_base(db, id, &base, design)?;
    Ok(base)
}

/// Keeps a build that was cleared from the design `id`, as a deleted design of the same name.
pub(super) fn set_aside(
    db: &Connection,
    id: &str,
    design: &Design,
    purpose: Option<&Purpose>,
    now: i64,
) -> Result<()> {
    let (profile, name) = DESIGNS.row(db, "SELECT profile, name FROM designs WHERE id = ?", id)?;
    // The same build is set aside only once, unless its earlier copy has since been brought back.
    let alike = digest(&[id, &serde_json::to_string(&(design, purpose))?]);
    let mut changed = db.prepare("SELECT 1 FROM designs WHERE id = ? AND version != ?")?;
    let copy_id = if changed.exists(params![alike, Version::of(&[&alike])])? { new_id() } else { alike };
    insert_copy(
        db,
        &copy_id,
        CopyRow { profile, name, purpose, updated_at: now, deleted_at: Some(now) },
        design,
    )
}

fn keep_twice(&Diverged { from, id, into, copy_id, .. }: &Diverged) -> Result<()> {
    let sql = "SELECT profile, updated_at, deleted_at FROM designs WHERE id = ?";
    let ((profile, updated_at, deleted_at), (Work { file, purpose }, _)) =
        (DESIGNS.row(from, sql, id)?, read(from, id)?);
    insert_copy(
        into,
        copy_id,
        CopyRow { profile, name: copy_name(&file.title), purpose: purpose.as_ref(), updated_at, deleted_at },
        &file.design,
    )
}

struct CopyRow<'a> {
    profile: String,
    name: String,
    purpose: Option<&'a Purpose>,
    updated_at: i64,
    deleted_at: Option<i64>,
}

/// Every device that makes the copy `id` makes the same rows.
fn insert_copy(db: &Connection, id: &str, copy: CopyRow, design: &Design) -> Result<()> {
    let inserted = db.execute(
        "INSERT OR IGNORE INTO designs (id, profile, name, base, edits, updated_at, deleted_at, version, purpose)
         VALUES (?1, ?2, ?3, ?1, '[]', ?4, ?5, ?6, ?7)",
        params![id, copy.profile, copy.name, copy.updated_at, copy.deleted_at, Version::of(&[id]), column(copy.purpose)?],
    )?;
    if inserted > 0 { insert_base(db, id, id, design) } else { Ok(()) }
}

fn insert_base(db: &Connection, id: &str, base: &str, design: &Design) -> Result<()> {
    let sql = "INSERT INTO design_bases (id, design, body) VALUES (?, ?, ?)";
    db.execute(sql, params![base, id, serde_json::to_string(design)?])?;
    Ok(())
}

/// Talk of the current player's latest design.
pub(super) fn talk(db: &Connection) -> Result<Vec<Talk>> {
    let sql = "SELECT id, name FROM designs WHERE profile = ? AND deleted_at IS NULL
               ORDER BY updated_at DESC, rowid DESC LIMIT 1";
    let row = db.query_row(sql, [player::current_id(db)?], |row| row.try_into()).optional()?;
    let talk = |(id, name)| Talk::of_draft(DESIGNS.name, Subject::Game(GameId::Shadow), id, name);
    Ok(Vec::from_iter(row.map(talk)))
}
