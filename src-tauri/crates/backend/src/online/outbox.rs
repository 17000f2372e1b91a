//! Requests that wait for the server, and go in order. One whose answer is lost goes again, and the server
//! does it only once.

use std::collections::HashMap;

use caper_api::gallery::ItemReport;
use caper_messages::msg;
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    client::{Client, may_pass},
    gallery::Publication,
    membership::Membership,
};
use crate::{App, Failure, FailureCode, Result, app::Registry, storage::new_id};

const MOST_ENTRIES: u32 = 200;

pub(super) fn register(registry: &mut Registry) {
    registry.command("outbox.list", list);
    registry.waiting_command("outbox.send", send);
    registry.command("outbox.remove", |app, id: String| {
        Membership::required(app)?.write(app, |db| remove(db, &id))
    });
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub(super) enum Task {
    Publish(Publication),
    Like { item: String, is_liked: bool },
    Report { item: String, report: ItemReport },
}

impl Task {
    /// A task takes the place of an earlier one with the same subject.
    fn subject(&self) -> String {
        match self {
            Self::Publish(publication) => format!("publish {}", publication.digest()),
            Self::Like { item, .. } => format!("like {item}"),
            Self::Report { item, .. } => format!("report {item}"),
        }
    }

    /// Returns the id of the item that it made, if any.
    async fn send(self, app: &App, membership: &Membership) -> Result<Option<String>> {
        let client = Client::of(app, membership)?;
        let call = match self {
            Self::Publish(publication) => return publication.send(app, membership).await.map(Some),
            Self::Like { item, is_liked: true } => client.put(&["items", &item, "like"]),
            Self::Like { item, is_liked: false } => client.delete(&["items", &item, "like"]),
            Self::Report { item, report } => client.put(&["items", &item, "report"]).json(&report),
        };
        call.send().await.map(|_| None)
    }
}

/// What the player is still to be told of an entry. It stays until the page removes it.
#[derive(Serialize, Deserialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
enum OutboxOutcome {
    Published { item: String },
    Refused { failure: Failure },
}

#[derive(Serialize, TS)]
struct OutboxEntry {
    id: String,
    #[ts(type = "'publish' | 'like' | 'report'")]
    task: String,
    title: String,
    /// There is none while it waits.
    outcome: Option<OutboxOutcome>,
}

/// Returns the entry's id.
pub(super) fn add(app: &App, title: &str, task: &Task) -> Result<String> {
    let id = new_id();
    Membership::required(app)?.write(app, |db| {
        let sql = "REPLACE INTO online_outbox (id, subject, title, task) VALUES (?, ?, ?, ?)";
        db.execute(sql, params![id, task.subject(), title, serde_json::to_string(task)?])?;
        match db.query_row("SELECT count(*) FROM online_outbox", [], |row| row.get(0))? {
            0..=MOST_ENTRIES => Ok(()),
            _ => Err(Failure::too_large(msg!("online-too-many", what = "waiting", most = MOST_ENTRIES))),
        }
    })?;
    Ok(id)
}

/// Call it in the app's turn.
pub(super) async fn catch_up(app: &App, membership: &Membership) -> Result<()> {
    let mut fault = None;
    for entry in membership.read(app, entries)?.into_iter().filter(|entry| entry.outcome.is_none()) {
        let Some(task) = membership.read(app, |db| task_of(db, &entry.id))? else { continue };
        let outcome = match task.send(app, membership).await {
            Ok(item) => item.map(|item| OutboxOutcome::Published { item }),
            // A request that the server always trips over must not hold up the rest.
            Err(failure) if failure.code == FailureCode::Internal => {
                fault = Some(failure);
                continue;
            }
            Err(failure) if may_pass(&failure) => return Err(failure),
            Err(failure) => Some(OutboxOutcome::Refused { failure }),
        };
        membership.write(app, |db| {
            let Some(outcome) = outcome else { return remove(db, &entry.id) };
            let sql = "UPDATE online_outbox SET outcome = ? WHERE id = ?";
            Ok(db.execute(sql, [&serde_json::to_string(&outcome)?, &entry.id]).map(drop)?)
        })?;
    }
    fault.map_or(Ok(()), Err)
}

/// Whether each item is to be liked.
pub(super) fn waiting_likes(db: &Connection) -> Result<HashMap<String, bool>> {
    let mut select = db.prepare_cached(
        "SELECT task ->> 'item', task ->> 'is_liked' FROM online_outbox WHERE subject GLOB 'like *' AND outcome IS NULL",
    )?;
    Ok(select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
}

/// Sends what waits, without the rest of catching up.
async fn send(app: &App, (): ()) -> Result<()> {
    let _turn = app.take_turn().await;
    catch_up(app, &Membership::required(app)?).await
}

fn list(app: &App, (): ()) -> Result<Vec<OutboxEntry>> {
    Membership::in_use(app).map_or(Ok(Vec::new()), |membership| membership.read(app, entries))
}

fn entries(db: &Connection) -> Result<Vec<OutboxEntry>> {
    let mut select =
        db.prepare_cached("SELECT id, task ->> 'is', title, outcome FROM online_outbox ORDER BY rowid")?;
    let entry = |row: &rusqlite::Row| {
        let (id, task, title, outcome): (_, _, _, Option<String>) = row.try_into()?;
        Ok(OutboxEntry {
            id,
            task,
            title,
            outcome: outcome.as_deref().map(serde_json::from_str).transpose()?,
        })
    };
    select.query_and_then([], entry)?.collect()
}

fn task_of(db: &Connection, id: &str) -> Result<Option<Task>> {
    let task =
        db.query_row("SELECT task FROM online_outbox WHERE id = ?", [id], |row| row.get(0)).optional()?;
    Ok(task.map(serde_json::from_value).transpose()?)
}

fn remove(db: &Connection, id: &str) -> Result<()> {
    Ok(db.execute("DELETE FROM online_outbox WHERE id = ?", [id]).map(drop)?)
}
