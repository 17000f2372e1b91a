//! Heists as the level picker, the importer and the command line present them.

use caper_messages::{Message, Result, msg};
use caper_rules::{
    game::{Rules, Stop},
    heist::{self, Blueprint, DraftView, Effort, Heist, Level, Look, Tile, Verdict, Watch},
    shadow,
};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{AnyLevel, Format, Imported, Incoming, Playable};

/// A level's first moment.
#[derive(Default, Serialize, TS)]
pub struct HeistPreview {
    tiles: Vec<Vec<Tile>>,
    watch: Watch,
    look: Option<Look>,
}

impl Playable for Heist {
    type Preview = HeistPreview;

    const LEVEL_FORMATS: &'static [Format] = &[Format::Txt];

    fn read_text(file: &Incoming) -> Option<Result<Imported>> {
        // A figure's layers may have rows such as `.e.`, which look like those of a map.
        let is_figure = file.has_key("variety") && shadow::text::recognise(file.text).is_some();
        (heist::is_level_text(file.text) && !is_figure).then(|| {
            let mut level = heist::read_playable(file.text)?;
            let warning = if level.par.is_none() { set_par(&mut level)? } else { None };
            let level = AnyLevel::new::<Heist>(heist::title_of(file.text).unwrap_or(&file.title), &level)?;
            Ok(Imported { warnings: Vec::from_iter(warning), ..Imported::new(level) })
        })
    }

    fn preview(level: &Level) -> HeistPreview {
        let Ok(draft) = Blueprint::start(level) else { return HeistPreview::default() };
        let DraftView { tiles, watch, look, .. } = draft.view();
        HeistPreview { tiles, watch, look: Some(look) }
    }

    fn facts(level: &Level, stop: Stop) -> Result<Value> {
        let mut facts = json!({
            "size": level.size(),
            "coins": level.coins,
            "par": level.par,
            "mechanics": level.mechanics(),
            "naive_stars": level.naive_stars(Effort::FULL, stop)?,
        });
        level.watcher_counts().for_each(|(list, count)| facts[list] = count.into());
        Ok(facts)
    }

    /// A level has a par once the solver has won it.
    fn warning(mut level: Level) -> Option<Message> {
        if level.par.is_some() { None } else { set_par(&mut level).ok()? }
    }

    /// A route may cross the whole map.
    fn input_steps(level: &Level, _: &Self::Input) -> u64 {
        level.size().into_iter().map(|side| side as u64).product()
    }

    fn write_level(title: &str, level: &Level, _format: Format) -> Result<Vec<u8>> {
        Ok(format!("title: {title}\n\n{level}").into())
    }
}

/// Has the solver set par, or says why it could not.
pub fn set_par(level: &mut Level) -> Result<Option<Message>> {
    Ok(match level.solve(Effort::QUICK, &|| false)? {
        Verdict::Plan(plan) => {
            level.par = Some(plan.par());
            None
        }
        Verdict::Impossible => Some(msg!("files-heist-impossible")),
        Verdict::GaveUp => Some(msg!("files-heist-no-par")),
    })
}
