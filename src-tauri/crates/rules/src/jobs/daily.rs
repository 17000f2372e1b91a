//! The daily job since its second edition: a prize, a venue and a twist, each dealt from a deck of cards.
//!
//! A card holds whole panels and captions, so that each can be translated by itself.

use std::sync::LazyLock;

use super::{Job, Panel, Place, Prize, Stage, StageLevel, Staging, Story, improvise, text};
use crate::{
    fields::{self, Field},
    game::{Difficulty, Fault, GameId},
    rng::Rng,
};

static PRIZES: LazyLock<Vec<Card>> =
    LazyLock::new(|| deck(include_str!("../../../../../levels/daily/prizes.txt")));
static VENUES: LazyLock<Vec<Card>> =
    LazyLock::new(|| deck(include_str!("../../../../../levels/daily/venues.txt")));
static TWISTS: LazyLock<Vec<Card>> =
    LazyLock::new(|| deck(include_str!("../../../../../levels/daily/twists.txt")));

/// The venues' piles change over this many days before the twists', so that any two cards can meet.
const VENUE_LEAD: u32 = 4;

struct Card {
    name: &'static str,
    /// A job takes one.
    openings: Vec<Panel>,
    stages: Vec<Stage>,
    ending: Vec<Panel>,
}

/// The job of the day that has this `number`, from 0, and this `weekday`, from 0 for Monday to 6.
///
/// # Panics
/// If there is no such weekday.
pub fn job(number: u32, weekday: usize) -> Job {
    let seed = format!("daily No. {number}");
    let rng = &mut Rng::from_text(&seed);
    let prize = deal("prize", PRIZES.len(), number);
    let venue = &VENUES[deal("venue", VENUES.len(), number + VENUE_LEAD)];
    let twist = &TWISTS[deal("twist", TWISTS.len(), number)];
    let title = improvise::title_at(venue.name, rng);
    let Staging { place, mark, .. } = improvise::staging(&title).unwrap_or_default();
    let stage = |written: &Stage| {
        let mut stage = written.clone();
        if let StageLevel::Generated { difficulty, .. } = written.level {
            let step = usize::from(difficulty.get() - 1) + rise(stage.game)[weekday];
            stage.level = StageLevel::Generated { seed: seed.clone(), difficulty: Difficulty::ALL[step] };
        }
        let place = if stage.game == GameId::Shadow { Some(Place::Studio) } else { place };
        Stage { staging: Staging { place, mark, ..stage.staging }, ..stage }
    };
    let opening = [&PRIZES[prize], venue, twist].map(|card| rng.pick(&card.openings).cloned());
    let story = Story {
        title,
        prize: Prize::ALL[prize],
        opening: opening.into_iter().flatten().collect(),
        ending: [&venue.ending[..], &twist.ending].concat(),
    };
    Job { story, stages: twist.stages.iter().map(stage).collect(), fork: None }
}

/// The name of the twist that a daily's story tells of, in the words that the cards have now.
pub fn twist_of(story: &Story) -> Option<&'static str> {
    let pitch = story.opening.last()?;
    TWISTS.iter().find(|twist| twist.openings.contains(pitch)).map(|twist| twist.name)
}

/// All that the cards can say, each under a name of its own, so that it can be translated.
pub fn texts() -> Vec<(String, &'static str)> {
    let mut texts = Vec::from_iter(TWISTS.iter().map(|twist| (twist.name.to_owned(), twist.name)));
    for Card { name, openings, stages, ending } in PRIZES.iter().chain(&*VENUES).chain(&*TWISTS) {
        texts.extend((1..).zip(openings).map(|(at, it)| (format!("{name} opening {at}"), &*it.text)));
        texts.extend((1..).zip(stages).map(|(at, it)| (format!("{name} brief {at}"), &*it.brief)));
        texts.extend((1..).zip(ending).map(|(at, it)| (format!("{name} ending {at}"), &*it.text)));
    }
    texts
}

/// How much harder than on Monday a game is on each day. Every twist has a heist and three other games, so
/// each day is harder than the one before.
fn rise(game: GameId) -> [usize; 7] {
    match game {
        GameId::Pickpocket | GameId::Safe => [0, 1, 1, 1, 2, 2, 3],
        GameId::Shadow | GameId::Bomb => [0, 0, 1, 1, 1, 2, 2],
        GameId::Heist => [0, 0, 0, 1, 1, 1, 2],
    }
}

/// Which of a deck's cards falls on a day. Its two halves are shuffled and dealt in turn, so the whole of one
/// lies between a card and its return, and no day needs to know the days before it.
fn deal(deck: &str, cards: usize, day: u32) -> usize {
    let half = cards / 2;
    let (round, place) = (day as usize / half, day as usize % half);
    let mut pile = Vec::from_iter((0..half).map(|card| card + round % 2 * half));
    Rng::from_text(&format!("daily {deck} {round}")).shuffle(&mut pile);
    pile[place]
}

fn deck(text: &'static str) -> Vec<Card> {
    let cards = |fields: Vec<_>| fields.chunk_by(|_, next: &Field| next.key != "card").map(card).collect();
    fields::read(text).and_then(cards).unwrap_or_else(|fault| panic!("levels/daily: {fault}"))
}

fn card(fields: &[Field<'static>]) -> Result<Card, Fault> {
    let lines = |key| fields.iter().filter(move |field| field.key == key);
    Ok(Card {
        name: fields[0].value,
        openings: lines("opening").map(text::panel).collect::<Result<_, _>>()?,
        stages: text::stages(&Vec::from_iter(lines("stage")), "")?,
        ending: lines("ending").map(text::panel).collect::<Result<_, _>>()?,
    })
}
