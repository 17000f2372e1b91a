//! The editors of the Safe, the Pickpocket and the Bomb, which differ only in their rules.

use std::time::Duration;

use caper_formats::{AnyLevel, LevelRef, Playable};
use caper_rules::{
    bomb::Bomb,
    editor::{self, Appraisal, Editable, Editor},
    game::{Rules, Stop},
    pickpocket::Pickpocket,
    safe::Safe,
    shadow::Progress,
};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    App, Result,
    app::{Json, Registry, Search},
    blueprints::{self, Drafted, Saved},
    files::{Kept, PendingDocument, Subject},
    online, play,
    work::remixes,
};

pub(super) fn register(registry: &mut Registry) {
    macro_rules! editor {
        ($game:ty, $name:literal) => {
            blueprints::register_editor::<Editor<$game>>(registry, $name);
            registry.waiting_command(concat!($name, ".create"), create::<$game>);
            registry.waiting_command(concat!($name, ".check"), check::<$game>);
            registry.command(concat!($name, ".try"), try_out::<$game>);
            registry.command(concat!($name, ".publish"), publish::<$game>);
            registry.command(concat!($name, ".share"), share::<$game>);
            registry.search::<Appraise<$game>>();
            registry.add(remixer::<$game>());
        };
    }
    editor!(Safe, "safeEditor");
    editor!(Pickpocket, "pickpocketEditor");
    editor!(Bomb, "bombEditor");
}

impl<G: Editable + Playable> Drafted for Editor<G> {
    const SUBJECT: Subject = Subject::Game(G::ID);

    fn draft(&self) -> G::Level {
        self.level().clone()
    }

    fn preview(draft: &G::Level) -> Result<Json> {
        Json::of(&G::preview(draft))
    }
}

#[derive(Deserialize, TS)]
struct NewLevelDraft {
    name: String,
    /// The level to copy.
    from: LevelRef,
}

/// Returns the new draft's id.
async fn create<G: Editable + Playable>(
    app: &App,
    NewLevelDraft { name, from }: NewLevelDraft,
) -> Result<String> {
    let from = play::resolve(app, G::ID, &from).await?;
    app.store.write(|db| {
        let id = insert_copy::<G>(db, &name, &from, app.now())?;
        remixes::pass_on(db, &from.digest, &id).map(|()| id)
    })
}

fn remixer<G: Editable + Playable>() -> online::Editor {
    online::Editor {
        copy: |db, document, now| {
            let level = document.downcast::<AnyLevel>().filter(|level| level.game() == G::ID);
            let id = level.map(|level| insert_copy::<G>(db, &level.title, level, now)).transpose()?;
            Ok(id.map(|id| Kept::Blueprint { subject: Editor::<G>::SUBJECT, id }))
        },
        find_remix: |_, _| Ok(None),
    }
}

fn insert_copy<G: Editable + Playable>(
    db: &Connection,
    name: &str,
    level: &AnyLevel,
    now: i64,
) -> Result<String> {
    blueprints::insert::<Editor<G>>(db, name, Editor::<G>::start(&level.typed::<G>()?)?.level(), now)
}

/// There is no answer if a newer check has stopped it.
async fn check<G: Editable + Playable>(app: &App, id: String) -> Result<Option<Appraisal>> {
    blueprints::check(app, Appraise::<G>(blueprints::load::<Editor<G>>(app, &id)?.draft)).await
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Appraise<G: Editable>(G::Level);

impl<G: Editable> Search for Appraise<G> {
    type Found = Appraisal;
    const TIME: Duration = Duration::from_secs(10);

    fn run(self, stop: Stop, _: Progress) -> Result<Appraisal> {
        Ok(editor::appraise::<G>(&self.0, stop))
    }
}

fn try_out<G: Editable + Playable>(app: &App, id: String) -> Result<LevelRef> {
    blueprints::try_level(app, &id, finished::<G>(app, &id)?)
}

fn publish<G: Editable + Playable>(app: &App, id: String) -> Result<LevelRef> {
    blueprints::list_level(app, &id, finished::<G>(app, &id)?)
}

fn share<G: Editable + Playable>(app: &App, id: String) -> Result<PendingDocument> {
    blueprints::share_level(app, &id, finished::<G>(app, &id)?)
}

/// The draft as a level, unless it breaks a rule.
fn finished<G: Editable + Playable>(app: &App, id: &str) -> Result<AnyLevel> {
    let Saved { name, draft } = blueprints::load::<Editor<G>>(app, id)?;
    G::check_rules(&draft)?;
    AnyLevel::new::<G>(&name, &draft)
}
