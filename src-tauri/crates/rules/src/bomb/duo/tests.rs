use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::{proof::next_cuts, *};
use crate::{
    bomb::{
        Bomb, BombInput, BombLevel, BombName, BombReason, BombRule,
        fact::Fact,
        logic::{self, Grid},
        tangle,
    },
    campaign,
    game::{Difficulty, Edge, Game, Rules, Solved, Status},
    rng::Rng,
    run::Play,
};

/// To be cut in the order green, red, white, blue.
const SMALL: &str = "variety: duo
    wire: red plain 1 1
    wire: blue striped 2 2
    wire: green dotted 3 3
    wire: white lined 4 4
    serial: 1234
    cells: 2
    maker: eye-shut
    lamp: 2 club
    clue: then green red
    note: serial odd | first white
    note: serial even | first 3
    note: lamp heart | last white
    note: lamp club | last striped";

fn shipped() -> impl Iterator<Item = BombLevel> {
    campaign::levels(Bomb::campaign()).map(|it| it.level.clone()).filter(Bomb::needs_two)
}

fn generated(seeds: u64) -> impl Iterator<Item = BombLevel> {
    (0..seeds).map(|seed| generate::level(&mut Rng::new(seed), Difficulty::ALL[seed as usize % 5]))
}

fn pair(level: &BombLevel) -> Pair {
    Pair::of(level).unwrap().unwrap()
}

/// Every order that `facts` allow, by brute force.
fn fitting(count: usize, facts: &[Fact]) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    logic::arrangements(count, 0, |places| {
        if facts.iter().all(|fact| fact.holds(places)) {
            found.push(logic::inverse(places));
        }
    });
    found
}

#[test]
fn together_there_is_one_order_with_no_guess_and_no_spare_clue() {
    for level in shipped().chain(generated(15)) {
        let (count, pair) = (level.wires.len(), pair(&level));
        assert_eq!(fitting(count, &pair.known(count)), [level.order().unwrap()]);
        let is_deduced_without = |left_out: Option<Fact>| {
            (0..count).all(|cuts| {
                let facts = Vec::from_iter(pair.known(cuts).into_iter().filter(|&it| Some(it) != left_out));
                Grid::new(count).deduce(&facts).settled() > cuts
            })
        };
        assert!(is_deduced_without(None), "{level:?}");
        assert!(!pair.known(count).into_iter().map(Some).any(is_deduced_without), "{level:?}");
        let curves = Bomb::start(&level).unwrap().scene().wires;
        let is_clear =
            |one: usize| (0..one).all(|other| tangle::distinct(&curves[one].points, &curves[other].points));
        assert!((0..count).all(is_clear), "{level:?}");
        assert!(fitting(count, &pair.lid).len() >= 12, "{level:?}");
    }
}

#[test]
fn the_same_note_fits_a_valid_bomb_with_another_first_cut() {
    for level in shipped().chain(generated(15)) {
        let (count, pair, first) = (level.wires.len(), pair(&level), level.order().unwrap()[0]);
        let name = |&wire: &usize| BombName::Colour(level.wires[wire].colour);
        let link = |wires: &[usize]| BombClue {
            rule: BombRule::Then,
            wires: wires.iter().map(name).collect(),
            condition: None,
        };
        let has_twin = pair.casing.with_neighbours().any(|casing| {
            let note = Vec::from_iter(pair.lines(casing, count).map(|(_, fact)| fact));
            let orders = fitting(count, &note).into_iter().filter(|order| order[0] != first);
            orders.flat_map(|order| (0..count - 1).map(move |gap| (order.clone(), gap))).any(
                |(order, gap)| {
                    let mut twin = BombLevel { clues: order.windows(2).map(link).collect(), ..level.clone() };
                    twin.clues.remove(gap);
                    twin.duo.as_mut().unwrap().casing = casing;
                    twin.order() == Ok(order)
                },
            )
        });
        assert!(has_twin, "{level:?}");
    }
}

#[test]
fn a_generated_bomb_is_made_again_from_its_origin_and_its_lamp_is_needed() {
    for level in generated(15) {
        assert_eq!(level.duo.as_ref().unwrap().origin.unwrap().level(), level);
        let (order, pair) = (level.order().unwrap(), pair(&level));
        for after in pair.lamp.iter().map(|flash| usize::from(flash.after)) {
            assert!(next_cuts(order.len(), pair.known(after - 1), &order[..after]).count() > 1, "{level:?}");
        }
    }
}

