//! The Safe with clues, and with a watchman.

use caper_rules::{
    campaign,
    game::{Difficulty, Edge, Game, Stars, Status},
    rng::Rng,
    safe::{Safe, SafeLevel},
};
use serde_json::json;

use super::bots::{
    self, Player,
    trials::{VARIETIES, wins},
};
use crate::fairness;

/// The stars of each game that `bot` wins, out of ten.
fn tries(bot: Player, level: &SafeLevel) -> Vec<Stars> {
    let stars = |seed| {
        if let Status::Won(score) = bot(level, &mut Rng::new(seed)).status() {
            Some(score.stars)
        } else {
            None
        }
    };
    (0..10).filter_map(stars).collect()
}

#[test]
fn a_fair_bot_wins_every_seed_even_when_behind() {
    for (variety, _) in VARIETIES {
        let won =
            Difficulty::ALL.map(|difficulty| wins(variety, bots::fair, difficulty, Edge::Behind, 20).len());
        assert_eq!(won, [20; 5], "{variety}");
    }
}

#[test]
fn a_bot_that_ignores_the_idea_wins_under_a_tenth_from_difficulty_3() {
    for (variety, lazy) in VARIETIES {
        for &(name, bot) in lazy {
            let won = |&difficulty: &Difficulty| wins(variety, bot, difficulty, Edge::Even, 20).len();
            let won: usize = Difficulty::ALL[2..].iter().map(won).sum();
            assert!(won < 6, "{name}: {won} of 60");
        }
    }
}

#[test]
fn the_campaign_gives_every_star_to_a_fair_bot_and_its_last_levels_defeat_lazy_ones() {
    for (variety, lazy) in VARIETIES {
        let shipped = campaign::levels(Safe::campaign()).filter(|it| Safe::variety(&it.level) == variety);
        for (index, shipped) in shipped.enumerate() {
            assert_eq!(tries(bots::fair, &shipped.level), [Stars([true; 3]); 10], "{}", shipped.id);
            for &(name, bot) in lazy.iter().filter(|_| index >= 2) {
                // A guess among ten numbers is right now and then.
                assert!(tries(bot, &shipped.level).len() <= 2, "{name} wins {}", shipped.id);
            }
        }
    }
}

#[test]
fn nothing_sent_to_the_page_depends_on_a_gate_that_is_not_drilled_or_passes_under_cover() {
    let inputs = [json!({ "turn": 1000 }), json!({ "turn": 670 })];
    let sent = |wheels: &str| {
        let room = "clue: mirror 1 2\nclue: note 2 6_";
        fairness::transcript("safe", &format!("{wheels}\n{room}"), &inputs)
    };
    assert_eq!(sent("wheel: 76 20\nwheel: 67 30"), sent("wheel: 16 50\nwheel: 61 90"));

    let sent =
        |gate: u8| fairness::transcript("safe", &format!("wheel: {gate}\nwheel: 5\nspell: train 9"), &inputs);
    assert_eq!(sent(67), sent(20));
}
