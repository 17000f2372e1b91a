//! The Safe's place in the app.

use caper_rules::{
    campaign::Headed,
    safe::{Safe, SafeAid, SafeLevel, SafeLoot},
};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{
    Result,
    files::{Imported, Incoming},
    play::{Playable, Puzzle},
    registry::Registry,
};

pub(crate) fn register(registry: &mut Registry) {
    registry.game::<Safe>();
    registry.foreign_reader(|file| read_text::<Safe>(file, "wheel"));
}

/// Reads a level written as `key: value` lines, if one of them has the key that marks its game.
pub(crate) fn read_text<G>(file: &Incoming, mark: &str) -> Option<Result<Imported>>
where
    G: Playable<Level: std::str::FromStr<Err = caper_rules::game::Fault>>,
{
    let Headed { title, body, .. } = Headed::split(file.text);
    let mut keys = body.lines().filter_map(|line| line.split_once(':'));
    keys.any(|(key, _)| key.trim().eq_ignore_ascii_case(mark))
        .then(|| Ok(Imported::new(Puzzle::new::<G>(title.unwrap_or(&file.title), &body.parse()?)?)))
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
