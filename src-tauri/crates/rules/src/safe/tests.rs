use proptest::{prelude::*, test_runner::RngSeed};

use super::{sense::LOUDEST, *};
use crate::{
    game::{Rules, Status},
    rng::Rng,
    run::Play,
};

fn safe(text: &str) -> Safe {
    Safe::start(&text.parse().unwrap()).unwrap()
}

/// Turns by whole numbers, clockwise if positive.
fn turn(safe: &mut Safe, numbers: i32) -> Vec<SafeEvent> {
    let mut events = Vec::new();
    for _ in 0..numbers.abs() {
        safe.apply(&SafeInput::Turn(NUMBER * numbers.signum()), &mut events).unwrap();
    }
    events
}

fn pull(safe: &mut Safe) -> Status {
    safe.apply(&SafeInput::Pull, &mut Vec::new()).unwrap();
    safe.status()
}

fn stars(status: Status) -> [bool; 3] {
    let Status::Won(score) = status else { panic!("not a win: {status:?}") };
    score.stars.0
}

fn generated(seed: u64, difficulty: usize, variety: usize) -> SafeLevel {
    Safe::generate_variety(&mut Rng::new(seed), Difficulty::ALL[difficulty], Safe::VARIETIES[variety])
        .unwrap()
}

fn numbers(safe: &Safe) -> Vec<i32> {
    safe.view().wheels.iter().map(|wheel| wheel.position / NUMBER).collect()
}

#[test]
fn each_turn_picks_up_one_more_wheel() {
    let mut safe = safe("wheel: 30\nwheel: 20\nwheel: 10");
    assert_eq!(turn(&mut safe, -110), [SafeEvent::PickedUp { wheel: 2 }]);
    assert_eq!(numbers(&safe), [0, 0, 90]);
    turn(&mut safe, -110);
    assert_eq!(numbers(&safe), [0, 80, 80]);
    turn(&mut safe, -110);
    assert_eq!(numbers(&safe), [70, 70, 70]);
    turn(&mut safe, 105);
    assert_eq!(numbers(&safe), [70, 70, 75]);
}

#[test]
fn the_right_numbers_open_it_only_in_order_and_with_a_change_of_direction() {
    for (turns, opens) in [([30, -160], true), ([70, -140], false), ([30, 140], false), ([30, -60], false)] {
        let mut safe = safe("wheel: 30\nwheel: 70");
        turn(&mut safe, turns[0]);
        turn(&mut safe, turns[1]);
        assert_eq!(matches!(pull(&mut safe), Status::Won(_)), opens, "{turns:?}");
    }
}

#[test]
fn an_overshoot_cannot_be_nudged_back_and_costs_a_star() {
    let mut safe = safe("wheel: 90\nwheel: 20");
    let heard = [SafeEvent::Click { wheel: 0, due: true }, SafeEvent::Overshot { wheel: 0 }];
    assert_eq!(turn(&mut safe, 95), heard);
    turn(&mut safe, -5);
    assert_eq!(numbers(&safe), [95, 95]);
    turn(&mut safe, 100);
    turn(&mut safe, -170);
    assert_eq!(stars(pull(&mut safe)), [true, false, true]);
}

#[test]
fn a_gate_that_passes_out_of_order_clicks_but_is_no_overshoot() {
    let mut safe = safe("wheel: 30\nwheel: 70");
    let heard = [SafeEvent::PickedUp { wheel: 1 }, SafeEvent::Click { wheel: 1, due: false }];
    assert_eq!(turn(&mut safe, -150), heard);
}

#[test]
fn a_trembling_finger_is_no_change_of_direction() {
    let mut safe = safe("wheel: 30\nwheel: 70");
    turn(&mut safe, 30);
    let told = |view: SafeView| (view.clockwise, view.turning, view.loudness);
    for numbers in [-2, 2, -3, 1] {
        assert_eq!(turn(&mut safe, numbers), []);
        assert_eq!(told(safe.view()), (true, 2, LOUDEST));
    }
    turn(&mut safe, -2);
    assert_eq!(told(safe.view()), (false, 0, 0));
}

