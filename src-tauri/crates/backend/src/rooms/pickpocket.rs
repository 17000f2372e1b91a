//! The pickpocket room: its level cards and its text levels.

use caper_rules::{
    game::Rules,
    pickpocket::{Pickpocket, PickpocketLevel, PickpocketScene},
};
use serde_json::{Value, json};

use crate::{
    Result,
    play::{Playable, read_fields},
    registry::Registry,
};

pub(crate) fn register(registry: &mut Registry) {
    registry.game::<Pickpocket>();
    registry.foreign_reader(|file| read_fields::<Pickpocket>(file, &["mark", "pocket"]));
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
