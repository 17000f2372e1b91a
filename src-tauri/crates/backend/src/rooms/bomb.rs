//! The Bomb's place in the app.

use caper_rules::bomb::{Bomb, BombColour, BombLevel};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{
    Result,
    play::{Playable, read_fields},
    registry::Registry,
};

pub(crate) fn register(registry: &mut Registry) {
    registry.game::<Bomb>();
    registry.foreign_reader(|file| read_fields::<Bomb>(file, &["wire"]));
}

/// What a level's card shows of a bomb: too little to start on it before the clock does.
#[derive(Serialize, TS)]
pub(crate) struct BombPreview {
    colours: Vec<BombColour>,
    seconds: u32,
}

impl Playable for Bomb {
    type Preview = BombPreview;

    // Most of the time goes on reading the note, before any wire is cut.
    const LOOKING_IS_PLAY: bool = true;

    fn preview(level: &BombLevel) -> BombPreview {
        BombPreview { colours: level.wires.iter().map(|wire| wire.colour).collect(), seconds: level.seconds }
    }

    fn facts(level: &BombLevel) -> Result<Value> {
        Ok(json!({ "wires": level.wires.len(), "clues": level.clues.len(), "seconds": level.seconds }))
    }
}
