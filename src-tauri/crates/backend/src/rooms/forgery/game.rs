//! Shadow puzzles as the level picker and the command line present them.

use std::time::Duration;

use caper_rules::{
    run::{Play, Run, Timed},
    shadow::{self, Effort, Input, Level, Shadow, text},
};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::{THUMBNAIL_SIDE, design_file::DesignFile, picture};
use crate::{
    Result,
    files::{Document, Format},
    play::{Playable, Puzzle, WinDigests, has_lasted},
    storage::digest,
    work::trash::TrashPicture,
};

/// How long `caper-cli inspect` may spend on proving a minimum.
const PROOF_TIME: Duration = Duration::from_secs(5);

/// A level's outlines.
#[derive(Serialize, TS)]
pub(crate) struct ShadowPreview {
    /// The right wall, the left wall and perhaps the floor, each as rows of `X` and `.` from the top.
    walls: Vec<Vec<String>>,
}

impl Playable for Shadow {
    type Preview = ShadowPreview;

    const LEVEL_FORMATS: &'static [Format] = &[Format::Txt, Format::Svg, Format::Png];

    fn preview(level: &Level) -> ShadowPreview {
        ShadowPreview { walls: level.drawings() }
    }

    fn facts(level: &Level) -> Result<Value> {
        let solution = shadow::fewest(level, Effort::Until(&has_lasted(PROOF_TIME)));
        let goals = solution.map(|solution| solution.goals);
        let uncoverable = level.impossible().into_iter().map(|(wall, at)| json!({ "wall": wall, "at": at }));
        Ok(json!({
            "size": level.size(),
            "walls": level.walls().len(),
            "solvable": goals.is_some(),
            "min_blocks": goals.map(|goals| goals.fewest),
            "min_proven": goals.is_some_and(|goals| goals.proven),
            "max_blocks": goals.map(|goals| goals.most),
            "greedy_gap": goals.map(|goals| f64::from(shadow::greedy_gap(level, goals.fewest)) / 10.0),
            "uncoverable": Vec::from_iter(uncoverable),
        }))
    }

    fn write_level(_title: &str, level: &Level, format: Format) -> Result<Vec<u8>> {
        match format {
            Format::Txt => Ok(text::write_level(level).into()),
            _ => picture::write(picture::of_level(level), format),
        }
    }

    fn solution(puzzle: &Puzzle, run: &Run<Input>) -> Result<Box<dyn Document>> {
        let design = Play::<Self>::replay(&puzzle.level::<Self>()?, run)?.position().design();
        Ok(Box::new(DesignFile::new(&puzzle.title, design)))
    }

    fn run_from(level: &Level, solution: &dyn Document) -> Option<Run<Input>> {
        let design = solution.downcast::<DesignFile>()?.design.clone();
        // Loading what already stands is no move.
        let stands =
            Play::<Self>::new(level).is_ok_and(|play| play.position().design().blocks().eq(design.blocks()));
        let load = (!stands).then_some(Timed { tick: 0, input: Input::Load { design } });
        Some(Run { inputs: Vec::from_iter(load), ticks: 0 })
    }

    fn picture(&self) -> Option<TrashPicture> {
        Some(TrashPicture::Build { thumbnail: self.design().fitted(THUMBNAIL_SIDE) })
    }

    /// The build, however it was reached. Its materials earn no star.
    fn digests(play: &Play<Self>) -> Result<WinDigests> {
        let design = play.position().design();
        let mut cells = Vec::from_iter(design.cells());
        cells.sort_unstable();
        let (whole, solution) = (serde_json::to_string(&design)?, serde_json::to_string(&cells)?);
        Ok(WinDigests { whole: digest(&[&whole]), solution: digest(&[&solution]) })
    }
}
