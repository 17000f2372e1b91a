//! The command line's tools for level authors. They need no database.

use std::{env, fs::File, path::Path, sync::Arc, time::Duration};

use caper_formats::{
    AnyLevel, Cover, Document, Format, Imported, Importer, Opened, Solution, WorkBudget,
    design::DesignFile,
    export,
    job::{Flaw, FlawKind, JobFile, ReadLevel},
    replay, share_code,
};
use caper_messages::{Message, msg};
use caper_rules::{
    game::{Difficulty, Status},
    heist::{Heist, Level, Mechanic},
    shadow::{Figure, MAX_CLUED_SIDE, Shadow, make_level},
};
use serde_json::{Value, json};

use crate::{
    Failure, Result, assembly::REGISTRY, backup, host, native, play::Generate, storage::Folder, write_whole,
};

/// How long a search for a fact, such as a minimum, may take.
const FACTS_TIME: Duration = Duration::from_secs(5);
/// How long the proof of a whole job may take.
const VERDICT_TIME: Duration = Duration::from_secs(60);
const CODE_STARTS: [&str; 4] = ["CAPER(", "caper:", "https://", "http://"];

/// What a tool found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Report {
    /// False for a run that does not win and a level that was not solved.
    pub is_yes: bool,
    /// The result, as an object.
    pub fields: Value,
}

impl Report {
    /// A yes with these fields.
    pub fn yes(fields: Value) -> Self {
        Self { is_yes: true, fields }
    }

    fn no(fields: Value) -> Self {
        Self { is_yes: false, fields }
    }
}

/// Says what a file is.
pub fn inspect(file: &Path) -> Result<Report> {
    let imported = read(file, None)?;
    let facts = merged(
        imported.document.facts(&deadline(FACTS_TIME))?,
        json!({ "title": imported.document.title() }),
    );
    Ok(Report::yes(merged(facts, judged(imported))))
}

/// Writes `input` in the format that `output`'s extension names, shrunk to `fit` cells a side. It alone
/// follows the paths in a job's text.
pub fn convert(input: &Path, output: &Path, fit: Option<u8>) -> Result<Report> {
    let format = format_of(output)?;
    let folder = input.parent().map(Path::to_owned).unwrap_or_default();
    let imported = read_with(input, fit, Some(Box::new(move |path| read_level(&folder.join(path)))))?;
    write(imported.document.as_ref(), format, output)?;
    Ok(Report::yes(judged(imported)))
}

/// A document's kind and warnings, and for a job, its verdict.
fn judged(Imported { document, mut warnings }: Imported) -> Value {
    let mut fields = json!({ "kind": document.kind() });
    if let Some(JobFile { plan, .. }) = document.downcast() {
        let flaw = plan.verdict(&deadline(VERDICT_TIME)).err();
        let is_decided = flaw.as_ref().is_none_or(|flaw| flaw.kind != FlawKind::Undecided);
        fields["winnable"] = json!(is_decided.then_some(flaw.is_none()));
        fields["flaw"] = json!(flaw.map(|Flaw { kind, approach, stage, text, .. }| {
            let [approach, stage] = [approach, stage].map(|index| index.map(|index| index + 1));
            let flaw =
                json!({ "kind": kind, "approach": approach, "stage": stage, "reason": text.to_string() });
            warnings.push(text);
            flaw
        }));
    }
    merged(fields, json!({ "warnings": Message::in_english(&warnings) }))
}

/// Gives a file's share code, and its link if there is a `site`.
pub fn share(file: &Path, site: Option<&str>) -> Result<Report> {
    let site = site.map(share_code::site).transpose()?;
    let Imported { document, warnings } = read(file, None)?;
    let json = export(document.as_ref(), Format::Json)?;
    let code = share_code::write_at(&json, host::millis(native::clock::now()))?;
    let link = site.map(|site| share_code::link(&site, &code)).transpose()?;
    let warnings = Message::in_english(&warnings);
    Ok(Report::yes(json!({ "kind": document.kind(), "code": code, "link": link, "warnings": warnings })))
}

