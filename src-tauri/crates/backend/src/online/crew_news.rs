//! The town's talk of crews. It makes no request: it is what their walls said when the player last looked.

use std::collections::BTreeMap;

use caper_api::crews::{Crew, CrewTables, ShelfEntry};
use parking_lot::Mutex;

use super::membership::Membership;
use crate::{
    App, Result, player,
    talk::{Listener, Rumour, Talk, TalkLead},
};

/// By crew.
#[derive(Default)]
struct Heard(Mutex<BTreeMap<String, News>>);

struct News {
    /// The account that heard it.
    player: String,
    crew_name: String,
    /// The day of the table, as 2026-12-25.
    day: String,
    table: Option<Rumour>,
    has_unwon_level: bool,
}

pub(super) fn note(app: &App, me: &str, crew: &Crew, day: String, tables: &CrewTables, shelf: &[ShelfEntry]) {
    let leader = tables.day.first().filter(|row| row.place.is_some() && crew.members.len() > 1);
    let table = leader.and_then(|row| match &row.player {
        leader if leader.id == me => Some(Rumour::CrewChasing),
        // One whom the player has blocked has no name.
        leader => (!leader.name.is_empty()).then(|| Rumour::CrewLeader { name: leader.name.clone() }),
    });
    let mut wins = shelf.iter().filter_map(|entry| entry.wins.as_ref());
    let has_unwon_level = wins.any(|wins| wins.iter().all(|win| win.player != me));
    let news = News { player: me.to_owned(), crew_name: crew.name.clone(), day, table, has_unwon_level };
    app.state::<Heard>().0.lock().insert(crew.id.clone(), news);
}

/// Forgets the crews that the player is no longer in.
pub(super) fn keep(app: &App, is_member: impl Fn(&str) -> bool) {
    app.state::<Heard>().0.lock().retain(|crew, _| is_member(crew));
}

pub(super) fn offer(app: &App, listener: &Listener) -> Result<Vec<Talk>> {
    let profile = app.store.read(player::current_id)?;
    let Some(membership) = Membership::in_use(app).filter(|it| it.alias == profile) else {
        return Ok(Vec::new());
    };
    let today = listener.today.to_string();
    let (heard, mut found) = (app.state::<Heard>(), Vec::new());
    for (id, news) in heard.0.lock().iter().filter(|(_, news)| news.player == membership.player.id) {
        let table = news.table.clone().filter(|_| today == news.day);
        let rumour = table.or(news.has_unwon_level.then_some(Rumour::CrewShelf));
        let lead = TalkLead::Crew { id: Some(id.clone()) };
        found.extend(rumour.map(|rumour| Talk::new(&format!("crew-{id}"), &news.crew_name, rumour, lead)));
    }
    if found.is_empty() {
        let title = membership.server_name.unwrap_or_default();
        found.push(Talk::new("crews", title, Rumour::Crews, TalkLead::Crew { id: None }));
    }
    Ok(found)
}
