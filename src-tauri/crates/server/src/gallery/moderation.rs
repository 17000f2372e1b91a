//! Players' reports, and what the host does about them.

use axum::{
    extract::{Path, State},
    http::StatusCode,
};
use caper_api::{gallery::ItemReport, players::PlayerCard};
use caper_messages::words;
use utoipa_axum::routes;

use super::{
    cards::{self, IS_SHOWN},
    names::name_of,
};
use crate::{
    Refusal, Result,
    access::Caller,
    database::{Columns, Connection, FromRow},
    json::Json,
    players,
    routes::Routes,
    server::Shared,
};

const MOST_NOTE_CHARS: usize = 500;
/// How many reports the host is shown at once.
const MOST_SHOWN: u32 = 200;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(report_item))
}

/// Tells the host about an item. A player's first report on it stands.
#[utoipa::path(put, path = "/v1/items/{id}/report", security(("token" = [])), responses((status = NO_CONTENT)))]
async fn report_item(
    State(server): Shared,
    caller: Caller,
    Path(id): Path<String>,
    Json(ItemReport { reason, note }): Json<ItemReport>,
) -> Result<StatusCode> {
    let note = note.unwrap_or_default();
    Refusal::check_length(&note, MOST_NOTE_CHARS)?;
    // The host reads it in a terminal, so it keeps no control characters.
    let note: String = words(&note).collect();
    let write = server.database.write(|db| {
        cards::author_of(db, &id)?;
        db.execute(
            "INSERT INTO reports (player, item, reason, note, created_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT DO NOTHING",
            &[&caller.player, &id, &name_of(reason), &note, &server.now()],
        )
    });
    write.await.map(|_| StatusCode::NO_CONTENT)
}

/// A report that the host has not answered.
pub struct Report {
    pub item: String,
    pub title: String,
    pub author: PlayerCard,
    /// A player's id.
    pub reporter: String,
    pub reason: String,
    pub note: String,
}

impl FromRow for Report {
    fn from_row(row: &mut Columns) -> Result<Self> {
        let (item, title, author, reporter, reason, note) = FromRow::from_row(row)?;
        Ok(Self { item, title, author, reporter, reason, note })
    }
}

/// The oldest open reports.
pub fn reports(db: &mut Connection) -> Result<Vec<Report>> {
    let author = players::CARD;
    let sql = format!(
        "SELECT item, title, {author}, player, reason, note
         FROM reports JOIN items ON items.id = item JOIN players ON players.id = author
         WHERE is_open AND {IS_SHOWN} ORDER BY reports.created_at LIMIT {MOST_SHOWN}"
    );
    db.all(&sql, &[])
}

/// Takes an item off every route, closes its reports, and returns its title.
pub fn hide(db: &mut Connection, id: &str) -> Result<String> {
    set_hidden(db, id, true)
}

/// The reverse of [`hide`]. It also closes the reports, so it is the way to let an item stand.
pub fn unhide(db: &mut Connection, id: &str) -> Result<String> {
    set_hidden(db, id, false)
}

fn set_hidden(db: &mut Connection, id: &str, is_hidden: bool) -> Result<String> {
    let title =
        db.optional("UPDATE items SET is_hidden = $2 WHERE id = $1 RETURNING title", &[&id, &is_hidden])?;
    db.execute("UPDATE reports SET is_open = FALSE WHERE item = $1", &[&id])?;
    title.ok_or_else(|| Refusal::no_such("item"))
}
