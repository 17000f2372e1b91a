use super::{BombEdit::*, *};
use crate::{
    editor::{Editor, edited, said_of},
    game::{Difficulty, Game, Rules},
    rng::Rng,
};

fn generated(variety: &str, seed: u64) -> BombLevel {
    Bomb::generate_variety(&mut Rng::new(seed), Difficulty::ALL[0], variety).unwrap()
}

#[test]
fn the_note_follows_its_wires() {
    let level = generated("plain", 1);
    let changes = (0..level.wires.len()).flat_map(|wire| {
        [
            Colour { wire, colour: BombColour::Red },
            Pattern { wire, pattern: BombPattern::Zigzag },
            Lead { wire, stop: 2, x: i16::MIN },
        ]
    });
    let changed = edited::<Bomb>(&level, &Vec::from_iter(changes));
    assert_ne!(changed.clues, level.clues);
    assert_eq!(changed.order(), level.order());
}

#[test]
fn the_verdict_tells_no_answer_from_several() {
    let level = generated("plain", 1);
    let last = &level.wires[*level.order().unwrap().last().unwrap()];
    let wires = vec![crate::bomb::BombName::Colour(last.colour)];
    let lie = BombClue { rule: BombRule::First, wires, condition: None };
    for (edit, rule) in [(RemoveClue(0), "bomb-clues-too-few"), (AddClue(lie), "bomb-clues-contradict")] {
        assert_eq!(said_of::<Bomb>(&edited::<Bomb>(&level, &[edit])), ("flawed", vec![rule.to_owned()]));
    }
}

#[test]
fn a_note_is_mended_after_wires_come_and_go() {
    for (variety, seed) in
        ["plain", "liar"].into_iter().flat_map(|variety| (0..6).map(move |seed| (variety, seed)))
    {
        let level = generated(variety, seed);
        for change in [vec![AddWire], vec![RemoveWire(1)], vec![RemoveClue(0); level.clues.len()]] {
            let mended = edited::<Bomb>(&level, &[change, vec![Mend]].concat());
            assert_eq!(said_of::<Bomb>(&mended).0, "winnable", "{variety} {seed}");
        }
    }
}

#[test]
fn a_bomb_for_two_keeps_what_its_reader_is_told() {
    let level = edited::<Bomb>(&generated("duo", 1), &[Seconds(77), Lead { wire: 0, stop: 1, x: 600 }]);
    assert_eq!(said_of::<Bomb>(&level).0, "winnable");
    let terminal = Lead { wire: 0, stop: level.wires[0].route.len() - 1, x: 0 };
    for edit in [AddWire, terminal, Colour { wire: 0, colour: BombColour::Red }] {
        let refusal = Editor::<Bomb>::start(&level).unwrap().apply(&edit, &mut Vec::new()).unwrap_err();
        assert_eq!(refusal.text().key(), "editors-bomb-for-two");
    }
}
