//! Crews. The server holds all of them, so each command is a request or three.

use std::num::NonZeroU32;

use caper_api::crews::{
    Crew, CrewChange, CrewCode, CrewInvitation, CrewTables, IssuedCrewInvitation, NewCrew, NewCrewInvitation,
    NewLeader, ShelfEntry,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    client::{Call, Client},
    crew_news, gallery,
    link::{self, LinkTarget, ServerLink},
    membership::Membership,
};
use crate::{App, FailureCode, Result, app::Registry, storage};

pub(super) fn register(registry: &mut Registry) {
    registry.waiting_command("crews.list", list);
    registry.waiting_command("crews.found", found);
    registry.waiting_command("crews.join", join);
    registry.waiting_command("crews.wall", wall);
    registry.waiting_command("crews.change", change);
    registry.waiting_command("crews.leave", leave);
    registry.waiting_command("crews.disband", disband);
    registry.waiting_command("crews.remove", remove);
    registry.waiting_command("crews.handOver", hand_over);
    registry.waiting_command("crews.invitations", invitations);
    registry.waiting_command("crews.invite", invite);
    registry.waiting_command("crews.withdraw", withdraw);
    registry.waiting_command("crews.shelve", shelve);
    registry.waiting_command("crews.unshelve", unshelve);
}

/// A member, an invitation or an item.
#[derive(Deserialize, TS)]
struct InCrew {
    crew: String,
    id: String,
}

async fn list(app: &App, (): ()) -> Result<Vec<Crew>> {
    let crews: Vec<Crew> = Client::joined(app)?.get(&["crews"]).read().await?;
    crew_news::keep(app, |id| crews.iter().any(|crew| crew.id == id));
    Ok(crews)
}

async fn found(app: &App, name: String) -> Result<Crew> {
    Client::joined(app)?.post(&["crews"]).json(&NewCrew { name }).read().await
}

/// Takes a code or its link. The code of another server's link is never sent to this one.
async fn join(app: &App, typed: String) -> Result<Crew> {
    let code = if ServerLink::find(&typed).is_some() { link::follow(app, typed)?.value } else { typed };
    Client::joined(app)?.post(&["me", "crews"]).json(&CrewCode { code }).read().await
}

#[derive(Deserialize, TS)]
struct CrewOnDay {
    crew: String,
    /// The device's date, as 2026-12-25.
    day: String,
}

/// All that a crew's screen shows.
#[derive(Serialize, TS)]
struct CrewWall {
    crew: Crew,
    tables: CrewTables,
    shelf: Vec<ShelfEntry>,
}

async fn wall(app: &App, CrewOnDay { crew, day }: CrewOnDay) -> Result<CrewWall> {
    let membership = Membership::required(app)?;
    let client = Client::of(app, &membership)?;
    crew_news::keep(app, |id| id != crew);
    let shelf: Vec<ShelfEntry> = client.get(&["crews", &crew, "shelf"]).read().await?;
    let items = gallery::ready_to_show(app, &membership, shelf.iter().map(|it| it.item.clone()).collect())?;
    let wall = CrewWall {
        crew: client.get(&["crews", &crew]).read().await?,
        tables: client.get(&["crews", &crew, "tables"]).query("day", Some(&day)).read().await?,
        shelf: shelf.into_iter().zip(items).map(|(entry, item)| ShelfEntry { item, ..entry }).collect(),
    };
    crew_news::note(app, &membership.player.id, &wall.crew, day, &wall.tables, &wall.shelf);
    Ok(wall)
}

#[derive(Deserialize, TS)]
struct ChangeCrew {
    crew: String,
    change: CrewChange,
}

async fn change(app: &App, ChangeCrew { crew, change }: ChangeCrew) -> Result<()> {
    Client::joined(app)?.put(&["crews", &crew]).json(&change).send().await.map(drop)
}

async fn leave(app: &App, crew: String) -> Result<()> {
    let membership = Membership::required(app)?;
    crew_news::keep(app, |id| id != crew);
    part(Client::of(app, &membership)?.delete(&["crews", &crew, "members", &membership.player.id])).await
}

async fn disband(app: &App, crew: String) -> Result<()> {
    crew_news::keep(app, |id| id != crew);
    part(Client::joined(app)?.delete(&["crews", &crew])).await
}

/// After a lost answer, the second try finds the player already out of the crew, as they wished.
async fn part(call: Call<'_>) -> Result<()> {
    match call.send().await {
        Err(failure) if failure.code != FailureCode::NotFound => Err(failure),
        _ => Ok(()),
    }
}

async fn remove(app: &App, InCrew { crew, id }: InCrew) -> Result<()> {
    Client::joined(app)?.delete(&["crews", &crew, "members", &id]).send().await.map(drop)
}

async fn hand_over(app: &App, InCrew { crew, id }: InCrew) -> Result<()> {
    Client::joined(app)?
        .put(&["crews", &crew, "leader"])
        .json(&NewLeader { player: id })
        .send()
        .await
        .map(drop)
}

async fn invitations(app: &App, crew: String) -> Result<Vec<CrewInvitation>> {
    Client::joined(app)?.get(&["crews", &crew, "invitations"]).read().await
}

#[derive(Deserialize, TS)]
struct InviteToCrew {
    crew: String,
    /// An invitation that is to get a new code.
    id: Option<String>,
    seats: NonZeroU32,
}

/// An invitation in each form that it travels in.
#[derive(Serialize, TS)]
struct CrewTicket {
    code: String,
    link: String,
    invitation: CrewInvitation,
}

async fn invite(app: &App, InviteToCrew { crew, id, seats }: InviteToCrew) -> Result<CrewTicket> {
    let (membership, id) = (Membership::required(app)?, id.unwrap_or_else(storage::new_id));
    let call = Client::of(app, &membership)?.put(&["crews", &crew, "invitations", &id]);
    let IssuedCrewInvitation { code, invitation } =
        call.json(&NewCrewInvitation { seats: Some(seats) }).read().await?;
    Ok(CrewTicket {
        link: ServerLink::new(&membership, LinkTarget::Crew, &code).to_string(),
        code,
        invitation,
    })
}

async fn withdraw(app: &App, InCrew { crew, id }: InCrew) -> Result<()> {
    Client::joined(app)?.delete(&["crews", &crew, "invitations", &id]).send().await.map(drop)
}

async fn shelve(app: &App, InCrew { crew, id }: InCrew) -> Result<()> {
    Client::joined(app)?.put(&["crews", &crew, "shelf", &id]).send().await.map(drop)
}

async fn unshelve(app: &App, InCrew { crew, id }: InCrew) -> Result<()> {
    Client::joined(app)?.delete(&["crews", &crew, "shelf", &id]).send().await.map(drop)
}
