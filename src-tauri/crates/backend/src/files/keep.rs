//! Storing a document, which is the job of whichever part of the app owns its kind.

use caper_formats::{Document, LevelRef};
use caper_rules::game::GameId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Ticket, held};
use crate::{App, Result, app::Registry};

/// What was stored or brought back, so that the page can go there.
#[derive(Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub(crate) enum Kept {
    Level {
        game: GameId,
        level: LevelRef,
        /// The run that came with it.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        run: Option<String>,
    },
    Item {
        kind: ItemKind,
        id: String,
    },
    Blueprint {
        subject: Subject,
        id: String,
    },
}

/// What an editor makes: a job, or a level of a game.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "EditorSubject")]
pub(crate) enum Subject {
    Job,
    #[serde(untagged)]
    Game(GameId),
}

#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ItemKind {
    Alias,
    Backup,
    Design,
    Job,
    /// A link to a server, whose id is its address.
    Link,
    /// The note of a bomb for two, whose id is its code.
    Note,
}

impl Kept {
    pub fn level(game: GameId, level: LevelRef) -> Self {
        Self::Level { game, level, run: None }
    }

    /// A level has none.
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Level { .. } => None,
            Self::Item { id, .. } | Self::Blueprint { id, .. } => Some(id),
        }
    }
}

/// Gives `None` for a document of another kind.
type KeepHandler = Box<dyn Fn(&App, &dyn Document) -> Option<Result<Kept>> + Send + Sync>;

/// Says how a kind of document is stored. Keeping the same one twice must make no duplicate.
pub(crate) fn on_keep<D: Document>(registry: &mut Registry, keep: fn(&App, &D) -> Result<Kept>) {
    let handler: KeepHandler = Box::new(move |app, document| Some(keep(app, document.downcast()?)));
    registry.add(handler);
}

pub(super) fn keep(app: &App, ticket: Ticket) -> Result<Kept> {
    let document = held(app, ticket)?;
    let kept = app.registry.all::<KeepHandler>().find_map(|keep| keep(app, document.as_ref()));
    kept.expect("every kind of document has an owner")
}