#[test]
fn the_lamp_shows_its_suit_only_after_its_cut() {
    let mut bomb = Bomb::start(&SMALL.parse().unwrap()).unwrap();
    let lamps = [2, 1, 0, 3].map(|wire| {
        bomb.apply(&BombInput::Cut(wire), &mut Vec::new()).unwrap();
        bomb.view().lamp.map(|lamp| (lamp.shown, lamp.cuts_to_go)).unwrap()
    });
    let (dark, lit) = ((vec![], Some(1)), (vec![BombSuit::Club], None));
    assert_eq!(lamps, [dark.clone(), dark, lit.clone(), lit], "a wrong cut brings it no nearer");
}

#[test]
fn a_hint_names_what_to_talk_about_and_no_wire_but_the_last() {
    let mut bomb = Bomb::start(&SMALL.parse().unwrap()).unwrap();
    let hints = [2, 0, 3, 1].map(|wire| {
        let steps = bomb.ask(&(), &|| false).remove(0).steps;
        bomb.apply(&BombInput::Cut(wire), &mut Vec::new()).unwrap();
        Vec::from_iter(steps.into_iter().map(|step| step.reason))
    });
    let expected = [
        BombReason::Consult { sign: Some(BombSign::Serial(BombParity::Even)), place: 1 },
        BombReason::ReadOut { line: 0, place: 2 },
        BombReason::Consult { sign: Some(BombSign::Lamp(BombSuit::Club)), place: 3 },
        BombReason::Cut { wire: 1, place: 4 },
    ];
    assert_eq!(hints, expected.map(|reason| vec![reason]));
}

#[test]
fn a_bad_bomb_for_two_is_refused_with_its_cause() {
    for (good, bad, cause) in [
        ("clue: then green red", "clue: first green\nclue: second red", "lid give the first cut"),
        ("note: serial odd | first white\n    note: serial even |", "note:", "note gives the first cut"),
        ("serial even | first 3", "before red white\nnote: last blue", "nothing to ask"),
        ("lamp: 2 club", "lamp: 3 club", "Cut 3 would be a guess"),
        ("lamp: 2 club", "", "More than one order"),
        ("last striped", "last green", "contradict"),
        ("lamp: 2 club", "lamp: 2 club\nlamp: 2 heart", "a later cut"),
        ("lamp: 2 club", "lamp: 4 club", "before the last"),
        ("lamp: 2 club", "lamp: club", "\"3 heart\""),
        ("serial: 1234", "serial: 12", "1000 to 9999"),
        ("cells: 2", "cells: 4", "1 to 3"),
        ("cells: 2", "", "needs a \"cells\" line"),
        ("cells: 2", "cells: 2\ncells: 1", "already set"),
        ("eye-shut", "owl", "owl"),
        ("serial odd", "serial", "Before the bar"),
        ("serial odd", "cells 9", "1 to 3"),
        ("serial odd", "end pink odd", "In the note: Clue 1 names a wire"),
        ("last white", "last pink", "last pink\" cannot be read. Clue 3 names a wire"),
        ("last white", "last white if red before blue", "Clue 3 has an \"if\""),
        ("variety: duo", "variety: liar", "only then"),
    ] {
        assert!(SMALL.contains(good), "{good}");
        let message = SMALL.replace(good, bad).parse::<BombLevel>().unwrap_err().0;
        assert!(message.contains(cause), "{bad}: {message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_accepted_is_won_by_the_solver(
        lines in prop::collection::vec((
            select(&["clue:", "note:", "note: cells 2 |", "note: cells 3 |", "note: end red odd |", "note: lamp club |"][..]),
            select(&["inside red", "before 3 1", "third white", "between 4 1 2", "first 2", "skip red 2", "last 9"][..]),
        ), 0..4),
        after in 0..5u8,
    ) {
        let added = String::from_iter(lines.iter().map(|(key, clue)| format!("\n{key} {clue}")));
        let Ok(level) = (SMALL.replace("2 club", &format!("{after} club")) + &added).parse() else { return Ok(()) };
        let level = Bomb::with_edge(&level, Edge::Behind);
        prop_assert!(!Bomb::start(&level).unwrap().ask(&(), &|| false)[0].steps.is_empty());
        let Ok(Solved::Run(run)) = Bomb::solve(&level, &|| false) else { panic!("{level:?}") };
        prop_assert!(matches!(Play::<Bomb>::replay(&level, &run).unwrap().status(), Status::Won(_)));
    }
}
