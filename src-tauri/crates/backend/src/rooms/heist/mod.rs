//! The Heist: its ghost and its editor.

mod editor;
mod ghost;
mod proof;

use caper_rules::heist::{Blueprint, Heist};

use crate::{
    app::Registry,
    blueprints::{self, Drafted},
    play,
};

pub(crate) fn register(registry: &mut Registry) {
    play::register_game::<Heist>(registry);
    blueprints::register_editor::<Blueprint>(registry, "blueprint");
    registry.add(editor::EDITOR);
    registry.command("heist.ghost", ghost::best);
    registry.command("heist.heldGhost", ghost::held);
    registry.command("heist.drafts", |app, ()| blueprints::list(app, Blueprint::SUBJECT));
    registry.waiting_command("heist.create", editor::create);
    registry.waiting_command("heist.try", editor::try_out);
    registry.waiting_command("heist.publish", editor::publish);
    registry.waiting_command("heist.share", editor::share);
    registry.waiting_command("heist.check", proof::check);
    registry.waiting_command("heist.appraise", proof::appraise);
    registry.search::<proof::Prove>();
    registry.search::<proof::Appraise>();
    registry.search::<proof::SetPar>();
}
