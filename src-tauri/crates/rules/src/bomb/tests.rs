use super::*;
use crate::{
    game::{Rules, Status},
    run::Play,
};

/// Four straight wires at x = 80, 240, 400 and 560, to be cut in the order 2, 0, 3, 1.
const STRAIGHT: &str = "seconds: 60
    wire: red plain 1 1
    wire: blue striped 2 2
    wire: green dotted 3 3
    wire: white lined 4 4
    clue: first 3
    clue: in-order red lined striped";

fn straight() -> Play<Bomb> {
    Play::new(&STRAIGHT.parse().unwrap()).unwrap()
}

fn play(bomb: &mut Play<Bomb>, inputs: impl IntoIterator<Item = BombInput>) -> Vec<BombEvent> {
    let mut events = Vec::new();
    inputs.into_iter().for_each(|input| bomb.apply(input, &mut events).unwrap());
    events
}

fn swipe(from: i16, to: i16) -> BombInput {
    BombInput::Swipe([[from, 260], [to, 260]])
}

fn stars(bomb: &Play<Bomb>) -> [bool; 3] {
    let Status::Won(score) = bomb.status() else { panic!("not a win: {:?}", bomb.status()) };
    score.stars.0
}

fn levels() -> impl Iterator<Item = BombLevel> {
    let shipped = campaign::levels(Bomb::campaign()).map(|shipped| shipped.level.clone());
    let shipped = shipped.filter(|level| !Bomb::needs_two(level));
    let liars = Difficulty::ALL.map(|it| Bomb::generate_variety(&mut Rng::new(0), it, "liar").unwrap());
    shipped
        .chain(liars)
        .chain((0..40).map(|seed| Bomb::generate(&mut Rng::new(seed), Difficulty::ALL[seed as usize % 5])))
}

#[test]
fn the_scene_says_which_wire_each_name_points_to() {
    assert_eq!(straight().position().scene().named_wires, [vec![2], vec![0, 3, 1]]);
}

/// Calls `visit` with every arrangement of `places`, sharing nothing with the solver.
fn permute(places: &mut [usize], fixed: usize, visit: &mut impl FnMut(&[usize])) {
    if fixed == places.len() {
        visit(places);
    }
    for other in fixed..places.len() {
        places.swap(fixed, other);
        permute(places, fixed + 1, visit);
        places.swap(fixed, other);
    }
}

#[test]
fn brute_force_finds_one_order_and_a_need_for_every_honest_clue() {
    for level in levels() {
        let (count, facts) = (level.wires.len(), level.facts().unwrap());
        let lies = usize::from(level.has_lie());
        let (mut fitting, mut needed) = (Vec::new(), vec![false; facts.len()]);
        permute(&mut Vec::from_iter(0..count), 0, &mut |places| {
            let mut broken = (0..facts.len()).filter(|&clue| !facts[clue].holds(places));
            match (lies, broken.next(), broken.next()) {
                (0, None, _) | (1, Some(_), None) => fitting.push(places.to_vec()),
                (0, Some(clue), None) => needed[clue] = true,
                _ => {}
            }
        });
        assert_eq!(fitting.len(), 1, "{level:?}");
        assert!(level.order().unwrap().iter().map(|&wire| fitting[0][wire]).eq(0..count));
        assert!(level.has_lie() || !needed.contains(&false), "a clue is spare in {level:?}");
    }
}

#[test]
fn the_solver_earns_every_star_of_every_bomb_at_every_edge() {
    for level in levels() {
        for edge in [Edge::Behind, Edge::Even, Edge::Ahead] {
            let level = Bomb::with_edge(&level, edge);
            let Ok(Solved::Run(run)) = Bomb::solve(&level, &|| false) else { panic!("{level:?}") };
            assert_eq!(stars(&Play::replay(&level, &run).unwrap()), [true; 3]);
        }
        assert!(Bomb::with_edge(&level, Edge::Behind).seconds < level.seconds);
    }
}

#[test]
fn every_bomb_has_a_wire_to_trace_and_no_two_wires_that_run_together() {
    for level in levels() {
        let mut names = level.clues.iter().flat_map(|clue| &clue.wires);
        assert!(names.any(|name| matches!(name, BombName::Terminal(_))), "{level:?}");
        let wires = Bomb::start(&level).unwrap().scene().wires;
        for (index, wire) in wires.iter().enumerate() {
            let is_distinct = |other: &BombDrawnWire| tangle::distinct(&wire.points, &other.points);
            assert!(wires[..index].iter().all(is_distinct), "{level:?}");
        }
    }
}

