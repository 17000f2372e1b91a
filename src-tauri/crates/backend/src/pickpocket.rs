//! The pickpocket room: its level cards and its text levels.

use caper_rules::{
    campaign::Headed,
    game::Rules,
    pickpocket::{Pickpocket, PickpocketLevel, PickpocketScene},
};
use serde_json::{Value, json};

use crate::{
    Result,
    files::{Imported, Incoming},
    play::{Playable, Puzzle},
    registry::Registry,
};

pub(crate) fn register(registry: &mut Registry) {
    registry.game::<Pickpocket>();
    registry.foreign_reader(|file| {
        (file.has_key("mark") || file.has_key("pocket")).then(|| read_text_level(file))
    });
}

impl Playable for Pickpocket {
    type Preview = Option<PickpocketScene>;

    fn preview(level: &PickpocketLevel) -> Self::Preview {
        Self::start(level).ok().map(|position| position.scene())
    }

    fn facts(level: &PickpocketLevel) -> Result<Value> {
        let scene = Self::start(level)?.scene();
        let items: Vec<_> = scene.pockets.iter().map(|pocket| pocket.item).collect();
        Ok(json!({ "mark": scene.mark, "items": items, "seconds": scene.walk_millis / 1000 }))
    }
}

fn read_text_level(file: &Incoming) -> Result<Imported> {
    let title = Headed::split(file.text).title.unwrap_or(&file.title);
    Ok(Imported::new(Puzzle::new::<Pickpocket>(title, &file.text.parse()?)?))
}
