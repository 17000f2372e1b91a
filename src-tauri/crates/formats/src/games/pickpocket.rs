//! Pockets as the level picker, the importer and the command line present them.

use caper_messages::Result;
use caper_rules::{
    game::{Rules, Stop},
    pickpocket::{Pickpocket, PickpocketLevel, PickpocketScene},
};
use serde_json::{Value, json};

use crate::{Imported, Incoming, Playable, level::read_fields};

impl Playable for Pickpocket {
    type Preview = Option<PickpocketScene>;

    fn read_text(file: &Incoming) -> Option<Result<Imported>> {
        read_fields::<Self>(file, &["mark", "pocket"])
    }

    fn preview(level: &PickpocketLevel) -> Self::Preview {
        Self::start(level).ok().map(|position| position.scene())
    }

    fn facts(level: &PickpocketLevel, _: Stop) -> Result<Value> {
        let scene = Self::start(level)?.scene();
        let items: Vec<_> = scene.pockets.iter().map(|pocket| pocket.item).collect();
        let forks = scene.pockets.iter().filter_map(|pocket| pocket.forks.as_ref());
        let swaps = scene.pockets.iter().filter_map(|pocket| pocket.swap.as_ref());
        Ok(json!({
            "mark": scene.mark,
            "items": items,
            "seconds": scene.walk_millis / 1000,
            "fence": scene.fence,
            "folds": forks.map(|forks| forks.folds.len()).sum::<usize>(),
            "bays": swaps.map(|swap| swap.bays.len()).sum::<usize>(),
        }))
    }
}
