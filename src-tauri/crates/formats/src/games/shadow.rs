//! Shadow puzzles as the level picker and the command line present them.

use caper_messages::{Message, Result, msg};
use caper_rules::{
    game::{Difficulty, Game, Rules, Stop},
    run::{Play, Run, Timed},
    shadow::{self, Design, Effort, Figure, Input, Level, Shadow, Study, Variety, text},
};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{
    AnyLevel, Document, Format, Imported, Incoming, Playable, WinDigests,
    design::{self, DesignFile, THUMBNAIL_SIDE, clue_sheet, picture},
    digest,
};

/// A level's outlines. Those of a counted or glass level would give its figure away, so until it is won they
/// are those of the uncut block.
#[derive(Serialize, TS)]
pub struct ShadowPreview {
    variety: Variety,
    /// The right wall, the left wall and perhaps the floor, each as rows of `X` and `.` from the top.
    walls: Vec<Vec<String>>,
    /// What the level turned out to be, once it is won.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    figure: Option<Figure>,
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
        let mut walls = level.drawings();
        if level.variety() != Variety::Plain {
            walls.iter_mut().flatten().for_each(|row| *row = "X".repeat(row.len()));
        }
        ShadowPreview { variety: level.variety(), walls, figure: None }
    }

    fn preview_once_won(level: &Level) -> Option<ShadowPreview> {
        (level.variety() != Variety::Plain).then(|| ShadowPreview {
            variety: level.variety(),
            walls: level.drawings(),
            figure: level.figure().cloned(),
        })
    }

    fn veiled(level: &Level) -> Option<Level> {
        (level.variety() != Variety::Plain).then(|| level.without_figure())
    }

    fn facts(level: &Level, stop: Stop) -> Result<Value> {
        Ok(level.study().map_or_else(|| plain_facts(level, stop), |study| clued_facts(level, &study)))
    }

    fn warning(level: Level) -> Option<Message> {
        needs_a_guess(&level)
    }

    fn write_level(_title: &str, level: &Level, format: Format) -> Result<Vec<u8>> {
        match format {
            Format::Txt => Ok(text::write_level(level).into()),
            _ if level.variety() == Variety::Plain => picture::write(picture::of_level(level), format),
            _ => picture::write(clue_sheet::of(level), format),
        }
    }

    fn solution(level: &AnyLevel, run: &Run<Input>) -> Result<Box<dyn Document>> {
        let puzzle = level.typed::<Self>()?;
        let design = match puzzle.figure() {
            Some(figure) => figure.design.clone(),
            None => Play::<Self>::replay(&puzzle, run)?.position().design(),
        };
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

    /// On a plain level an edit sweeps its box and that box's reflection. Any other may sweep the whole grid.
    fn input_steps(level: &Level, input: &Input) -> u64 {
        match input {
            Input::Add { area, .. } | Input::Erase { area } | Input::Paint { area, .. }
                if level.variety() == Variety::Plain =>
            {
                let sides =
                    area.from.into_iter().zip(area.to).map(|(from, to)| u64::from(from.abs_diff(to)) + 1);
                2 * sides.product::<u64>()
            }
            _ => level.size().sides().into_iter().map(u64::from).product(),
        }
    }

    /// The build, however it was reached. Its materials earn no star. Where every win is the same build,
    /// it is the run.
    fn digests(play: &Play<Self>) -> Result<WinDigests> {
        if play.position().has_stars_for_conduct() {
            return WinDigests::of_run(play);
        }
        let design = play.position().design();
        let mut cells = Vec::from_iter(design.cells());
        cells.sort_unstable();
        let (whole, solution) = (serde_json::to_string(&design)?, serde_json::to_string(&cells)?);
        Ok(WinDigests { whole: digest(&[&whole]), solution: digest(&[&solution]) })
    }
}

fn plain_facts(level: &Level, stop: Stop) -> Value {
    let goals = shadow::fewest(level, Effort::Until(stop)).map(|solution| solution.goals);
    let uncoverable = level.impossible().into_iter().map(|(wall, at)| json!({ "wall": wall, "at": at }));
    // Every answer is part of the largest, and the search never keeps a block that it could spare.
    let unique = goals.is_some_and(|goals| goals.fewest == goals.most);
    json!({
        "size": level.size(),
        "walls": level.walls().len(),
        "solvable": goals.is_some(),
        "min_blocks": goals.map(|goals| goals.fewest),
        "min_proven": goals.is_some_and(|goals| goals.proven),
        "max_blocks": goals.map(|goals| goals.most),
        "greedy_gap": goals.map(|goals| f64::from(shadow::greedy_gap(level, goals.fewest)) / 10.0),
        "uncoverable": Vec::from_iter(uncoverable),
        "unique": unique,
        "grade": unique.then_some(1),
    })
}

/// It has the fields of a plain level too, so that a program can read any level alike.
fn clued_facts(level: &Level, study: &Study) -> Value {
    let blocks = study.answer.as_ref().ok().map(Design::count);
    let mut steps = [0; Difficulty::ALL.len()];
    study.proof.iter().for_each(|step| steps[usize::from(step.reason.grade()) - 1] += 1);
    json!({
        "size": level.size(),
        "walls": level.walls().len(),
        "solvable": blocks.is_some(),
        "min_blocks": blocks,
        "min_proven": blocks.is_some(),
        "max_blocks": blocks,
        "greedy_gap": null,
        "uncoverable": [],
        "unique": study.unique,
        "grade": study.grade,
        "given": level.given(),
        "steps": steps,
    })
}

fn needs_a_guess(level: &Level) -> Option<Message> {
    (level.variety() != Variety::Plain && Shadow::grade(level).is_none()).then(|| msg!("files-shadow-guess"))
}

fn read_level(file: &Incoming) -> Result<Imported> {
    let level = text::read_level(file.text)?;
    let mut imported = Imported::new(AnyLevel::new::<Shadow>(file.stated_title(), &level)?);
    imported.warnings.extend(needs_a_guess(&level));
    if !level.impossible().is_empty() {
        imported.warnings.push(msg!("files-shadow-impossible"));
    } else if level.hull().next().is_none() {
        imported.warnings.push(msg!("files-shadow-blank"));
    }
    Ok(imported)
}
