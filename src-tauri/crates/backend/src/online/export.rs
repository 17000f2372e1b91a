//! Saves all that the server holds on the player, as one file.

use caper_api::players::ExportPage;
use caper_messages::msg;
use serde_json::Value;

use super::client::Client;
use crate::{App, Failure, Result, app::Registry};

/// These end an export that a server would never end. Both are far past its usual quota.
const MOST_BYTES: usize = 512 << 20;
const MOST_PAGES: usize = 2_000;

pub(super) fn register(registry: &mut Registry) {
    registry.waiting_command("online.export", export);
}

/// Replies false if the player cancelled.
async fn export(app: &App, (): ()) -> Result<bool> {
    let (client, mut all, mut from, mut bytes) = (Client::joined(app)?, Value::Null, None, 0);
    for _ in 0..MOST_PAGES {
        let answer = client.get(&["me", "export"]).query("from", from).send().await?;
        bytes += answer.body.len();
        if bytes > MOST_BYTES {
            break;
        }
        let ExportPage { data, next } = answer.parse()?;
        append(&mut all, data);
        if next.is_none() {
            return Ok(app
                .host
                .save_file("caper-account.json", &mut serde_json::to_vec(&all)?.as_slice())?);
        }
        from = next;
    }
    Err(Failure::too_large(msg!("online-answer-too-large")))
}

fn append(all: &mut Value, page: Value) {
    match (all, page) {
        (Value::Object(all), Value::Object(page)) => {
            for (name, value) in page {
                append(all.entry(name).or_insert(Value::Null), value);
            }
        }
        (Value::Array(all), Value::Array(page)) => all.extend(page),
        (all, page) => *all = page,
    }
}
