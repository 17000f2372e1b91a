//! Looking through the gallery, and answering what is there.

use caper_api::{
    gallery::{BlockedPlayers, ItemCard, ItemPage, ItemQuery, ItemReport},
    players::PlayerCard,
};
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use super::ready_to_show;
use crate::{
    App, Result,
    online::{
        client::Client,
        membership::Membership,
        outbox::{self, Task},
    },
};

pub async fn list(app: &App, query: ItemQuery) -> Result<ItemPage> {
    let membership = Membership::required(app)?;
    let mut call = Client::of(app, &membership)?.get(&["items"]);
    for (name, value) in serde_json::to_value(query)?.as_object().into_iter().flatten() {
        call = match value {
            Value::Number(number) => call.query(name, Some(number)),
            text => call.query(name, text.as_str()),
        };
    }
    let ItemPage { items, next } = call.read().await?;
    Ok(ItemPage { items: ready_to_show(app, &membership, items)?, next })
}

pub async fn card(app: &App, id: String) -> Result<ItemCard> {
    let membership = Membership::required(app)?;
    let card = Client::of(app, &membership)?.get(&["items", &id, "card"]).read().await?;
    Ok(ready_to_show(app, &membership, vec![card])?.remove(0))
}

pub fn link(app: &App, id: String) -> Result<String> {
    Ok(format!("{}i/{id}", Membership::required(app)?.server))
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LikeItem {
    id: String,
    title: String,
    is_liked: bool,
}

pub fn like(app: &App, LikeItem { id, title, is_liked }: LikeItem) -> Result<()> {
    outbox::add(app, &title, &Task::Like { item: id, is_liked }).map(drop)
}

#[derive(Deserialize, TS)]
pub struct ReportItem {
    id: String,
    title: String,
    report: ItemReport,
}

pub fn report(app: &App, ReportItem { id, title, report }: ReportItem) -> Result<()> {
    outbox::add(app, &title, &Task::Report { item: id, report }).map(drop)
}

pub async fn blocked(app: &App, (): ()) -> Result<Vec<PlayerCard>> {
    Ok(Client::joined(app)?.get(&["me", "blocks"]).read::<BlockedPlayers>().await?.players)
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BlockPlayer {
    player: String,
    is_blocked: bool,
}

pub async fn block(app: &App, BlockPlayer { player, is_blocked }: BlockPlayer) -> Result<()> {
    let method = if is_blocked { "PUT" } else { "DELETE" };
    Client::joined(app)?.call(method, &["me", "blocks", &player]).send().await.map(drop)
}
