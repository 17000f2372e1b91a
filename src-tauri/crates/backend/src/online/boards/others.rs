//! Other players' runs and sculptures. They are held by ticket, so no record or list of levels gains them.

use caper_api::boards::SculpturePage;
use caper_formats::{Document, Importer, RunFile, design::DesignFile};
use caper_messages::msg;
use serde::Deserialize;
use ts_rs::TS;

use crate::{
    App, Failure, FailureCode, Result,
    files::{self, PendingDocument},
    online::{client::Client, membership::Membership},
    play, player,
};

#[derive(Deserialize, TS)]
pub struct WhichSculptures {
    level: String,
    /// The `next` of the page before.
    #[ts(optional)]
    after: Option<String>,
}

#[derive(Deserialize, TS)]
pub struct WhoseRun {
    level: String,
    player: String,
}

/// Sends the level's waiting wins first, since the server shows them only to a winner.
pub async fn sculptures(
    app: &App,
    WhichSculptures { level, after }: WhichSculptures,
) -> Result<SculpturePage> {
    let membership = as_own_alias(app)?;
    super::sending::send_again(app, &membership, &level).await?;
    Client::of(app, &membership)?.get(&["levels", &level, "sculptures"]).query("after", after).read().await
}

/// The run that stands for a player.
pub async fn run(app: &App, whose: WhoseRun) -> Result<PendingDocument> {
    Ok(files::hold(app, fetch(app, "runs", whose).await?))
}

/// A run that puts up the whole sculpture at once.
pub async fn sculpture(app: &App, whose: WhoseRun) -> Result<PendingDocument> {
    let file = fetch(app, "sculptures", whose).await?;
    let run = file.level.rules().run_from(&file.level, &design_of(&file)?)?;
    Ok(files::hold(app, RunFile { run, ..file }))
}

/// The sculpture as a design, to keep and change.
pub async fn copy_sculpture(app: &App, whose: WhoseRun) -> Result<PendingDocument> {
    Ok(files::hold(app, design_of(&fetch(app, "sculptures", whose).await?)?))
}

fn design_of(file: &RunFile) -> Result<DesignFile> {
    Ok(DesignFile::new(&file.title(), play::build_of(file)?))
}

/// Whatever the server says, only a run that wins this very level is taken.
async fn fetch(app: &App, kind: &str, WhoseRun { level, player }: WhoseRun) -> Result<RunFile> {
    let answer = Client::of(app, &as_own_alias(app)?)?.get(&["levels", &level, kind, &player]).send().await?;
    let document = Importer::default().read("", &answer.body)?.document;
    let file = document.downcast::<RunFile>().filter(|file| file.level.digest == level);
    let file = file.ok_or_else(|| Failure::gone(msg!("online-no-such", what = "run")))?;
    file.verify()?;
    Ok(file.clone())
}

/// The account's win opens a level's answers to its own alias, and to no other on the device.
fn as_own_alias(app: &App) -> Result<Membership> {
    let membership = Membership::required(app)?;
    if app.store.read(player::current_id)? != membership.alias {
        let name = membership.player.name;
        return Err(Failure::new(FailureCode::Forbidden, msg!("online-other-alias", name)));
    }
    Ok(membership)
}
