//! Forgery: shadow puzzles, the workshop, and their files.

mod autosave;
mod designs;
mod files;
mod gallery;
mod pieces;
mod proof;
mod purpose;
mod remix;
mod showpieces;
mod workshop;

use caper_rules::shadow::{Shadow, Showpiece, Sketch, Workshop};

use crate::{
    app::Registry,
    files::on_keep,
    play,
    talk::TalkSource,
    work::{Counted, Counter, named},
};
use designs::DESIGNS;

pub(crate) fn register(registry: &mut Registry) {
    play::register_game::<Shadow>(registry);
    registry.rules::<Workshop, ()>("workshop");
    registry.rules::<Showpiece, ()>("showpiece");
    registry.rules::<Sketch, ()>("sketch");
    on_keep(registry, files::keep);
    registry.add(DESIGNS);
    registry.add(remix::EDITOR);
    registry.add(designs::TRASH);
    registry.add(pieces::PIECES);
    registry.add(TalkSource(|app, _| app.store.read(designs::talk)));
    registry.add(Counter(Counted::Designs, "SELECT count(*) FROM designs WHERE deleted_at IS NULL"));
    // A copy that Caper made by itself, and that nobody has edited, shares its id with its base.
    registry.add(Counter(
        Counted::DesignsMadeBy,
        "SELECT count(*) FROM designs WHERE profile = ? AND base != id",
    ));
    registry.command("forgery.gallery", gallery::solutions);
    registry.command("forgery.showpieces", showpieces::latest);
    registry.command("forgery.makeShowpiece", showpieces::make);
    registry.command("forgery.shareBuild", files::share_build);
    registry.command("forgery.heldDesign", files::held_design);
    registry.command("forgery.designs", workshop::list);
    registry.command("forgery.create", workshop::create);
    registry.command("forgery.open", workshop::open);
    registry.command("forgery.rename", |app, naming| named::rename(app, &DESIGNS, naming));
    registry.command("forgery.duplicate", workshop::duplicate);
    registry.command("forgery.delete", |app, id: String| DESIGNS.delete(app, &id));
    registry.command("forgery.restore", |app, id: String| DESIGNS.restore(app, &id));
    registry.command("forgery.share", workshop::share);
    registry.waiting_command("forgery.makeLevel", workshop::make_level);
    registry.waiting_command("forgery.prove", proof::prove);
    registry.search::<proof::MakeCounted>();
    registry.command("forgery.progress", proof::progress);
    registry.command("forgery.cancel", proof::cancel);
}
