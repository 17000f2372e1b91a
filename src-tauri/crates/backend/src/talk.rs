//! What the town says of a player: things to do now, which each part of the app offers for the Street to show.

use std::collections::HashSet;

use caper_formats::LevelRef;
use caper_rules::{
    game::{GameId, Stars},
    jobs::Prize,
};
use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use crate::{App, Result, app::Json, files::Subject};

/// Registered by each part that has something to offer. Of one kind of rumour, its best comes first.
pub(crate) struct TalkSource(pub fn(&App, &Listener) -> Result<Vec<Talk>>);

/// What a source may need to know, besides who the current player is.
pub(crate) struct Listener<'a> {
    /// By the player's clock.
    pub today: Date,
    /// The ids of the talk that the player has put on a list, and so out of the tank.
    pub marked: &'a HashSet<String>,
}

/// One thing to do.
#[derive(Clone, Serialize, TS)]
pub(crate) struct Talk {
    /// Names it for as long as it is offered. A shipped level's is [`level_id`], and any other starts with `talk:`.
    #[serde(skip)]
    pub id: String,
    /// The name of the level, job, draft or crew.
    #[serde(skip)]
    pub title: String,
    /// Those that the player has on it.
    #[serde(skip)]
    pub stars: Stars,
    pub rumour: Rumour,
    pub lead: TalkLead,
}

/// Why it is talked about. The page has the headlines.
#[derive(Clone, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub(crate) enum Rumour {
    Daily {
        streak: u32,
    },
    DailyDone {
        streak: u32,
    },
    NextJob,
    JobUnderWay,
    Challenge {
        rival: String,
    },
    SavedGame,
    Draft,
    /// Nothing has been heard of the player's crews yet.
    Crews,
    /// Another member heads today's table.
    CrewLeader {
        name: String,
    },
    /// The player heads it.
    CrewChasing,
    /// The shelf has a level that the player has not won.
    CrewShelf,
    NextLevel,
    NewVariety {
        variety: &'static str,
    },
    /// A level or a job that is won, with stars still to win.
    StarsLeft,
    Endless {
        variety: &'static str,
    },
}

/// Where a tap leads.
#[derive(Clone, PartialEq, Serialize, TS)]
#[serde(tag = "to", rename_all = "kebab-case")]
pub(crate) enum TalkLead {
    Level {
        game: GameId,
        level: LevelRef,
    },
    /// `offer` is what `jobs.begin` takes.
    Job {
        offer: Json,
        prize: Prize,
    },
    /// Work in an editor.
    Editor {
        subject: Subject,
        id: String,
    },
    /// A crew's wall, or the list of crews.
    Crew {
        id: Option<String>,
    },
}

/// It is also the key under which the first release stored a followed or ignored level.
pub(crate) fn level_id(game: GameId, id: &str) -> String {
    format!("{}:{id}", game.name())
}

impl Talk {
    /// Talk of anything but a shipped level, which `name` tells from all other such talk.
    pub fn new(name: &str, title: impl Into<String>, rumour: Rumour, lead: TalkLead) -> Self {
        Self { id: format!("talk:{name}"), title: title.into(), stars: Stars::default(), rumour, lead }
    }

    /// Talk of the work `id` in an editor's table.
    pub fn of_draft(table: &str, subject: Subject, id: String, name: String) -> Self {
        Self::new(&format!("{table}-{id}"), name, Rumour::Draft, TalkLead::Editor { subject, id })
    }
}
