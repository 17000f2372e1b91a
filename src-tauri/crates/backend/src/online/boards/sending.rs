//! Sends the account's wins. A run holds its level, so it goes only where the server has that already.

use caper_api::boards::{MOST_ASKED, Scored, StoredLevels};
use caper_formats::{AnyLevel, Format, export};

use super::wins::{self, Fate, Origin};
use crate::{
    App, Failure, FailureCode, Result,
    online::{client::Client, membership::Membership},
    play,
};

/// Deals with each win that has not been dealt with.
pub async fn catch_up(app: &App, membership: &Membership) -> Result<()> {
    let waiting = membership.read(app, |db| wins::waiting_levels(db, &membership.alias))?;
    let sender = Sender::new(app, membership)?;
    let mut fault = None;
    for digests in waiting.chunks(MOST_ASKED) {
        fault = keep_fault(sender.send_levels(digests).await.map(drop))?.or(fault);
    }
    fault.map_or(Ok(()), Err)
}

/// A win that the server always trips over goes on waiting, and must not hold up the rest.
fn keep_fault(outcome: Result<()>) -> Result<Option<Failure>> {
    match outcome {
        Err(failure) if failure.code == FailureCode::Internal => Ok(Some(failure)),
        outcome => outcome.map(|()| None),
    }
}

/// Also tries the wins that were passed over, as before their level was published. Returns any refusal.
pub async fn send_again(app: &App, membership: &Membership, level: &str) -> Result<Option<Failure>> {
    Sender::new(app, membership)?.send_levels(&[level.to_owned()]).await
}

/// As [`send_again`], for a level that has just been published. Only now do the wins of a job's trial go too.
pub async fn send_published(app: &App, membership: &Membership, level: &str) -> Result<Option<Failure>> {
    let sender = Sender { with_trials: true, ..Sender::new(app, membership)? };
    sender.send_levels(&[level.to_owned()]).await
}

struct Sender<'a> {
    app: &'a App,
    membership: &'a Membership,
    client: Client<'a>,
    with_trials: bool,
}

/// A level that the account has won.
struct Won {
    level: AnyLevel,
    origin: Origin,
    /// As they were before any request, so that a win which comes meanwhile still waits afterwards.
    runs: Vec<String>,
}

impl<'a> Sender<'a> {
    fn new(app: &'a App, membership: &'a Membership) -> Result<Self> {
        Ok(Self { app, membership, client: Client::of(app, membership)?, with_trials: false })
    }

    async fn send_levels(&self, digests: &[String]) -> Result<Option<Failure>> {
        let levels = digests.iter().filter_map(|digest| self.won(digest).transpose());
        let levels: Vec<_> = levels.collect::<Result<_>>()?;
        let (stored, mut refusal, mut fault) = (self.stored_on_server(&levels).await?, None, None);
        for won in &levels {
            let sending = async {
                if !matches!(won.origin, Origin::Other) || stored.contains(&won.level.digest) {
                    for order in wins::orders(&won.level) {
                        refusal = self.send_first(won, order).await?.or(refusal.take());
                    }
                }
                self.settle(&won.runs, Fate::Passed)
            };
            fault = keep_fault(sending.await)?.or(fault);
        }
        fault.map_or(Ok(refusal), Err)
    }

    fn won(&self, digest: &str) -> Result<Option<Won>> {
        self.app.store.read(|db| {
            let runs = wins::on_level(db, &self.membership.alias, digest)?;
            if runs.is_empty() {
                return Ok(None);
            }
            let level = play::load_level(db, digest)?;
            Ok(Some(Won { origin: wins::origin(db, &level)?, level, runs }))
        })
    }

    /// Asks by their digests alone after those that may be private.
    async fn stored_on_server(&self, levels: &[Won]) -> Result<Vec<String>> {
        let others = levels.iter().filter(|won| matches!(won.origin, Origin::Other));
        let asked = Vec::from_iter(others.map(|won| won.level.digest.as_str())).join(",");
        if asked.is_empty() {
            return Ok(Vec::new());
        }
        Ok(self.client.get(&["levels"]).query("digests", Some(asked)).read::<StoredLevels>().await?.digests)
    }

    /// Sends the first win in `order` that is valid. Returns the refusal, if none is taken.
    async fn send_first(&self, won: &Won, order: &str) -> Result<Option<Failure>> {
        let first = |db: &_| {
            wins::unsent_first(db, &self.membership.alias, &won.level.digest, order, self.with_trials)
        };
        let mut refusal = None;
        while let Some(run) = self.membership.read(self.app, first)? {
            let Err(failure) = self.send(&run, &won.origin).await else {
                return self.settle(&[run], Fate::Sent).map(|()| None);
            };
            match failure.code {
                FailureCode::Invalid => self.settle(&[run], Fate::Invalid)?,
                FailureCode::NotFound | FailureCode::TooLarge | FailureCode::TooNew => {
                    return Ok(Some(failure));
                }
                _ => return Err(failure),
            }
            refusal = Some(failure);
        }
        Ok(refusal)
    }

    async fn send(&self, run: &str, origin: &Origin) -> Result<Scored> {
        let file = export(&self.app.store.read(|db| play::load_run(db, run))?, Format::Json)?;
        let day = if let Origin::Daily(day) = origin { Some(day) } else { None };
        let json = String::from_utf8_lossy(&file).into_owned();
        self.client.post(&["runs"]).query("day", day).body(json).read().await
    }

    fn settle(&self, runs: &[String], fate: Fate) -> Result<()> {
        self.membership.write(self.app, |db| runs.iter().try_for_each(|run| wins::settle(db, run, fate)))
    }
}
