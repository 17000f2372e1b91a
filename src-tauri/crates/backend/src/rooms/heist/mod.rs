//! The Heist: its levels' cards and files, the ghost, and the editor.

mod blueprints;
mod editor;
mod game;
mod ghost;
mod proof;

use caper_rules::heist::{Blueprint, Heist};

use crate::registry::Registry;
use blueprints::BLUEPRINTS;

pub(crate) fn register(registry: &mut Registry) {
    registry.game::<Heist>();
    registry.rules::<Blueprint>("blueprint");
    registry.foreign_reader(game::read_text);
    registry.work(&BLUEPRINTS);
    registry.trash(&blueprints::TRASH);
    registry.command("heist.ghost", ghost::best);
    registry.command("heist.drafts", editor::list);
    registry.command("heist.create", editor::create);
    registry.command("heist.open", editor::open);
    registry.command("heist.rename", editor::rename);
    registry.command("heist.delete", |app, id: String| BLUEPRINTS.delete(app, &id));
    registry.command("heist.restore", |app, id: String| BLUEPRINTS.restore(app, &id));
    registry.command("heist.try", editor::try_out);
    registry.command("heist.publish", editor::publish);
    registry.command("heist.share", editor::share);
    registry.command("heist.check", proof::check);
    registry.command("heist.cancel", proof::cancel);
}
