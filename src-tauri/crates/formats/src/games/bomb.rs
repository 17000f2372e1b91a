//! Bombs as the level picker, the importer and the command line present them.

use caper_messages::Result;
use caper_rules::{
    bomb::{Bomb, BombColour, BombLevel},
    game::{Game, Stop},
};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{Imported, Incoming, Playable, level::read_fields};

/// What a level's card shows of a bomb: too little to start on it before the clock does.
#[derive(Serialize, TS)]
pub struct BombPreview {
    colours: Vec<BombColour>,
    seconds: u32,
}

impl Playable for Bomb {
    type Preview = BombPreview;

    // Most of the time goes on reading the note, before any wire is cut.
    const LOOKING_IS_PLAY: bool = true;

    fn read_text(file: &Incoming) -> Option<Result<Imported>> {
        read_fields::<Self>(file, &["wire"])
    }

    fn preview(level: &BombLevel) -> BombPreview {
        BombPreview { colours: level.wires.iter().map(|wire| wire.colour).collect(), seconds: level.seconds }
    }

    fn facts(level: &BombLevel, _: Stop) -> Result<Value> {
        Ok(json!({
            "wires": level.wires.len(),
            "clues": level.clues.len(),
            "conditionals": level.clues.iter().filter(|clue| clue.condition.is_some()).count(),
            "seconds": level.seconds,
            "grade": Self::grade(level),
        }))
    }
}
