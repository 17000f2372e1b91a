//! Locks as the level picker, the importer and the command line present them.

use caper_messages::Result;
use caper_rules::{
    game::Stop,
    safe::{Safe, SafeAid, SafeLevel, SafeLoot},
};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{Imported, Incoming, Playable, level::read_fields};

/// What a level's card shows of a lock.
#[derive(Serialize, TS)]
pub struct SafePreview {
    wheels: usize,
    aid: SafeAid,
    loot: SafeLoot,
}

impl Playable for Safe {
    type Preview = SafePreview;

    fn read_text(file: &Incoming) -> Option<Result<Imported>> {
        read_fields::<Self>(file, &["wheel"])
    }

    fn preview(level: &SafeLevel) -> SafePreview {
        SafePreview { wheels: level.wheels.len(), aid: level.aid, loot: level.loot }
    }

    fn facts(level: &SafeLevel, _: Stop) -> Result<Value> {
        Ok(json!({ "wheels": level.wheels.len(), "aid": level.aid, "tolerance": level.tolerance }))
    }
}
