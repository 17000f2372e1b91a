//! The Heist: its ghost and its editor.

mod blueprints;
mod editor;
mod ghost;
mod proof;

use caper_rules::{
    game::GameId,
    heist::{Blueprint, Heist},
};

use crate::{
    app::Registry,
    play,
    talk::{Talk, TalkSource},
};
use blueprints::BLUEPRINTS;

pub(crate) fn register(registry: &mut Registry) {
    play::register_game::<Heist>(registry);
    registry.rules::<Blueprint, ()>("blueprint");
    registry.add(BLUEPRINTS);
    registry.add(editor::EDITOR);
    registry.add(blueprints::TRASH);
    registry.add(TalkSource(|app, _| {
        app.store.read(|db| Talk::of_latest_draft(db, GameId::Heist, BLUEPRINTS.name))
    }));
    registry.command("heist.ghost", ghost::best);
    registry.command("heist.heldGhost", ghost::held);
    registry.command("heist.drafts", editor::list);
    registry.waiting_command("heist.create", editor::create);
    registry.command("heist.open", editor::open);
    registry.command("heist.rename", editor::rename);
    registry.command("heist.delete", |app, id: String| BLUEPRINTS.delete(app, &id));
    registry.command("heist.restore", |app, id: String| BLUEPRINTS.restore(app, &id));
    registry.waiting_command("heist.try", editor::try_out);
    registry.waiting_command("heist.publish", editor::publish);
    registry.waiting_command("heist.share", editor::share);
    registry.waiting_command("heist.check", proof::check);
    registry.waiting_command("heist.appraise", proof::appraise);
    registry.command("heist.cancel", proof::cancel);
    registry.search::<proof::Prove>();
    registry.search::<proof::Appraise>();
    registry.search::<proof::SetPar>();
}
