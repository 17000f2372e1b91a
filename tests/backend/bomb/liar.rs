//! Notes that lie, and the reasoning behind a hint or a loss, through the protocol.

use caper_rules::{
    bomb::{Bomb, BombLevel, BombVariety},
    campaign,
    game::{Difficulty, Edge, Game, Status},
    rng::Rng,
};
use caper_tests::TestApp;
use serde_json::{Value, json};

use super::{bots, lazy_bots};
use crate::fairness;

const WIRES: &str =
    "wire: red plain 1 1\nwire: blue lined 2 2\nwire: green dotted 3 3\nwire: pink banded 4 4";

fn is_won(bot: lazy_bots::Lazy, level: &BombLevel, seed: u64) -> bool {
    matches!(bot(level, &mut Rng::new(seed)).status(), Status::Won(_))
}

#[test]
fn the_fair_bot_finds_every_lie_and_lazy_ones_seldom_get_round_it() {
    let mut lazy_wins = [0; lazy_bots::ALL.len()];
    for difficulty in Difficulty::ALL {
        for seed in 0..20 {
            let level =
                Bomb::generate_variety(&mut Rng::from_text(&seed.to_string()), difficulty, "liar").unwrap();
            assert!(is_won(bots::fair, &Bomb::with_edge(&level, Edge::Behind), seed), "{level:?}");
            for (wins, (_, bot)) in lazy_wins.iter_mut().zip(lazy_bots::ALL) {
                *wins += usize::from(difficulty.get() >= 3 && is_won(bot, &level, seed));
            }
        }
    }
    // Sixty games say little of one bot, so the tenth is for them all. The benchmark plays a thousand.
    assert!(lazy_wins.iter().sum::<usize>() < 6 * lazy_wins.len(), "{lazy_wins:?} of 60");
}

#[test]
fn the_later_lies_of_the_campaign_defeat_the_lazy_and_give_the_fair_bot_every_star() {
    let liars = campaign::levels(Bomb::campaign()).filter(|it| it.level.variety == BombVariety::Liar);
    for (number, shipped) in liars.enumerate() {
        let status = bots::fair(&shipped.level, &mut Rng::new(1)).status();
        assert!(
            matches!(status, Status::Won(score) if score.stars.count() == 3),
            "{}: {status:?}",
            shipped.id
        );
        let [(_, reads_in_order), ..] = lazy_bots::ALL;
        assert!(number == 0 || !is_won(reads_in_order, &shipped.level, 1), "{}", shipped.id);
    }
}

#[test]
fn nothing_but_a_win_tells_the_page_which_line_lies() {
    let text = format!(
        "variety: liar\n{WIRES}\nclue: first red\nclue: first green\nclue: then blue green\nclue: last pink"
    );
    let sent = |cuts: &[usize]| {
        fairness::transcript("bomb", &text, &Vec::from_iter(cuts.iter().map(|cut| json!({ "cut": cut }))))
    };
    let lost = sent(&[0, 1, 3]);
    assert!(lost.contains(r#""line":null"#) && !lost.contains(r#""lie":"#));
    assert!(sent(&[0, 1, 2, 3]).contains(r#""lie":1"#));
}

#[test]
fn the_reasoning_after_a_loss_marks_the_next_win_as_assisted_even_after_a_restart() {
    for asks in [false, true] {
        let app = TestApp::new();
        let text = format!("{WIRES}\nclue: first red\nclue: in-order blue green pink");
        let level = app.import("level.txt", text).unwrap()["level"].take();
        let cut = |app: &TestApp, opened: &Value, wires: &[usize]| {
            let act = |wire| app.act(opened, 1, json!({ "do": "input", "input": { "cut": wire } }));
            wires.iter().map(act).collect::<Vec<_>>().pop().unwrap()
        };
        let opened = app.play("bomb", level.clone());
        assert_eq!(cut(&app, &opened, &[3, 3, 3])["status"]["is"], "lost");
        if asks {
            app.call("play.ask", json!({ "session": opened["started"]["session"], "query": null }));
        }
        let app = app.restart();
        let win = cut(&app, &app.play("bomb", level), &[0, 1, 2, 3])["win"].take();
        assert_eq!((win["assisted"] == true, &win["score"]["stars"]), (asks, &json!([true, true, true])));
    }
}
