//! What can be done to a job's draft. These are rules, so undo and saving come from the play layer.

use caper_formats::MAX_TITLE_CHARS;
use caper_messages::msg;
use caper_rules::{
    game::{Fault, GameId, Pace, Rules, Status, Stop},
    jobs::{Actor, Mark, Mood, Panel, Place, Prize, Role, STAGES, Scene, Story, Thing},
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::draft::{DraftHandover, DraftLevel, DraftRoute, DraftStage, JobDraft};
use crate::{app::Json, blueprints::Drafted, files::Subject};

/// One step of undo. Each sets one thing, so that two which are sent together cannot cancel each other.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(super) enum JobEdit {
    Prize { prize: Prize },
    AddPanel { part: StoryPart },
    MovePanel { at: PanelAt, to: usize },
    RemovePanel { at: PanelAt },
    Scene { at: PanelAt, scene: Scene },
    Cast { at: PanelAt, cast: Vec<Actor> },
    Words { at: PanelAt, text: String },
    AddStage { route: usize, level: DraftLevel },
    MoveStage { at: StageAt, to: usize },
    RemoveStage { at: StageAt },
    Level { at: StageAt, level: DraftLevel },
    Place { at: StageAt, place: Place },
    Mark { at: StageAt, mark: Option<Mark> },
    Brief { at: StageAt, text: String },
    Give { at: StageAt, gives: Option<DraftHandover> },
    AddRoute { titles: [String; 2] },
    RemoveRoute { route: usize },
    RouteTitle { route: usize, text: String },
    RouteText { route: usize, text: String },
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StoryPart {
    Opening,
    Ending,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub(super) struct PanelAt {
    part: StoryPart,
    panel: usize,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub(super) struct StageAt {
    pub route: usize,
    pub stage: usize,
}

impl Drafted for JobDraft {
    const SUBJECT: Subject = Subject::Job;

    fn draft(&self) -> Self {
        self.clone()
    }

    fn preview(draft: &Self) -> crate::Result<Json> {
        Json::of(&draft.prize)
    }
}

impl Rules for JobDraft {
    const PACE: Pace = Pace::TurnBased;
    const TAKE_BACKS: bool = true;

    type Level = Self;
    type Input = JobEdit;
    type Scene = ();
    type View = Self;
    /// A hand-over that went with a stage that was removed.
    type Event = Thing;
    type Query = ();
    type Answer = ();

    fn start(draft: &Self) -> Result<Self, Fault> {
        draft.check_limits().map(|()| draft.clone())
    }

    fn apply(&mut self, edit: &JobEdit, dropped: &mut Vec<Thing>) -> Result<(), Fault> {
        let mut edited = self.clone();
        edited.edit(edit.clone(), dropped).ok_or_else(|| Fault::new(msg!("gone-thing")))?;
        edited.check_limits()?;
        *self = edited;
        Ok(())
    }

    fn status(&self) -> Status {
        Status::Playing
    }

    fn scene(&self) {}

    fn view(&self) -> Self {
        self.clone()
    }

    fn ask(&self, (): &(), _: Stop) {}
}

impl JobDraft {
    /// `None` if it names something that is not there.
    fn edit(&mut self, edit: JobEdit, dropped: &mut Vec<Thing>) -> Option<()> {
        match edit {
            JobEdit::Prize { prize } => self.prize = prize,
            JobEdit::AddPanel { part } => {
                let panels = self.panels(part);
                panels.push(next_panel(part, panels.last()));
            }
            JobEdit::MovePanel { at, to } => swap(self.panels(at.part), at.panel, to)?,
            JobEdit::RemovePanel { at } => _ = remove(self.panels(at.part), at.panel)?,
            JobEdit::Scene { at, scene } => self.panel(at)?.scene = scene,
            JobEdit::Cast { at, cast } => self.panel(at)?.cast = cast,
            JobEdit::Words { at, text } => self.panel(at)?.text = text,
            JobEdit::AddStage { route, level } => {
                self.routes.get_mut(route)?.stages.push(DraftStage::new(level));
            }
            JobEdit::MoveStage { at, to } => self.routes.get_mut(at.route)?.swap_stages(at.stage, to)?,
            JobEdit::RemoveStage { at } => self.routes.get_mut(at.route)?.remove_stage(at.stage, dropped)?,
            JobEdit::Level { at, level } => {
                let stage = self.stage(at)?;
                // Nothing is taken in these games, and the maker has no other way to empty a stage.
                stage.holds.take_if(|_| matches!(level.game, GameId::Shadow | GameId::Bomb));
                stage.level = level;
            }
            JobEdit::Place { at, place } => self.stage(at)?.place = Some(place),
            JobEdit::Mark { at, mark } => self.stage(at)?.mark = mark,
            JobEdit::Brief { at, text } => self.stage(at)?.brief = text,
            JobEdit::Give { at, gives } => {
                let stage = self.stage(at)?;
                stage.gives = gives;
                stage
                    .holds
                    .take_if(|held| stage.gives.as_ref().is_some_and(|it| it.thing.goods() != Some(*held)));
            }
            JobEdit::AddRoute { titles } => {
                self.routes.push(DraftRoute::blank());
                let untitled =
                    self.routes.iter_mut().zip(titles).filter(|(it, _)| it.approach.title.is_empty());
                untitled.for_each(|(route, title)| route.approach.title = title);
            }
            JobEdit::RemoveRoute { route } => _ = remove(&mut self.routes, route)?,
            JobEdit::RouteTitle { route, text } => self.routes.get_mut(route)?.approach.title = text,
            JobEdit::RouteText { route, text } => self.routes.get_mut(route)?.approach.text = text,
        }
        Some(())
    }

    fn panels(&mut self, part: StoryPart) -> &mut Vec<Panel> {
        match part {
            StoryPart::Opening => &mut self.opening,
            StoryPart::Ending => &mut self.ending,
        }
    }

    fn panel(&mut self, at: PanelAt) -> Option<&mut Panel> {
        self.panels(at.part).get_mut(at.panel)
    }

    fn stage(&mut self, at: StageAt) -> Option<&mut DraftStage> {
        self.routes.get_mut(at.route)?.stages.get_mut(at.stage)
    }

    /// Having too few stages is left to the verdict, as every draft starts so.
    fn check_limits(&self) -> Result<(), Fault> {
        self.story("").check()?;
        if !(1..=2).contains(&self.routes.len()) {
            return Err(Fault::new(msg!("jobs-two-approaches")));
        }
        self.routes.iter().try_for_each(|DraftRoute { approach, stages }| {
            let ((least, most), found) = (STAGES.into_inner(), stages.len());
            if found > most {
                return Err(Fault::new(msg!("jobs-stage-count", least, most, found)));
            }
            if approach.title.chars().count() > MAX_TITLE_CHARS {
                return Err(Fault::new(msg!("jobs-too-many-words", most = MAX_TITLE_CHARS)));
            }
            Story::check_words(&approach.text)?;
            stages.iter().try_for_each(|stage| Story::check_words(&stage.brief))
        })
    }
}

impl DraftRoute {
    fn swap_stages(&mut self, one: usize, other: usize) -> Option<()> {
        swap(&mut self.stages, one, other)?;
        for DraftHandover { to, .. } in self.stages.iter_mut().filter_map(|stage| stage.gives.as_mut()) {
            if *to == one {
                *to = other;
            } else if *to == other {
                *to = one;
            }
        }
        Some(())
    }

    fn remove_stage(&mut self, index: usize, dropped: &mut Vec<Thing>) -> Option<()> {
        dropped.extend(remove(&mut self.stages, index)?.gives.map(|it| it.thing));
        for DraftStage { gives, .. } in &mut self.stages {
            dropped.extend(gives.take_if(|it| it.to == index).map(|it| it.thing));
            if let Some(DraftHandover { to, .. }) = gives.as_mut().filter(|it| it.to > index) {
                *to -= 1;
            }
        }
        Some(())
    }
}

/// A panel carries on the scene before it, and the other figure answers.
fn next_panel(part: StoryPart, last: Option<&Panel>) -> Panel {
    let actor = |role, mood| Actor { role, mood };
    let (scene, cast) = match (last, part) {
        (Some(last), _) => (last.scene, last.cast.iter().rev().copied().collect()),
        (None, StoryPart::Opening) => {
            (Scene::Studio, vec![actor(Role::Odile, Mood::Sly), actor(Role::You, Mood::Calm)])
        }
        (None, StoryPart::Ending) => {
            (Scene::Rooftop, vec![actor(Role::You, Mood::Glad), actor(Role::Prize, Mood::Calm)])
        }
    };
    Panel { scene, cast, text: String::new() }
}

fn swap<T>(list: &mut [T], one: usize, other: usize) -> Option<()> {
    (one.max(other) < list.len()).then(|| list.swap(one, other))
}

fn remove<T>(list: &mut Vec<T>, index: usize) -> Option<T> {
    (index < list.len()).then(|| list.remove(index))
}