/// Searches for at most `time` for a solution to a level, and writes it if there is one.
pub fn solve(level: &Path, output: &Path, coins: Option<u8>, time: Duration) -> Result<Report> {
    solve_without(level, output, coins, &[], time)
}

/// Like [`solve`], for a heist that is deprived of some mechanics.
pub fn solve_without(
    level: &Path,
    output: &Path,
    coins: Option<u8>,
    without: &[Mechanic],
    time: Duration,
) -> Result<Report> {
    let format = format_of(output)?;
    let mut level = read_level(level)?;
    if coins.is_some() || !without.is_empty() {
        // A dead plate may leave a start watched.
        let Ok(altered) = AnyLevel::new::<Heist>(&level.title, &altered(&level, coins, without)?) else {
            return Ok(Report::no(json!({ "outcome": "impossible" })));
        };
        level = altered;
    }
    Ok(match level.rules().solve(&level, &deadline(time))? {
        Solution::Found { document, .. } => {
            write(document.as_ref(), format, output)?;
            Report::yes(json!({ "outcome": "solved" }))
        }
        Solution::Impossible => {
            Report::no(merged(level.facts(&deadline(FACTS_TIME))?, json!({ "outcome": "impossible" })))
        }
        Solution::GaveUp => Report::no(json!({ "outcome": "gave-up" })),
    })
}

/// Plays a solution on a level.
pub fn verify(level: &Path, solution: &Path) -> Result<Report> {
    let level = read_level(level)?;
    let run = level.rules().run_from(&level, read(solution, None)?.document.as_ref())?;
    Ok(match level.rules().judge(&level, &run, WorkBudget::default()).map(|verdict| verdict.status) {
        Ok(Status::Won(score)) => Report::yes(json!({
            "won": true,
            "stars": score.stars.count(),
            "goals": score.stars,
            "measure": score.measure,
            "assisted": replay::conduct(&run).assisted,
        })),
        Ok(_) => Report::no(json!({ "won": false, "stars": 0 })),
        Err(refusal) => Report::no(json!({ "won": false, "stars": 0, "reason": refusal.message })),
    })
}

/// Writes the level that a seed and a difficulty from 1 to 5 give in `game`.
pub fn generate(game: &str, seed: &str, difficulty: u8, output: &Path) -> Result<Report> {
    generate_variety(game, None, seed, difficulty, output)
}

/// Like [`generate`], for one of the game's varieties if one is named.
pub fn generate_variety(
    game: &str,
    variety: Option<&str>,
    seed: &str,
    difficulty: u8,
    output: &Path,
) -> Result<Report> {
    let format = format_of(output)?;
    let level = Generate {
        game: game.parse()?,
        seed: seed.to_owned(),
        difficulty: Difficulty::try_from(difficulty)?,
        variety: variety.map(str::to_owned),
    }
    .level()?;
    write(&level, format, output)?;
    let Cover { variety, grade, .. } = level.rules().cover(&level)?;
    Ok(Report::yes(
        json!({ "kind": level.kind(), "seed": seed, "difficulty": difficulty, "variety": variety, "grade": grade }),
    ))
}