#[test]
fn the_cutaway_shows_a_notch_only_near_the_fence() {
    let mut safe = safe("wheel: 30 45\nwheel: 70");
    assert_eq!(safe.view().wheels[0].notches, []);
    turn(&mut safe, 35);
    let notches = [SafeNotch { offset: -100, is_gate: false }, SafeNotch { offset: 50, is_gate: true }];
    assert_eq!(safe.view().wheels[0].notches, notches);
    assert_eq!(safe.view().wheels[1].notches, []);
}

#[test]
fn the_third_failed_pull_loses() {
    let mut safe = safe("wheel: 30\nwheel: 70");
    assert_eq!([(); 3].map(|()| pull(&mut safe)), [Status::Playing, Status::Playing, Status::Lost]);
}

#[test]
fn a_false_gate_sounds_duller_than_the_true_one() {
    let mut safe = safe("aid: stethoscope\nwheel: 70 30\nwheel: 10");
    assert!(turn(&mut safe, 30).ends_with(&[SafeEvent::Tock]));
    assert!((1..LOUDEST).contains(&safe.view().loudness));
    assert_eq!(turn(&mut safe, 40), [SafeEvent::Click { wheel: 0, due: true }]);
    assert_eq!(safe.view().loudness, LOUDEST);
}

#[test]
fn an_expert_lock_gives_only_its_graph() {
    let mut safe = safe("aid: graph\nwheel: 30\nwheel: 70");
    assert_eq!(turn(&mut safe, -370), [1, 0].map(|wheel| SafeEvent::PickedUp { wheel }));
    let view = safe.view();
    assert_eq!(view.wheels[0].position, 30 * NUMBER);
    assert_eq!((view.loudness, view.set, view.wheels[0].notches.len(), view.advice), (0, 0, 0, None));
    let pinched = |row: &[Option<u8>]| Vec::from_iter((0..100).filter(|&number| row[number] >= Some(48)));
    assert_eq!([pinched(&view.graph[0]), pinched(&view.graph[1])], [vec![70], vec![30, 70]]);
}

#[test]
fn a_drawn_graph_names_the_first_wheel_that_is_off_its_pinch() {
    let mut safe = safe("aid: graph\nwheel: 30\nwheel: 70");
    let mut astray_after = |numbers| {
        turn(&mut safe, numbers);
        safe.view().astray.map(|astray| (astray.wheel, astray.is_past))
    };
    assert_eq!(astray_after(-250), None);
    assert_eq!(astray_after(-100), Some((0, false)));
    assert_eq!(astray_after(-20), Some((1, true)));
    assert_eq!(astray_after(120), Some((1, false)));
    assert_eq!(astray_after(20), None);
    assert_eq!(astray_after(5), Some((1, true)));
}

#[test]
fn the_first_two_locks_of_each_kind_are_its_lessons_at_every_edge() {
    for chapter in Safe::campaign() {
        let place = |shipped: &campaign::CampaignLevel<SafeLevel>| {
            lesson(&Safe::with_edge(&shipped.level, Edge::Behind))
        };
        assert_eq!(Vec::from_iter(chapter.levels.iter().map(place).take(4)), [Some(1), Some(2), None, None]);
    }
    assert_eq!(lesson(&generated(1, 0, 0)), None);
}

#[test]
fn the_solver_earns_every_star_of_every_lock_at_every_edge() {
    let shipped = campaign::levels(Safe::campaign()).map(|shipped| shipped.level.clone());
    let seeded = (0..60).map(|seed| generated(seed, seed as usize % 5, seed as usize % 3));
    let odd = ["wheel: 0\nwheel: 0\nwheel: 99", "wheel: 99\nwheel: 0\nwheel: 99\nwheel: 0\nspell: clock 1"];
    for level in shipped.chain(seeded).chain(odd.map(|text| text.parse().unwrap())) {
        for edge in [Edge::Behind, Edge::Even, Edge::Ahead] {
            let level = Safe::with_edge(&level, edge);
            let Ok(Solved::Run(run)) = Safe::solve(&level, &|| false) else { panic!("{level:?}") };
            assert_eq!(stars(Play::<Safe>::replay(&level, &run).unwrap().status()), [true; 3]);
        }
    }
}

