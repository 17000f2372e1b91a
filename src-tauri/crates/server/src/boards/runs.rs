//! Takes a run, and plays it to score it.

use axum::extract::{Query, State};
use caper_api::boards::Scored;
use caper_formats::{Claim, Verified, WorkBudget, clean_title, envelope::Head, games};
use caper_messages::{FailureCode, msg};
use jiff::civil::Date;
use serde::Deserialize;
use utoipa::IntoParams;

use super::standing::Entry;
use crate::{
    Refusal, Result, Server,
    access::Caller,
    json::Json,
    levels::{self, Known},
    openapi::CaperFile,
    server::Shared,
    upload::Upload,
};

/// A run within both of these is read and played in a few milliseconds, or some tens on the largest heist.
const QUICK_BYTES: usize = 128 * 1024;
const QUICK_STEPS: u64 = 100_000;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Origin {
    /// The day of the daily job that the level is from. Only a job older than 120 days needs it.
    #[param(format = Date)]
    day: Option<String>,
}

/// Plays a winning run of a shipped, daily or uploaded level, and puts it on the level's board.
#[utoipa::path(
    post, path = "/v1/runs", params(Origin), request_body = CaperFile, security(("token" = [])),
    responses((status = OK, body = Scored))
)]
pub async fn send_run(
    State(server): Shared,
    Caller { player, .. }: Caller,
    Query(Origin { day }): Query<Origin>,
    Upload(file): Upload,
) -> Result<Json<Scored>> {
    let day = day.as_deref().map(str::parse::<Date>).transpose().map_err(Refusal::malformed)?;
    let (text, is_small) = (caper_drawing::decode(&file), file.len() <= QUICK_BYTES);
    let claim = if is_small {
        server.workers.quick(&player, || read(&text)).await?
    } else {
        server.workers.costly(&player, || read(&text)).await?
    };
    let known = levels::find(&server, &player, &claim, day).await?;
    let win = verify(&server, &player, &known, &claim, is_small).await?;
    let entry = Entry { player: &player, known: &known, win: &win, now: server.now() };
    server.database.write(|db| entry.store(db, &server.config.limits)).await?;
    let Verified { score, millis, is_assisted, .. } = win;
    let (stars, measure) = (score.stars.count(), score.measure);
    Ok(Json(Scored { level: claim.digest, stars, measure, millis, is_assisted }))
}

fn read(json: &str) -> Result<Claim<'_>> {
    let head: Head = serde_json::from_str(json)?;
    let kind = head.checked_kind()?;
    let game = kind.strip_suffix("-run").and_then(|game| game.parse().ok());
    let wrong = || Refusal::invalid(msg!("online-wrong-kind", wanted = "run", kind = clean_title(kind)));
    Ok(games::find(game.ok_or_else(wrong)?).read_claim(json)?)
}

/// A budget refuses a run before playing any of it, so trying the small one first wastes nothing.
async fn verify(
    server: &Server,
    player: &str,
    known: &Known,
    claim: &Claim<'_>,
    is_small: bool,
) -> Result<Verified> {
    let within = |steps| move || Ok(known.judge.verify(claim, WorkBudget::steps(steps))?);
    let most = server.config.limits.replay_steps;
    if is_small {
        match server.workers.quick(player, within(most.min(QUICK_STEPS))).await {
            Err(refusal) if refusal.code() == FailureCode::TooLarge && most > QUICK_STEPS => {}
            outcome => return outcome,
        }
    }
    server.workers.costly(player, within(most)).await
}