#[test]
fn a_swipe_cuts_only_if_it_crosses_one_whole_wire() {
    let mut bomb = straight();
    let harmless = [swipe(200, 450), swipe(90, 230), swipe(400, 400), swipe(i16::MIN, i16::MAX)];
    let expected = [BombEvent::Snagged, BombEvent::Missed, BombEvent::Missed, BombEvent::Snagged];
    assert_eq!(play(&mut bomb, harmless), expected);
    assert_eq!(bomb.position().view(), straight().position().view());
    // The third swipe also crosses the wire that the first one cut.
    play(&mut bomb, [swipe(380, 420), swipe(100, 60), swipe(380, 600), swipe(200, 260)]);
    assert_eq!(stars(&bomb), [true; 3]);
}

#[test]
fn a_stroke_along_a_wire_does_not_cut_it() {
    let mut bomb = straight();
    let along = [[[370, 100], [430, 420]], [[430, 420], [370, 100]]].map(BombInput::Swipe);
    assert_eq!(play(&mut bomb, along), [BombEvent::Missed; 2]);
    let slanted = play(&mut bomb, [BombInput::Swipe([[360, 220], [440, 300]])]);
    assert!(matches!(slanted[..], [BombEvent::Cut { wire: 2, .. }]));
}

#[test]
fn a_wrong_cut_costs_time_and_the_third_ends_it() {
    let mut bomb = straight();
    play(&mut bomb, [0, 1].map(BombInput::Cut));
    let view = bomb.position().view();
    assert_eq!((view.seconds_left, view.strikes, view.cuts), (Some(30), 2, vec![None; 4]));
    assert!(play(&mut bomb, [BombInput::Cut(0)]).ends_with(&[BombEvent::Exploded]));
    assert_eq!(bomb.status(), Status::Lost);
}

#[test]
fn the_clock_sets_it_off_unless_it_is_stopped() {
    let (mut timed, mut untimed, mut events) = (straight(), straight(), Vec::new());
    timed.advance(9999, &mut events);
    assert_eq!((timed.status(), timed.run().ticks), (Status::Lost, 600));
    assert!(events.ends_with(&[BombEvent::Second { left: 1 }, BombEvent::Exploded]));

    play(&mut untimed, [BombInput::StopClock]);
    untimed.advance(9999, &mut events);
    play(&mut untimed, [2, 0, 3, 1].map(BombInput::Cut));
    assert_eq!(stars(&untimed), [true, true, false]);
}

#[test]
fn a_cut_or_absent_wire_is_refused() {
    let mut bomb = straight();
    play(&mut bomb, [BombInput::Cut(2)]);
    assert!([2, 4].iter().all(|&wire| bomb.apply(BombInput::Cut(wire), &mut Vec::new()).is_err()));
}

#[test]
fn a_bad_bomb_is_refused_with_its_cause() {
    for (good, bad, cause) in [
        ("clue: first 3", "", "More than one order"),
        ("first 3", "first striped", "contradict"),
        ("first 3", "first pink", "\"clue: first pink\" cannot be read. Clue 1 names a wire that"),
        ("first 3", "before 3 green", "same wire twice"),
        ("first 3", "before 3", "needs 2"),
        ("first 3", "first tartan", "\"tartan\""),
        ("first 3", "first 3 if red", "first 3 if red"),
        ("first 3", "first 3 if red before plain", "same wire twice"),
        ("seconds: 60", "variety: fib", "variety: fib"),
        ("seconds: 60", "variety: liar", "More than one order makes exactly one clue false"),
        (
            "clue: first 3",
            "clue: first 3\nclue: first 3\nclue: in-order 1 4 2\nvariety: liar",
            "No order makes",
        ),
        ("blue striped", "red striped", "Wire 2 has the colour"),
        ("blue striped", "red striped", "\"wire: red striped"),
        ("lined 4 4", "lined 4 3", "shares a stop"),
        ("lined 4 4", "lined 4 5", "columns 1 to 4"),
        ("plain 1 1", "plain", "2 to 6 columns"),
        ("wire: red plain 1 1", "", "4 to 8 wires"),
        ("seconds: 60", "seconds: 0", "15 to 3599"),
        ("seconds: 60", "seconds: 0", "\"seconds: 0\""),
        ("seconds: 60", "seconds: 60\nseconds: 90", "already set"),
        ("seconds: 60", "sleeved: 1", "sleeves"),
    ] {
        let message = STRAIGHT.replace(good, bad).parse::<BombLevel>().unwrap_err().0;
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn letter_case_commas_and_line_ends_do_not_matter() {
    let typed = STRAIGHT.to_uppercase().replace(" LINED ", ",\tLINED, ").replace('\n', " \r\n\r\n");
    assert_eq!(typed.parse::<BombLevel>(), STRAIGHT.parse());
}
