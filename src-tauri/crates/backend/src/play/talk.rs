//! The town's talk of levels: saved games, and what each game has to play next.

use caper_formats::{LevelRef, games};
use caper_rules::game::{Difficulty, GameId, Stars};
use caper_trends::in_turns;
use rusqlite::Connection;

use super::{levels_won, recent};
use crate::{
    App, Result, player,
    talk::{self, Listener, Rumour, Talk, TalkLead},
    today::day_number,
};

/// More than the Street shows, since some may be for two.
const SAVED_GAMES: u32 = 6;
const ENDLESS_NUMBERS: u32 = 1_000_000;

/// A shipped level that one player can win.
struct Candidate {
    id: &'static str,
    title: &'static str,
    variety: &'static str,
    is_side: bool,
    stars: Stars,
}

pub(super) fn offer(app: &App, listener: &Listener) -> Result<Vec<Talk>> {
    let day = day_number(listener.today);
    app.store.read(|db| {
        let profile = player::current_id(db)?;
        let of_games = GameId::ALL.into_iter().map(|game| of_game(db, game, &profile, day, listener));
        let mut of_games = of_games.collect::<Result<Vec<_>>>()?;
        // There is seldom room for all, so each day another game speaks first.
        of_games.rotate_left(day.rem_euclid(GameId::ALL.len() as i32) as usize);
        Ok([saved_games(db)?, in_turns(of_games)].concat())
    })
}

fn saved_games(db: &Connection) -> Result<Vec<Talk>> {
    let saved = recent::unfinished(db, SAVED_GAMES)?.into_iter();
    let talk = saved.filter(|(level, _)| !level.rules().needs_two(level)).map(|(level, reference)| {
        let lead = TalkLead::Level { game: level.game(), level: reference };
        let stars = super::stars_on(db, &player::current_id(db)?, &level.digest)?;
        Ok(Talk {
            stars,
            ..Talk::new(&format!("saved-{}", level.digest), level.title, Rumour::SavedGame, lead)
        })
    });
    talk.collect()
}

fn of_game(db: &Connection, game: GameId, profile: &str, day: i32, listener: &Listener) -> Result<Vec<Talk>> {
    let (rules, won) = (games::find(game), levels_won(db, profile, game)?.counted(game));
    let (for_two, for_one): (Vec<_>, Vec<_>) = rules.shipped().into_iter().partition(|level| level.needs_two);
    let candidates = for_one.into_iter().map(|level| Candidate {
        id: level.id,
        title: level.title,
        variety: level.variety,
        is_side: level.is_side,
        stars: won.campaign.get(level.id).copied().unwrap_or_default(),
    });
    let all = Vec::from_iter(candidates);
    let is_for_one = |variety: &&str| for_two.iter().all(|level| level.variety != *variety);
    let varieties = rules.varieties().iter().copied().filter(is_for_one);
    let with_stars = |count| {
        let is_free = |level: &Candidate| !listener.marked.contains(&talk::level_id(game, level.id));
        all.iter().filter(move |level| level.stars.count() == count && is_free(level))
    };

    let next = with_stars(0).min_by_key(|level| level.is_side);
    let mut found = Vec::from_iter(next.map(|level| level.talk(game, Rumour::NextLevel)));
    for variety in varieties.clone().filter(|&variety| next.is_none_or(|next| next.variety != variety)) {
        if !all.iter().any(|level| level.variety == variety && level.stars.count() > 0) {
            let first = with_stars(0).find(|level| level.variety == variety);
            found.extend(first.map(|level| level.talk(game, Rumour::NewVariety { variety })));
        }
    }
    found.extend(with_stars(2).chain(with_stars(1)).next().map(|level| level.talk(game, Rumour::StarsLeft)));

    // An endless level is as hard as the player is far, and a win brings another.
    let difficulty = Difficulty::ALL[(3 * won.campaign.len() / all.len().max(1)).min(3)];
    found.extend(varieties.map(|variety| {
        let occasion = format!("{profile} {day} {} {variety} {}", game.name(), won.others.len());
        let [a, b, c, d, ..] = caper_formats::hash(&[occasion.as_bytes()]);
        let seed = (1 + u32::from_le_bytes([a, b, c, d]) % (ENDLESS_NUMBERS - 1)).to_string();
        let name = format!("endless-{}-{variety}", game.name());
        let level = LevelRef::Endless { seed: seed.clone(), difficulty, variety: Some(variety.to_owned()) };
        Talk::new(&name, seed, Rumour::Endless { variety }, TalkLead::Level { game, level })
    }));
    Ok(found)
}

impl Candidate {
    fn talk(&self, game: GameId, rumour: Rumour) -> Talk {
        Talk {
            id: talk::level_id(game, self.id),
            title: self.title.to_owned(),
            stars: self.stars,
            rumour,
            lead: TalkLead::Level { game, level: LevelRef::Campaign { id: self.id.to_owned() } },
        }
    }
}
