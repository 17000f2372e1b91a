//! Putting the player's work in the gallery, with the wins that list it.

use caper_api::gallery::{ItemCard, ItemListing};
use caper_formats::{AnyLevel, Document, Format, digest, export, job::JobFile};
use caper_messages::msg;
use caper_rules::jobs::Change;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::taking::{self, Editor};
use crate::{
    App, Failure, Result,
    files::{self, Ticket},
    online::{
        boards,
        client::Client,
        membership::Membership,
        outbox::{self, Task},
    },
    player,
    work::remixes::RemixedItem,
};

/// What publishing a document would mean.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PublishOffer {
    /// Whether the account's alias has won all that it must, for the document to be listed.
    is_won: bool,
    original: Option<RemixedItem>,
}

pub fn offer(app: &App, ticket: Ticket) -> Result<PublishOffer> {
    let (membership, document) = (Membership::required(app)?, files::held(app, ticket)?);
    let document = document.as_ref();
    taking::check_kind(document)?;
    let mut remixes =
        app.registry.all().filter_map(|Editor { find_remix, .. }| find_remix(app, document).transpose());
    let work =
        remixes.next().transpose()?.or(document.downcast::<AnyLevel>().map(|level| level.digest.clone()));
    app.store.read(|db| {
        Ok(PublishOffer {
            is_won: won_levels(db, &membership.alias, document)?.is_some(),
            original: work.map(|work| RemixedItem::of(db, &work)).transpose()?.flatten(),
        })
    })
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PublishItem {
    ticket: Ticket,
    is_listed: bool,
    /// An item's id.
    remix_of: Option<String>,
}

/// An upload, as it waits in the outbox.
#[derive(Serialize, Deserialize)]
pub struct Publication {
    file: String,
    is_listed: bool,
    remix_of: Option<String>,
    /// The digests of the levels whose wins go after it.
    won: Vec<String>,
}

/// Returns the id of its entry in the outbox.
pub fn publish(app: &App, PublishItem { ticket, is_listed, remix_of }: PublishItem) -> Result<String> {
    let (membership, document) = (Membership::required(app)?, files::held(app, ticket)?);
    let document = document.as_ref();
    taking::check_kind(document)?;
    if app.store.read(player::current_id)? != membership.alias {
        return Err(Failure::invalid(msg!("online-other-alias", name = membership.player.name)));
    }
    let won = app.store.read(|db| won_levels(db, &membership.alias, document))?;
    if is_listed && won.is_none() {
        return Err(Failure::invalid(msg!("online-win-first")));
    }
    let job = document.downcast().map(without_challenger);
    let file = export(job.as_ref().map_or(document, |job| job), Format::Json)?;
    let file = String::from_utf8_lossy(&file).into_owned();
    let publication = Publication { file, is_listed, remix_of, won: won.unwrap_or_default() };
    outbox::add(app, &document.title(), &Task::Publish(publication))
}

impl Publication {
    pub fn digest(&self) -> String {
        digest(&[&self.file])
    }

    /// Returns the item's id.
    pub async fn send(self, app: &App, membership: &Membership) -> Result<String> {
        let upload = Client::of(app, membership)?.post(&["items"]).body(self.file);
        let upload = upload.query("unlisted", Some(!self.is_listed)).query("remixOf", self.remix_of);
        let card: ItemCard = upload.read().await?;
        for level in &self.won {
            // A win that was sent before may have gone with an item that was taken down.
            let sql = "DELETE FROM online_runs WHERE run IN (SELECT id FROM runs WHERE level = ?)";
            membership.write(app, |db| Ok(db.execute(sql, [level])?))?;
            if let Some(refusal) = boards::send_published(app, membership, level).await? {
                return Err(refusal);
            }
        }
        // Since it was queued, the account may have come to appear as an alias that has not won it.
        if card.listing == ItemListing::AwaitsWin {
            let now: ItemCard = Client::of(app, membership)?.get(&["items", &card.id, "card"]).read().await?;
            if now.listing == ItemListing::AwaitsWin {
                return Err(Failure::invalid(msg!("online-win-first")));
            }
        }
        Ok(card.id)
    }
}

pub async fn take_down(app: &App, id: String) -> Result<()> {
    let (_turn, membership) = (app.take_turn().await, Membership::required(app)?);
    // An upload whose answer was lost would otherwise bring the item back.
    outbox::catch_up(app, &membership).await?;
    Client::of(app, &membership)?.delete(&["items", &id]).send().await.map(drop)
}

/// The levels on which `alias` has won each stage of a document with no tools, unless one is still to win.
fn won_levels(db: &Connection, alias: &str, document: &dyn Document) -> Result<Option<Vec<String>>> {
    let mut won = Vec::new();
    if let Some(level) = document.downcast::<AnyLevel>() {
        won.push(won_as(db, alias, level, |_| false)?);
    }
    for route in document.downcast::<JobFile>().into_iter().flat_map(|job| job.plan.routes()) {
        for (index, stage) in route.stages.iter().enumerate() {
            won.push(won_as(db, alias, &stage.level, |changes| index > 0 && route.can_hand(index, changes))?);
        }
    }
    Ok(won.iter().all(|levels| !levels.is_empty()).then(|| won.concat()))
}

/// The digests of `level`, and of what jobs made of it with changes that `count`, that `alias` has won.
fn won_as(
    db: &Connection,
    alias: &str,
    level: &AnyLevel,
    count: impl Fn(&[Change]) -> bool,
) -> Result<Vec<String>> {
    let mut select = db.prepare_cached(
        "SELECT DISTINCT level, coalesce(changes, '[]') FROM runs
         WHERE (level = ?1 OR base_level = ?1) AND +profile = ?2",
    )?;
    let mut won = Vec::new();
    for row in select.query_map([&level.digest, alias], |row| <(String, Value)>::try_from(row))? {
        let (met, changes) = row?;
        if met == level.digest || serde_json::from_value(changes).is_ok_and(|it: Vec<_>| count(&it)) {
            won.push(met);
        }
    }
    Ok(won)
}

/// A challenge also holds its sender's face and answers, which stay here.
fn without_challenger(JobFile { plan, .. }: &JobFile) -> JobFile {
    JobFile { plan: plan.clone(), challenger: None }
}
