//! The Safe's place in the app.

use caper_rules::safe::{Safe, SafeAid, SafeLevel, SafeLoot};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{
    Result,
    play::{Playable, read_fields},
    registry::Registry,
};

pub(crate) fn register(registry: &mut Registry) {
    registry.game::<Safe>();
    registry.foreign_reader(|file| read_fields::<Safe>(file, &["wheel"]));
}

/// What a level's card shows of a lock.
#[derive(Serialize, TS)]
pub(crate) struct SafePreview {
    wheels: usize,
    aid: SafeAid,
    loot: SafeLoot,
}

impl Playable for Safe {
    type Preview = SafePreview;

    fn preview(level: &SafeLevel) -> SafePreview {
        SafePreview { wheels: level.wheels.len(), aid: level.aid, loot: level.loot }
    }

    fn facts(level: &SafeLevel) -> Result<Value> {
        Ok(json!({ "wheels": level.wheels.len(), "aid": level.aid, "tolerance": level.tolerance }))
    }
}
