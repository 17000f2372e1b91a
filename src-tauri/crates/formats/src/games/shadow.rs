//! Shadow puzzles as the level picker and the command line present them.

use caper_messages::{Result, msg};
use caper_rules::{
    game::Stop,
    run::{Play, Run, Timed},
    shadow::{self, Design, Effort, Input, Level, Shadow, text},
};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{
    AnyLevel, Document, Format, Imported, Incoming, Playable, WinDigests,
    design::{self, DesignFile, THUMBNAIL_SIDE, picture},
    digest,
};

/// A level's outlines.
#[derive(Serialize, TS)]
pub struct ShadowPreview {
    /// The right wall, the left wall and perhaps the floor, each as rows of `X` and `.` from the top.
    walls: Vec<Vec<String>>,
}

impl Playable for Shadow {
    type Preview = ShadowPreview;

    const LEVEL_FORMATS: &'static [Format] = &[Format::Txt, Format::Svg, Format::Png];

    /// Reads either of SHadOW!'s formats.
    fn read_text(file: &Incoming) -> Option<Result<Imported>> {
        Some(match text::recognise(file.text)? {
            text::Format::Level => read_level(file),
            text::Format::Design => design::read_text(file),
        })
    }

    fn preview(level: &Level) -> ShadowPreview {
        ShadowPreview { walls: level.drawings() }
    }

    fn facts(level: &Level, stop: Stop) -> Result<Value> {
        let solution = shadow::fewest(level, Effort::Until(stop));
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

    fn solution(level: &AnyLevel, run: &Run<Input>) -> Result<Box<dyn Document>> {
        let design = Play::<Self>::replay(&level.typed::<Self>()?, run)?.position().design();
        Ok(Box::new(DesignFile::new(&level.title, design)))
    }

    fn run_from(level: &Level, solution: &dyn Document) -> Option<Run<Input>> {
        let design = solution.downcast::<DesignFile>()?.design.clone();
        // Loading what already stands is no move.
        let stands =
            Play::<Self>::new(level).is_ok_and(|play| play.position().design().blocks().eq(design.blocks()));
        let load = (!stands).then_some(Timed { tick: 0, input: Input::Load { design } });
        Some(Run::new(Vec::from_iter(load), 0))
    }

    fn thumbnail(&self) -> Option<Design> {
        Some(self.design().fitted(THUMBNAIL_SIDE))
    }

    /// An edit may sweep the whole grid.
    fn input_steps(level: &Level) -> u64 {
        level.size().sides().into_iter().map(u64::from).product()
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

fn read_level(file: &Incoming) -> Result<Imported> {
    let level = text::read_level(file.text)?;
    let mut imported = Imported::new(AnyLevel::new::<Shadow>(file.stated_title(), &level)?);
    if !level.impossible().is_empty() {
        imported.warnings.push(msg!("files-shadow-impossible"));
    } else if level.hull().next().is_none() {
        imported.warnings.push(msg!("files-shadow-blank"));
    }
    Ok(imported)
}
