//! A job as `key: value` lines. See docs/reference/job-files.md.

use std::str::FromStr;

use caper_messages::msg;

use super::{Actor, Approach, Fork, Handover, Job, Mood, Panel, Stage, StageLevel, Staging, Story, Thing};
use crate::{
    fields::{self, Field, quoted},
    game::{Fault, GameId},
};

/// The words that may follow a stage's level and variety, each with one word after it.
const OPTIONS: [&str; 6] = ["seed", "at", "mark", "holds", "gives", "to"];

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
        let (mut approaches, mut lines) = (Vec::new(), [Vec::new(), Vec::new()]);
        for field in &fields {
            match field.key.as_str() {
                "title" | "prize" => {}
                "panel" if lines[0].is_empty() => story.opening.push(panel(field)?),
                "panel" => story.ending.push(panel(field)?),
                "stage" | "approach" if !story.ending.is_empty() => {
                    return Err(field.fault(msg!("jobs-panel-between-stages")));
                }
                "stage" => lines[usize::from(approaches.len() > 1)].push(field),
                "approach" if approaches.len() == 2 || (approaches.is_empty() && !lines[0].is_empty()) => {
                    return Err(field.fault(msg!("jobs-two-approaches")));
                }
                "approach" => {
                    let (title, text) = split(field);
                    approaches.push(Approach { title: title.to_owned(), text });
                }
                _ => return Err(field.fault(msg!("jobs-line-unknown"))),
            }
        }
        let fork = match <[Approach; 2]>::try_from(approaches) {
            Ok(approaches) => Some(Fork { approaches, stages: stages(&lines[1], &format!("{title} B"))? }),
            Err(none) if none.is_empty() => None,
            Err(_) => return Err(Fault::new(msg!("jobs-two-approaches"))),
        };
        Ok(Self { story, stages: stages(&lines[0], title)?, fork })
    }
}

/// What comes before the bar, and the sentence after it.
fn split<'a>(field: &Field<'a>) -> (&'a str, String) {
    let (head, text) = field.value.split_once('|').unwrap_or((field.value, ""));
    (head.trim(), text.trim().to_owned())
}

pub(super) fn panel(field: &Field) -> Result<Panel, Fault> {
    let (head, text) = split(field);
    let mut words = head.split_whitespace();
    let scene = words.next().ok_or_else(|| field.fault(msg!("jobs-panel-needs-scene")))?;
    let actor = |word: &str| match word.split_once('/') {
        Some((role, mood)) => Ok(Actor { role: field.word(role)?, mood: field.word(mood)? }),
        None => Ok(Actor { role: field.word(word)?, mood: Mood::Calm }),
    };
    Ok(Panel { scene: field.word(scene)?, cast: words.map(actor).collect::<Result<_, Fault>>()?, text })
}

/// The stages of one approach. One that names no seed has `seed` and its number.
pub(super) fn stages(fields: &[&Field], seed: &str) -> Result<Vec<Stage>, Fault> {
    let lines: Vec<_> = fields.iter().map(|field| StageLine::read(field)).collect::<Result<_, _>>()?;
    let mut stages: Vec<Stage> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let before = stages.last().map(|stage| stage.staging).unwrap_or_default();
        stages.push(Stage {
            game: line.game,
            level: line.level(format!("{seed} {}", index + 1))?,
            brief: line.brief.clone(),
            variety: line.variety.map(str::to_lowercase),
            staging: Staging {
                place: line.word("at")?.or(before.place),
                mark: line.word("mark")?.or(before.mark),
                holds: line.word("holds")?,
                gives: line.handover(&lines, index)?,
            },
        });
    }
    Ok(stages)
}

/// A `stage` line, taken apart.
struct StageLine<'a> {
    field: &'a Field<'a>,
    game: GameId,
    level: &'a str,
    variety: Option<&'a str>,
    /// The value of each of [`OPTIONS`].
    options: [Option<&'a str>; OPTIONS.len()],
    brief: String,
}

impl<'a> StageLine<'a> {
    fn read(field: &'a Field<'a>) -> Result<Self, Fault> {
        let (head, brief) = split(field);
        let mut words = head.split_whitespace().peekable();
        let (Some(game), Some(level)) = (words.next(), words.next()) else {
            return Err(field.fault(msg!("jobs-stage-needs-level")));
        };
        let place_of = |word: &str| OPTIONS.iter().position(|option| option.eq_ignore_ascii_case(word));
        let variety = words.next_if(|word| is_difficulty(level) && place_of(word).is_none());
        let mut options = [None; OPTIONS.len()];
        while let Some(word) = words.next() {
            match (place_of(word), words.next()) {
                (Some(place), Some(value)) if options[place].is_none() => options[place] = Some(value),
                _ => return Err(field.fault(msg!("jobs-stage-word", word = quoted(word)))),
            }
        }
        Ok(Self { field, game: game.parse()?, level, variety, options, brief })
    }

    fn option(&self, name: &str) -> Option<&'a str> {
        self.options[OPTIONS.iter().position(|option| *option == name)?]
    }

    fn word<T: serde::de::DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Fault> {
        self.option(name).map(|word| self.field.word(word)).transpose()
    }

    fn level(&self, usual_seed: String) -> Result<StageLevel, Fault> {
        let (level, seed) = (self.level, self.option("seed"));
        if is_difficulty(level) {
            let difficulty = self.field.number::<u8>(level)?.try_into()?;
            Ok(StageLevel::Generated { seed: seed.map_or(usual_seed, str::to_owned), difficulty })
        } else if seed.is_some() {
            Err(self.field.fault(msg!("jobs-seed-needs-difficulty")))
        } else if level.contains(['.', '/', '\\']) {
            Ok(StageLevel::File(level.to_owned()))
        } else {
            Ok(StageLevel::Shipped(level.to_lowercase()))
        }
    }

    /// It goes to the stage that is named, or else to the next that can use it.
    fn handover(&self, lines: &[Self], index: usize) -> Result<Option<Handover>, Fault> {
        let (thing, to) = match (self.word::<Thing>("gives")?, self.option("to")) {
            (None, None) => return Ok(None),
            (None, Some(_)) => return Err(self.field.fault(msg!("jobs-stage-word", word = "to"))),
            (Some(thing), Some(to)) => (thing, self.field.number::<usize>(to)?.checked_sub(1)),
            (Some(thing), None) => {
                (thing, (index + 1..lines.len()).find(|&to| lines[to].game == thing.user()))
            }
        };
        let unused = || msg!("jobs-handover-unused", thing = <&str>::from(thing), game = thing.user().name());
        Ok(Some(Handover { thing, to: to.ok_or_else(|| self.field.fault(unused()))? }))
    }
}

fn is_difficulty(level: &str) -> bool {
    level.bytes().all(|byte| byte.is_ascii_digit())
}