#[test]
fn a_bad_lock_is_refused_with_its_cause() {
    for (text, cause) in [
        ("wheel: 5", "2 to 4 wheels"),
        ("wheel: 5\nwheel: 100", "Wheel 2 has a gate at 100"),
        ("wheel: 5\nwheel: 6\ntolerance: 0", "tolerance"),
        ("wheel: 5\nwheel: six", "\"six\""),
        ("aid: drill", "drill"),
        ("aid: graph\naid: cutaway", "twice"),
        ("seed: x", "difficulty"),
    ] {
        let message = text.parse::<SafeLevel>().unwrap_err().0;
        assert!(message.contains(cause), "{message}");
    }
    assert!(format!("wheel: {}", "9".repeat(9999)).parse::<SafeLevel>().unwrap_err().0.len() < 300);
    assert!(safe("wheel: 1\nwheel: 2").apply(&SafeInput::Turn(i32::MIN), &mut Vec::new()).is_err());
}

#[test]
fn notes_and_separators_make_no_difference() {
    let typed = "# Mine\nAID : Graph\n\nwheel:\t30; 60\n  wheel: 70,10\n".parse::<SafeLevel>();
    assert_eq!(typed.unwrap(), "aid: graph\nwheel: 30 60\nwheel: 70 10".parse().unwrap());
}

fn any_input() -> impl Strategy<Value = SafeInput> {
    prop_oneof![
        9 => (-TURN..=TURN).prop_map(SafeInput::Turn),
        3 => (0..6usize).prop_map(SafeInput::Drill),
        3 => (0..6usize, any::<Option<u8>>()).prop_map(|(wheel, number)| SafeInput::Pencil { wheel, number }),
        1 => Just(SafeInput::Pull),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    /// A faster screen cuts the same movement into more inputs.
    #[test]
    fn a_turn_in_pieces_does_what_the_whole_does(
        seed: u64,
        difficulty in 0..5usize,
        turns in prop::collection::vec(prop_oneof![-TURN..=TURN, -40..=40], 1..30),
    ) {
        let mut whole = Safe::start(&Safe::generate(&mut Rng::new(seed), Difficulty::ALL[difficulty])).unwrap();
        let mut pieces = whole.clone();
        for steps in turns {
            whole.apply(&SafeInput::Turn(steps), &mut Vec::new()).unwrap();
            for piece in [steps / 3, steps / 2, steps - steps / 3 - steps / 2] {
                pieces.apply(&SafeInput::Turn(piece), &mut Vec::new()).unwrap();
            }
            prop_assert_eq!(whole.view(), pieces.view());
        }
    }

    #[test]
    fn a_changed_level_is_refused_or_can_be_won_and_survives_any_play(
        seed: u64,
        variety in 1..3usize,
        change: (prop::sample::Index, u8),
        inputs in prop::collection::vec(any_input(), 0..40),
    ) {
        let json = serde_json::to_string(&generated(seed, seed as usize % 5, variety)).unwrap();
        let digits: Vec<_> = json.match_indices(|c: char| c.is_ascii_digit()).map(|(place, _)| place).collect();
        let place = *change.0.get(&digits);
        let json = format!("{}{}{}", &json[..place], change.1 % 30, &json[place + 1..]);
        let Ok(level) = serde_json::from_str::<SafeLevel>(&json) else { return Ok(()) };
        let Ok(mut play) = Play::<Safe>::new(&level) else { return Ok(()) };
        let Ok(Solved::Run(run)) = Safe::solve(&level, &|| false) else { panic!("{level:?}") };
        prop_assert!(matches!(Play::<Safe>::replay(&level, &run).unwrap().status(), Status::Won(_)));
        for input in inputs {
            let _ = play.apply(input, &mut Vec::new());
            play.advance(play.run().ticks + 50, &mut Vec::new());
            let _ = (play.position().view(), play.position().ask(&(), &|| false));
        }
    }

    #[test]
    fn the_advice_leads_out_of_any_muddle(seed: u64, turns in prop::collection::vec(-300..300, 0..8)) {
        let mut safe = Safe::start(&Safe::generate(&mut Rng::new(seed), Difficulty::ALL[1])).unwrap();
        for numbers in turns {
            turn(&mut safe, numbers);
        }
        for _ in 0..1000 {
            let Some(advice) = safe.view().advice else { break };
            turn(&mut safe, if advice.clockwise { 1 } else { -1 });
        }
        prop_assert!(matches!(pull(&mut safe), Status::Won(_)));
    }
}
