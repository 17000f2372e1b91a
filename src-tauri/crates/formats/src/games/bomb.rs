//! Bombs as the level picker, the importer and the command line present them.

use caper_messages::Result;
use caper_rules::{
    bomb::{Bomb, BombColour, BombHalves, BombLevel},
    game::{Game, Stop},
};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{Imported, Incoming, Playable, level::read_fields, note::BombNote};

/// What a level's card shows of a bomb: too little to start on it before the clock does.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BombPreview {
    colours: Vec<BombColour>,
    seconds: u32,
    /// Whether its note goes to a second player.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    is_for_two: bool,
}

impl Playable for Bomb {
    type Preview = BombPreview;

    // Most of the time goes on reading the note, before any wire is cut.
    const LOOKING_IS_PLAY: bool = true;

    fn read_text(file: &Incoming) -> Option<Result<Imported>> {
        read_fields::<Self>(file, &["wire"])
    }

    fn preview(level: &BombLevel) -> BombPreview {
        BombPreview {
            colours: level.wires.iter().map(|wire| wire.colour).collect(),
            seconds: level.seconds,
            is_for_two: Self::needs_two(level),
        }
    }

    fn facts(level: &BombLevel, _: Stop) -> Result<Value> {
        let mut facts = json!({
            "wires": level.wires.len(),
            "clues": level.clues.len(),
            "conditionals": level.clues.iter().filter(|clue| clue.condition.is_some()).count(),
            "seconds": level.seconds,
            "grade": Self::grade(level),
        });
        if Self::needs_two(level)
            && let Some(halves) = BombHalves::of(level)?
        {
            let BombNote { code, seal, lines, .. } = BombNote::of(level)?;
            facts["note"] = json!({ "code": code, "seal": seal, "lines": lines.len() });
            facts["halves"] = json!(halves);
        }
        Ok(facts)
    }
}
