//! Chooses the town's talk from all that the app's parts offer, and says what matters most.

use std::{collections::HashMap, mem};

use super::selection::{Item, STARS};
use crate::{
    App,
    talk::{Listener, Rumour, Talk, TalkSource},
};

/// With more, a phone's balls are too small to read.
const BALLS: usize = 12;

/// A rumour's weight in the tank, and how many of its kind are taken before the next kind has its turn.
/// The lightest ball still has nearly half the area of the heaviest.
fn standing(rumour: &Rumour) -> (f32, usize) {
    match rumour {
        Rumour::Daily { .. } => (1.0, 1),
        Rumour::NextJob | Rumour::JobUnderWay => (0.85, 2),
        Rumour::Challenge { .. } => (0.62, 1),
        Rumour::SavedGame => (0.6, 2),
        Rumour::CrewLeader { .. } | Rumour::CrewChasing | Rumour::CrewShelf => (0.56, 1),
        Rumour::Draft => (0.52, 2),
        Rumour::DailyDone { .. } | Rumour::Crews => (0.5, 1),
        Rumour::NextLevel => (0.42, 5),
        Rumour::NewVariety { .. } => (0.38, 2),
        Rumour::StarsLeft => (0.36, 2),
        Rumour::Endless { .. } => (0.34, 0),
    }
}

/// The heaviest first. A part that fails, as jobs do under a wrong clock, leaves the rest to talk.
pub(super) fn talk(app: &App, listener: &Listener) -> Vec<(Item, f32)> {
    let heard = app.registry.all().filter_map(|TalkSource(offer)| {
        offer(app, listener).inspect_err(|failure| log::warn!("street: {failure}")).ok()
    });
    let mut offered = Vec::from_iter(heard.flatten());
    let heavier = |one: &Talk, other: &Talk| standing(&other.rumour).0.total_cmp(&standing(&one.rumour).0);
    offered.sort_by(heavier);

    let (mut chosen, mut spare) = (Vec::<Talk>::new(), Vec::new());
    let mut taken = HashMap::<_, usize>::new();
    for talk in offered {
        // A saved game is often the next level too.
        if chosen.iter().chain(&spare).all(|other| other.lead != talk.lead) {
            let count = taken.entry(mem::discriminant(&talk.rumour)).or_default();
            *count += 1;
            if *count <= standing(&talk.rumour).1 { &mut chosen } else { &mut spare }.push(talk);
        }
    }
    chosen.append(&mut spare);
    chosen.truncate(BALLS);
    chosen.sort_by(heavier);
    chosen.into_iter().map(weighed).collect()
}

fn weighed(talk: Talk) -> (Item, f32) {
    let (key, title, score) = (talk.id.clone(), talk.title.clone(), STARS - talk.stars.count());
    let (weight, _) = standing(&talk.rumour);
    (Item { key, title, score, heat: 0, talk: Some(talk) }, weight)
}
