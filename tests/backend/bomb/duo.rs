//! The bomb for two: its bots, the way of its note to a second device, and its place outside every total.

use caper_rules::{
    bomb::{Bomb, BombLevel},
    campaign,
    game::{Difficulty, Edge, Game, Stars, Status},
    rng::Rng,
    run::Play,
};
use caper_tests::{TestApp, sample::rows};
use serde_json::{Value, json};

use super::duo_bots::{defuser_alone, pair, reader_alone};
use crate::fairness;

const LESSON: &str = "pleased-to-meet-you";

fn generated(difficulty: Difficulty) -> impl Iterator<Item = BombLevel> {
    (0..20).map(move |seed| Bomb::generate_variety(&mut Rng::new(seed), difficulty, "duo").unwrap())
}

fn shipped() -> impl Iterator<Item = &'static BombLevel> {
    campaign::levels(Bomb::campaign()).map(|it| &it.level).filter(|level| Bomb::needs_two(level))
}

fn stars(bot: fn(&BombLevel, &mut Rng) -> Play<Bomb>, level: &BombLevel) -> Option<Stars> {
    if let Status::Won(score) = bot(level, &mut Rng::new(1)).status() { Some(score.stars) } else { None }
}

#[test]
fn a_pair_who_talk_defuse_every_bomb() {
    for level in Difficulty::ALL.into_iter().flat_map(generated) {
        assert!(stars(pair, &Bomb::with_edge(&level, Edge::Behind)).is_some(), "{level:?}");
    }
    assert!(shipped().count() >= 6);
    for level in shipped() {
        assert_eq!(stars(pair, level), Some(Stars([true; 3])), "{level:?}");
    }
}

#[test]
fn neither_half_gets_far_alone() {
    for bot in [defuser_alone, reader_alone] {
        let won = generated(Difficulty::ALL[2]).filter_map(|level| stars(bot, &level)).count();
        assert!(won <= 2, "{won} of 20");
        assert!(shipped().skip(4).all(|level| stars(bot, level).is_none()));
    }
}

#[test]
fn nothing_that_the_defuser_is_sent_depends_on_the_note() {
    let sent = |second: &str, last: &str| {
        let text = format!(
            "variety: duo\nwire: red plain 1 2\nwire: blue lined 2 1\nwire: green dotted 3 4\nwire: pink banded 4 3
             serial: 1001\ncells: 1\nmaker: eye-open\nclue: before red pink
             note: cells 1 | first red\nnote: cells 2 | first blue\nnote: in-order {second} pink {last}"
        );
        fairness::transcript("bomb", &text, &[json!({ "cut": 3 }), json!({ "cut": 0 })])
    };
    assert_eq!(sent("blue", "green"), sent("green", "blue"));
}

#[test]
fn a_code_or_a_link_opens_the_note_on_another_device_which_stores_nothing() {
    let (defuser, reader) = (TestApp::new(), TestApp::new());
    let before = rows(reader.folder());
    let endless = json!({ "from": "endless", "seed": "any words", "difficulty": 5, "variety": "duo" });
    for (level, site) in
        [(json!({ "from": "campaign", "id": LESSON }), ""), (endless, "https://example.org/")]
    {
        defuser.call("settings.setSite", json!(site));
        let envelope = defuser.call("bomb.envelope", level);
        assert_eq!(envelope["isLink"], !site.is_empty());
        let typed = json!(envelope["code"].as_str().unwrap().to_lowercase().replace('-', " "));
        for pending in
            [reader.call("bomb.find", typed), reader.call("files.paste", envelope["address"].clone())]
        {
            let kept = reader.call("files.keep", pending["ticket"].clone());
            assert_eq!(kept, json!({ "is": "item", "kind": "note", "id": envelope["code"] }));
            assert_eq!(reader.call("bomb.note", kept["id"].clone())["seal"], envelope["seal"]);
        }
    }
    assert_eq!(rows(reader.folder()), before);
    assert!(reader.fail("bomb.find", json!("ABCD-EFGH")).message.contains("Check each letter"));
    let plain = json!({ "from": "campaign", "id": "first-snip" });
    assert!(defuser.fail("bomb.envelope", plain).message.contains("for one player"));
}

#[test]
fn no_total_rank_or_next_level_counts_a_bomb_for_two() {
    let app = TestApp::new();
    let chapters = app.call("play.levels", json!("bomb"))["chapters"].take();
    let mut path = Vec::new();
    for chapter in chapters.as_array().unwrap() {
        let cards = chapter["levels"].as_array().unwrap();
        assert!(cards.iter().all(|card| chapter["isSide"] == (card["variety"] == "duo")));
        path.extend(cards.iter().filter(|_| chapter["isSide"] == false));
    }
    assert_eq!(app.play("bomb", path.last().unwrap()["level"].clone())["about"]["next"], Value::Null);

    app.win(&json!({ "to": "play", "game": "bomb", "level": { "from": "campaign", "id": LESSON } }));
    let progress = json!({ "game": "bomb", "levels": path.len(), "levelsWon": 0, "stars": 0 });
    assert_eq!(app.call("play.progress", Value::Null)[4], progress);
    let sheet = app.call("jobs.rapSheet", Value::Null);
    let bomb = &sheet["games"][4];
    assert_eq!([&sheet["notoriety"], &bomb["stars"], &bomb["starsInAll"]], [0, 0, 3 * path.len()]);
    let chapters = app.call("play.levels", json!("bomb"))["chapters"].take();
    let side = chapters.as_array().unwrap().last().unwrap();
    assert_eq!(side["levels"][0]["stars"], json!([true, true, true]), "its own card keeps its stars");
}

#[test]
fn a_job_with_a_stage_for_two_is_refused() {
    let job = include_str!("../../../levels/jobs/01-the-tin-crown.txt");
    let job = job.replace("pickpocket first-dip", &format!("bomb {LESSON}"));
    assert!(TestApp::new().import("job.txt", job).unwrap_err().message.contains("for one thief"));
}
