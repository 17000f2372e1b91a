//! Forgery: shadow puzzles, the workshop, and their files.

mod design_file;
mod design_keeper;
mod designs;
mod gallery;
mod game;
mod picture;
mod showpieces;
mod vox;
mod workshop;

use caper_rules::shadow::{Shadow, Workshop};

use crate::{registry::Registry, work::shelf};
use designs::DESIGNS;

/// The longest side of a design that is sent only to be drawn small.
const THUMBNAIL_SIDE: u8 = 16;

pub(crate) fn register(registry: &mut Registry) {
    registry.game::<Shadow>();
    registry.rules::<Workshop>("workshop");
    registry.kind(design_file::KIND, design_file::read_json);
    registry.signed_reader(design_file::read_vox);
    registry.foreign_reader(design_file::read_text);
    registry.work(&DESIGNS);
    registry.trash(&designs::TRASH);
    registry.command("forgery.gallery", gallery::solutions);
    registry.command("forgery.showpieces", showpieces::latest);
    registry.command("forgery.shareBuild", design_file::share_build);
    registry.command("forgery.heldDesign", design_file::held_design);
    registry.command("forgery.designs", workshop::list);
    registry.command("forgery.create", workshop::create);
    registry.command("forgery.open", workshop::open);
    registry.command("forgery.rename", |app, naming| shelf::rename(app, &DESIGNS, naming));
    registry.command("forgery.duplicate", workshop::duplicate);
    registry.command("forgery.delete", |app, id: String| DESIGNS.delete(app, &id));
    registry.command("forgery.restore", |app, id: String| DESIGNS.restore(app, &id));
    registry.command("forgery.share", workshop::share);
    registry.command("forgery.makeLevel", workshop::make_level);
}
