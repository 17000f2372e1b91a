//! A job's story, as comic panels.

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use ts_rs::TS;

use crate::{game::Fault, rng::Rng};

pub(crate) const MOST_PANELS: usize = 12;
const MOST_ACTORS: usize = 2;
pub(crate) const MOST_CHARS: usize = 240;

/// What a job is about.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Story {
    /// The job's name.
    pub title: String,
    /// The thing to steal back.
    pub prize: Prize,
    /// The panels before the first stage.
    pub opening: Vec<Panel>,
    /// The panels after the last.
    pub ending: Vec<Panel>,
}

/// One picture and its words.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "StoryPanel")]
pub struct Panel {
    /// The backdrop.
    pub scene: Scene,
    /// Who is in the picture. The first speaks, unless it is a thing: then the narrator does.
    pub cast: Vec<Actor>,
    /// What is said.
    pub text: String,
}

/// One of two ways to go about a job.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "JobApproach")]
pub struct Approach {
    /// Its name on the planning board.
    pub title: String,
    /// The idea of it, in a sentence.
    pub text: String,
}

/// Someone in a panel.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "StoryActor")]
pub struct Actor {
    /// Who it is.
    pub role: Role,
    /// The look on their face.
    pub mood: Mood,
}

macro_rules! words {
    ($(#[$doc:meta])* $name:ident as $typescript:literal: $($word:ident),+) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, IntoStaticStr)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        #[ts(rename = $typescript)]
        #[expect(missing_docs, reason = "each names the drawing of itself")]
        pub enum $name { $($word),+ }

        impl $name {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$word),+];
        }
    };
}

pub(super) use words;

words! {
    /// The things that were taken from the Little Museum.
    Prize as "Prize": TinCrown, Ring, Teapot, Bell, Elephant, Cat, Owl, Knight, Violin, Painting, Mask, Crown,
    MusicBox, Bottle, Weathercock, Train, Lantern, TownKey
}
words! {
    /// The backdrops.
    Scene as "StoryScene": Museum, Studio, Street, Mansion, Rooftop, Vault, Harbour, Ballroom, Station,
    Shop, Opera, Ship, Hotel
}
words! {
    /// Who or what can stand in a panel.
    Role as "StoryRole": You, Odile, Corvin, Plum, Duchess, Captain, Maestro, Prize, Decoy
}
words! {
    /// The faces that the cast can pull.
    Mood as "StoryMood": Calm, Glad, Sad, Sly, Angry, Shocked
}

impl Prize {
    /// One of the first twelve. Later ones are never drawn, since released seeds keep their prizes.
    pub(crate) fn by_lot(rng: &mut Rng) -> Self {
        Self::ALL[rng.below(12)]
    }
}

impl Story {
    /// Refuses what would not fit on a page.
    pub fn check(&self) -> Result<(), Fault> {
        if self.opening.len().max(self.ending.len()) > MOST_PANELS {
            return Err(Fault::new(msg!("jobs-too-many-panels", most = MOST_PANELS)));
        }
        self.opening.iter().chain(&self.ending).try_for_each(|panel| {
            if panel.cast.len() > MOST_ACTORS {
                return Err(Fault::new(msg!("jobs-too-many-figures", most = MOST_ACTORS)));
            }
            Self::check_words(&panel.text)
        })
    }

    /// Refuses a balloon or a caption that would not fit in a panel.
    pub fn check_words(text: &str) -> Result<(), Fault> {
        if text.chars().count() > MOST_CHARS {
            return Err(Fault::new(msg!("jobs-too-many-words", most = MOST_CHARS)));
        }
        Ok(())
    }
}
