//! Locks as the level picker, the importer and the command line present them.

use caper_messages::Result;
use caper_rules::{
    game::{Game, PLAIN, Stop},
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
    /// Absent on a plain lock.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    variety: Option<&'static str>,
}

impl Playable for Safe {
    type Preview = SafePreview;

    fn read_text(file: &Incoming) -> Option<Result<Imported>> {
        read_fields::<Self>(file, &["wheel"])
    }

    fn preview(level: &SafeLevel) -> SafePreview {
        let variety = Some(Self::variety(level)).filter(|&variety| variety != PLAIN);
        SafePreview { wheels: level.wheels.len(), aid: level.aid, loot: level.loot, variety }
    }

    fn facts(level: &SafeLevel, _: Stop) -> Result<Value> {
        let mut facts =
            json!({ "wheels": level.wheels.len(), "aid": level.aid, "tolerance": level.tolerance });
        if let Some(room) = &level.room {
            facts["clues"] = json!(room.clues.len());
            facts["holes"] = json!(room.holes);
            facts["turns"] = json!(room.turns);
        }
        if let Some(patrol) = &level.patrol {
            facts["seconds"] = json!(patrol.spells.iter().map(|spell| u32::from(spell.seconds)).sum::<u32>());
            facts["hearing"] = json!(patrol.hearing);
        }
        Ok(facts)
    }
}
