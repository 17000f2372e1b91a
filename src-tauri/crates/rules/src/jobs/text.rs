//! A job as `key: value` lines. See docs/reference/job-files.md.

use std::str::FromStr;

use caper_messages::msg;

use super::{Actor, Job, Mood, Panel, Stage, StageLevel, Story};
use crate::{
    fields::{self, Field},
    game::Fault,
};

impl FromStr for Job {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let fields = fields::read(text)?;
        let only = |key: &str| match fields.iter().filter(|field| field.key == key).collect::<Vec<_>>()[..] {
            [field] => Ok(field),
            _ => Err(Fault::new(msg!("jobs-needs-one-line", key))),
        };
        let (title, prize) = (only("title")?.value, only("prize")?);
        let mut story = Story {
            title: title.to_owned(),
            prize: prize.word(prize.value)?,
            opening: Vec::new(),
            ending: Vec::new(),
        };
        let mut stages = Vec::new();
        for field in &fields {
            match field.key.as_str() {
                "title" | "prize" => {}
                "panel" if stages.is_empty() => story.opening.push(panel(field)?),
                "panel" => story.ending.push(panel(field)?),
                "stage" if story.ending.is_empty() => {
                    stages.push(stage(field, format!("{title} {}", stages.len() + 1))?);
                }
                "stage" => return Err(field.fault(msg!("jobs-panel-between-stages"))),
                _ => return Err(field.fault(msg!("jobs-line-unknown"))),
            }
        }
        Ok(Self { story, stages })
    }
}

/// The words before the bar, and the sentence after it.
fn split<'a>(field: &Field<'a>) -> (Vec<&'a str>, String) {
    let (head, text) = field.value.split_once('|').unwrap_or((field.value, ""));
    (head.split_whitespace().collect(), text.trim().to_owned())
}

fn panel(field: &Field) -> Result<Panel, Fault> {
    let (words, text) = split(field);
    let [scene, cast @ ..] = &words[..] else { return Err(field.fault(msg!("jobs-panel-needs-scene"))) };
    let actor = |word: &&str| match word.split_once('/') {
        Some((role, mood)) => Ok(Actor { role: field.word(role)?, mood: field.word(mood)? }),
        None => Ok(Actor { role: field.word(word)?, mood: Mood::Calm }),
    };
    Ok(Panel { scene: field.word(scene)?, cast: cast.iter().map(actor).collect::<Result<_, Fault>>()?, text })
}

fn stage(field: &Field, seed: String) -> Result<Stage, Fault> {
    let (words, brief) = split(field);
    let [game, level] = words[..] else {
        return Err(field.fault(msg!("jobs-stage-needs-level")));
    };
    let level = if level.bytes().all(|byte| byte.is_ascii_digit()) {
        StageLevel::Generated { seed, difficulty: field.number::<u8>(level)?.try_into()? }
    } else {
        StageLevel::Shipped(level.to_lowercase())
    };
    Ok(Stage { game: game.parse()?, level, brief })
}
