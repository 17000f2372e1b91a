use super::{BombReason::*, *};
use crate::{
    bomb::{Bomb, BombInput, BombLevel},
    campaign,
    game::{Difficulty, Game, Rules, Status},
    rng::Rng,
    run::Play,
};

const WIRES: &str =
    "wire: red plain 1 1\nwire: blue striped 2 2\nwire: green dotted 3 3\nwire: white lined 4 4";

fn level(head: &str, clues: &[&str]) -> BombLevel {
    format!("{head}\n{WIRES}\nclue: {}", clues.join("\nclue: ")).parse().unwrap()
}

/// Each is cut in the order red, blue, green, white.
fn honest() -> BombLevel {
    level("", &["before red blue", "then blue green", "last white"])
}

fn lying() -> BombLevel {
    level("variety: liar", &["first red", "first green", "then blue green", "last white"])
}

fn after(level: &BombLevel, cuts: &[usize]) -> Play<Bomb> {
    let mut play = Play::new(level).unwrap();
    cuts.iter().for_each(|&wire| play.apply(BombInput::Cut(wire), &mut Vec::new()).unwrap());
    play
}

fn reasons(play: &Play<Bomb>) -> Vec<BombReason> {
    let passages = play.position().ask(&(), &|| false);
    passages.into_iter().flat_map(|passage| passage.steps).map(|step| step.reason).collect()
}

fn liars() -> impl Iterator<Item = (Difficulty, BombLevel)> {
    (0..15).map(|seed| {
        let difficulty = Difficulty::ALL[seed as usize % 5];
        (difficulty, Bomb::generate_variety(&mut Rng::new(seed), difficulty, "liar").unwrap())
    })
}

/// Whether some order that starts with `cut` passes `test`.
fn is_possible(count: usize, cut: &[usize], test: impl Fn(&[usize]) -> bool) -> bool {
    let mut is_found = false;
    logic::arrangements(count, 0, |places| {
        is_found |= cut.iter().enumerate().all(|(place, &wire)| places[wire] == place) && test(places);
    });
    is_found
}

fn says(claim: &BombClaim, places: &[usize]) -> bool {
    claim.wires.iter().all(|&wire| claim.places.contains(&(places[wire] + 1)) != claim.is_ruled_out)
}

/// Checks each step by brute force against its own words alone, and not against all that went before.
fn assert_sound(level: &BombLevel, is_made_here: bool) {
    let (facts, order) = (level.facts().unwrap(), level.order().unwrap());
    let (count, answer, lie) = (order.len(), logic::inverse(&order), lie_among(&facts, &order));
    let read = |line: usize, reading| {
        if reading == BombReading::Opposite { facts[line].opposite() } else { facts[line] }
    };
    let all_hold = |lines: &[usize], places: &[usize]| lines.iter().all(|&line| facts[line].holds(places));
    let mut cut = Vec::new();
    let mut suspects = Vec::from_iter((0..facts.len()).filter(|_| lie.is_some()));
    for passage in Reasoner::new(&facts, &order, 0).post_mortem(None) {
        for step in passage.steps {
            let never = |test: &dyn Fn(&[usize]) -> bool| count > 6 || !is_possible(count, &cut, test);
            let is_sound = match &step.reason {
                Clash { lines } => never(&|places| all_hold(lines, places)),
                Alibi { line, witnesses } => never(&|at| all_hold(witnesses, at) && !facts[*line].holds(at)),
                Lie { line } => lie == Some(*line),
                Follows { given, line, reading, claim } => {
                    let is_trusted =
                        passage.suspects.is_some() || !suspects.contains(line) || suspects == [*line];
                    let is_given = |at: &[usize]| given.iter().all(|it| says(it, at));
                    is_trusted
                        && never(&|at| is_given(at) && read(*line, *reading).holds(at) && !says(claim, at))
                }
                Broken { given, line, reading } => {
                    never(&|at| given.iter().all(|it| says(it, at)) && read(*line, *reading).holds(at))
                }
                LieByTrial { .. } | NotNextByTrial { .. } => !is_made_here,
                _ => true,
            };
            let keeps_answer = (0..count).all(|wire| step.places[wire].contains(&(answer[wire] + 1)));
            assert!(is_sound && (step.is_supposed || keeps_answer), "{step:?} in {level:?}");
            if let Cut { wire, .. } = step.reason {
                cut.push(wire);
            }
        }
        suspects = passage.suspects.unwrap_or(suspects);
    }
    assert_eq!(cut, order);
}

#[test]
fn every_step_follows_from_what_it_states_and_none_is_by_trial() {
    let shipped = campaign::levels(Bomb::campaign()).map(|it| it.level.clone());
    let shipped = shipped.filter(|level| !Bomb::needs_two(level));
    let plain = Difficulty::ALL.map(|difficulty| Bomb::generate(&mut Rng::new(7), difficulty));
    shipped.chain(plain).chain(liars().map(|(_, level)| level)).for_each(|level| assert_sound(&level, true));
}

