//! The art that an alias's layers name: the figure's parts and the gear, in the frozen versions under `art/`.
//!
//! Only `draw` reaches the figure's art, so a program that just reads the lists does not carry it.

mod draw;

use std::sync::LazyLock;

use caper_messages::{Failure, FailureCode, Result, msg};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use draw::draw_part;

/// How many versions there are. Each has an entry in `LISTS`, `GEAR` and `draw::FIGURE`.
const VERSIONS: usize = 1;

static LISTS: LazyLock<[PartList; VERSIONS]> = LazyLock::new(|| {
    [include_str!("../../art/1/parts.json")]
        .map(|json| serde_json::from_str(json).expect("the tests read every list of parts"))
});
static GEAR: [Dir; VERSIONS] = [include_dir!("$CARGO_MANIFEST_DIR/art/1/gear")];

/// What one layer shows.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Part {
    /// A figure, from its shoulders up.
    Figure(AliasLook),
    /// A piece of gear, by its id.
    Gear(String),
}

/// The choices behind a figure: names in the part library, and colours as `#rrggbb`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "the fields' names say it all")]
pub struct AliasLook {
    pub head: String,
    pub face: String,
    pub beard: Option<String>,
    pub glasses: Option<String>,
    pub skin_colour: String,
    pub hair_colour: String,
    pub clothes_colour: String,
}

/// The names in one version of the art. Their order is frozen, so an index can stand for a name.
#[derive(Debug, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields' names say it all")]
pub struct PartList {
    /// The hair colour that leaves black hair as it was drawn.
    undyed: &'static str,
    pub head: Vec<&'static str>,
    pub face: Vec<&'static str>,
    pub beard: Vec<&'static str>,
    pub glasses: Vec<&'static str>,
    pub gear: Vec<&'static str>,
}

impl PartList {
    /// The version that the creator draws with. Versions count from 1.
    pub const LATEST: u8 = VERSIONS as u8;

    /// The names in `version`.
    pub fn of(version: u8) -> Result<&'static Self> {
        usize::from(version).checked_sub(1).and_then(|index| LISTS.get(index)).ok_or_else(too_new)
    }

    /// Whether this version has all that `part` names.
    pub fn has(&self, part: &Part) -> bool {
        let within = |names: &[&str], name: &String| names.contains(&name.as_str());
        match part {
            Part::Gear(id) => within(&self.gear, id),
            Part::Figure(look) => {
                within(&self.head, &look.head)
                    && within(&self.face, &look.face)
                    && look.beard.iter().all(|name| within(&self.beard, name))
                    && look.glasses.iter().all(|name| within(&self.glasses, name))
            }
        }
    }
}

/// A piece of gear as it was drawn, before it is rebuilt.
pub fn gear_svg(version: u8, id: &str) -> Result<&'static str> {
    file(&GEAR, version, &format!("{id}.svg"))
}

/// A version holds only the files that it adds or changes, and takes the others from those before it.
fn file(folders: &'static [Dir], version: u8, path: &str) -> Result<&'static str> {
    let mut newest_first = folders.get(..version.into()).unwrap_or_default().iter().rev();
    newest_first.find_map(|folder| folder.get_file(path)?.contents_utf8()).ok_or_else(too_new)
}

fn too_new() -> Failure {
    Failure::new(FailureCode::TooNew, msg!("alias-later-parts"))
}