/// Writes a level that `model` wins, shrunk to `fit` cells a side. Unless it is plain, nothing else wins it.
/// Counts are hidden until it needs steps of `grade`, if it can be made to.
pub fn puzzle(
    model: &Path,
    variety: &str,
    fit: Option<u8>,
    grade: Option<u8>,
    output: &Path,
) -> Result<Report> {
    let (format, variety) = (format_of(output)?, variety.parse()?);
    let (side, grade) = (fit.unwrap_or(MAX_CLUED_SIDE), grade.map(Difficulty::try_from).transpose()?);
    let Imported { document, warnings } = read(model, Some(side))?;
    let not_a_model = || about(model, Failure::invalid(msg!("tools-not-a-model", kind = document.kind())));
    let DesignFile { title, design } = document.downcast().ok_or_else(not_a_model)?;
    let make = |side| -> Result<_> {
        let figure = Figure { name: title.clone(), story: String::new(), design: design.fitted(side) };
        let made = make_level(variety, figure, grade, &|| false, &|_| {});
        Ok(made.map_err(|fault| about(model, fault.into()))?.expect("nothing stopped it"))
    };
    let mut level = make(side)?;
    // A solid box is given a margin to chisel, which has to fit too.
    if side > 1 && level.size().sides().iter().any(|&length| length > side) {
        level = make(side - 1)?;
    }
    let blind =
        level.figure().map(|figure| msg!("shadow-blind-title", blocks = figure.design.count()).to_string());
    let level = AnyLevel::new::<Shadow>(blind.as_ref().unwrap_or(title), &level)?;
    write(&level, format, output)?;
    let about = json!({ "kind": level.kind(), "warnings": Message::in_english(&warnings) });
    Ok(Report::yes(merged(level.facts(&deadline(FACTS_TIME))?, about)))
}

fn altered(level: &AnyLevel, coins: Option<u8>, without: &[Mechanic]) -> Result<Level> {
    let refusal =
        if without.is_empty() { msg!("tools-coins-need-heist") } else { msg!("tools-without-needs-heist") };
    let mut heist = level.typed::<Heist>().map_err(|_| Failure::invalid(refusal))?;
    heist.coins = coins.unwrap_or(heist.coins);
    Ok(without.iter().fold(heist, |heist, &mechanic| heist.without(mechanic)))
}

fn deadline(time: Duration) -> impl Fn() -> bool + Sync {
    host::deadline(native::clock::elapsed, time)
}

fn read(path: &Path, fit: Option<u8>) -> Result<Imported> {
    read_with(path, fit, None)
}

fn read_with(path: &Path, fit: Option<u8>, read_level: Option<Box<ReadLevel>>) -> Result<Imported> {
    let staging = Folder { disk: Arc::new(native::NativeDisk), path: env::temp_dir() };
    let streamed = vec![backup::streamed_kind(&REGISTRY, staging)];
    let importer = Importer { fit, streamed, read_level, ..Importer::default() };
    if let Some(code) = as_code(path) {
        return importer.read("", code.as_bytes());
    }
    let import = || match importer.open(File::open(path)?)? {
        Opened::Streamed(imported) => Ok(imported),
        Opened::Bytes(bytes) => importer.read(&path.to_string_lossy(), &bytes),
    };
    import().map_err(|failure| about(path, failure))
}

/// A code or a link that was given in place of a file's name.
fn as_code(path: &Path) -> Option<&str> {
    let is_code = |text: &&str| CODE_STARTS.iter().any(|start| text.starts_with(start));
    path.to_str().filter(is_code).filter(|_| !path.exists())
}

fn read_level(path: &Path) -> Result<AnyLevel> {
    let document = read(path, None)?.document;
    let not_a_level = || about(path, Failure::invalid(msg!("tools-not-a-level", kind = document.kind())));
    document.downcast::<AnyLevel>().cloned().ok_or_else(not_a_level)
}

fn format_of(path: &Path) -> Result<Format> {
    Format::from_extension(&path.extension().unwrap_or_default().to_string_lossy())
        .map_err(|failure| about(path, failure))
}

fn write(document: &dyn Document, format: Format, path: &Path) -> Result<()> {
    write_whole(path, &mut export(document, format)?.as_slice()).map_err(|error| about(path, error.into()))
}

fn about(path: &Path, failure: Failure) -> Failure {
    Failure::new(failure.code, msg!("tools-in-file", path = path.display().to_string(), failure))
}

fn merged(mut fields: Value, more: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (fields.as_object_mut(), more) {
        fields.extend(more);
    }
    fields
}