#[test]
fn any_note_that_is_accepted_is_explained_soundly() {
    let mut rng = Rng::new(1);
    let rules = ["first", "last", "inside", "before", "then", "together", "skip", "in-order", "between"];
    let mut explained = 0;
    for _ in 0..1500 {
        let mut names = ["red", "blue", "green", "white"];
        let clues = Vec::from_iter((0..rng.range(2..=6)).map(|_| {
            let rule = rng.below(rules.len());
            rng.shuffle(&mut names);
            let claim = format!("{} {}", rules[rule], names[..[1, 1, 1, 2, 2, 2, 2, 3, 3][rule]].join(" "));
            rng.shuffle(&mut names);
            if rng.chance(30) { format!("{claim} if {} before {}", names[0], names[1]) } else { claim }
        }));
        for variety in ["plain", "liar"] {
            if let Ok(level) =
                format!("variety: {variety}\n{WIRES}\nclue: {}", clues.join("\nclue: ")).parse()
            {
                assert_sound(&level, false);
                explained += 1;
            }
        }
    }
    assert!(explained > 200, "{explained}");
}

#[test]
fn a_hint_starts_from_the_cuts_and_sparks_so_far() {
    let claim = |wires: &[usize], place, is_ruled_out| BombClaim {
        wires: wires.to_vec(),
        places: vec![place],
        is_ruled_out,
    };
    let sparked = reasons(&after(&honest(), &[3, 2]));
    assert_eq!(sparked[0], Sparked { claim: claim(&[3, 2], 1, true) });
    assert_eq!(sparked.last(), Some(&Cut { wire: 0, place: 1 }));
    let follows =
        Follows { given: Vec::new(), line: 1, reading: BombReading::Plain, claim: claim(&[2], 3, false) };
    assert_eq!(reasons(&after(&honest(), &[3, 0, 1])), [follows, Cut { wire: 2, place: 3 }]);
    assert_eq!(reasons(&after(&honest(), &[0, 1, 2, 3])), []);
}

#[test]
fn beyond_elimination_a_hint_supposes_and_beyond_that_it_owns_up() {
    // Whichever way green and white go, blue is before red. No one line shows that.
    let clues = [
        "in-order red pink green",
        "in-order blue pink white",
        "before blue red if green before white",
        "before white green if blue before red",
        "before blue red if white before green",
    ];
    let level = level("wire: pink dashed 5 5", &clues);
    assert_sound(&level, false);
    assert!(reasons(&after(&level, &[])).ends_with(&[Cut { wire: 2, place: 1 }]));
    assert!(reasons(&after(&level, &[])).contains(&SupposeNext { wire: 1, place: 1 }));

    let groundless = Reasoner::new(&[], &[1, 0], 0).hint(&[]);
    assert_eq!(groundless[0].steps[0].reason, NotNextByTrial { wire: 0, place: 1 });
}

#[test]
fn after_a_loss_the_fatal_cut_is_explained_first_and_then_every_other() {
    let mut play = after(&honest(), &[0, 3, 3, 2]);
    let blunder = play.position().view().blunder.unwrap();
    assert_eq!((blunder.wire, blunder.line), (2, Some(1)));
    let told = reasons(&play);
    assert_eq!(told[0], SupposeNext { wire: 2, place: 2 });
    assert_eq!(told.iter().filter(|reason| matches!(reason, Cut { .. })).count(), 3);

    play.note_query(&());
    play.restart();
    assert!(play.run().conduct.assisted);
}

#[test]
fn a_lie_forgives_no_cut_and_shows_only_after_a_win() {
    let lost = after(&lying(), &[2]);
    let view = lost.position().view();
    assert_eq!((lost.status(), view.lie, view.blunder.unwrap().line), (Status::Lost, None, None));
    assert_eq!(after(&lying(), &[0, 1, 2]).position().view().lie, None);
    assert_eq!(after(&lying(), &[0, 1, 2, 3]).position().view().lie, Some(1));
}

#[test]
fn a_hint_costs_a_star_only_where_there_is_a_lie() {
    for (level, stars) in [(honest(), [true; 3]), (lying(), [true, false, true])] {
        let mut play = after(&level, &[0, 1, 2]);
        play.note_query(&());
        play.apply(BombInput::Cut(3), &mut Vec::new()).unwrap();
        assert!(matches!(play.status(), Status::Won(score) if score.stars.0 == stars));
    }
}

#[test]
fn a_lying_note_is_graded_near_its_difficulty_and_the_lie_moves_about() {
    let mut places = std::collections::BTreeSet::new();
    for (difficulty, level) in liars() {
        let grade = Bomb::grade(&level).unwrap().get();
        assert!(grade <= difficulty.get() && grade + 2 >= difficulty.get(), "{level:?}");
        places.extend(lie_among(&level.facts().unwrap(), &level.order().unwrap()));
    }
    assert!(places.len() >= 5, "{places:?}");
    let mut shipped = campaign::levels(Bomb::campaign()).filter(|it| it.level.has_lie());
    assert!(shipped.all(|it| Bomb::grade(&it.level).is_some()));
}
