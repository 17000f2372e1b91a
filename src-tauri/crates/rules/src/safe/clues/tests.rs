use super::{generate::is_sure, *};
use crate::{
    campaign,
    game::{Difficulty, Game, Rules, Status},
    rng::Rng,
    run::Play,
    safe::{Safe, SafeEvent, SafeInput, SafeLevel},
};

const LOCK: &str = "wheel: 24 50\nwheel: 67 30\nclue: calendar 1 24\nclue: note 2 _7";

fn play(text: &str, inputs: &[SafeInput]) -> (Play<Safe>, Vec<SafeEvent>) {
    let (mut play, mut events) = (Play::new(&text.parse().unwrap()).unwrap(), Vec::new());
    inputs.iter().for_each(|&input| play.apply(input, &mut events).unwrap());
    (play, events)
}

fn hint(play: &Play<Safe>) -> Option<SafeHint> {
    play.position().ask(&(), &|| false)
}

fn levels() -> impl Iterator<Item = SafeLevel> {
    let seeded = (0..100).map(|seed| generate(&mut Rng::new(seed), Difficulty::ALL[seed as usize % 5]));
    let shipped = campaign::levels(Safe::campaign()).map(|shipped| shipped.level.clone());
    seeded.chain(shipped.filter(|level| level.room.is_some()))
}

#[test]
fn only_a_drilled_wheel_is_heard_and_its_gate_sounds_like_any_notch() {
    assert_eq!(play(LOCK, &[SafeInput::Turn(TURN)]).1, []);
    let survey = [SafeInput::Drill(1), SafeInput::Turn(TURN), SafeInput::Turn(300)];
    let (first, heard) = play(LOCK, &survey);
    let (second, also_heard) = play(&LOCK.replace("67 30", "30 67").replace("_7", "_0"), &survey);
    assert_eq!((first.position().view(), heard), (second.position().view(), also_heard));
    assert_eq!(first.position().view().notes.unwrap()[1].heard, [30, 67]);
}

#[test]
fn holes_and_pencil_marks_have_their_limits() {
    let (mut drilled, _) = play(LOCK, &[SafeInput::Drill(1)]);
    let pencil = |wheel, number| SafeInput::Pencil { wheel, number: Some(number) };
    for input in [SafeInput::Drill(1), SafeInput::Drill(0), SafeInput::Drill(9), pencil(2, 5), pencil(0, 100)]
    {
        assert!(drilled.apply(input, &mut Vec::new()).is_err(), "{input:?}");
    }
    assert!(play("wheel: 1\nwheel: 2", &[]).0.apply(SafeInput::Drill(0), &mut Vec::new()).is_err());
}

#[test]
fn one_pull_in_vain_or_one_step_past_the_time_lock_loses() {
    assert_eq!(play(LOCK, &[SafeInput::Pull]).0.status(), Status::Lost);
    let (mut spent, _) = play(&format!("{LOCK}\nturns: 3"), &[SafeInput::Turn(TURN); 3]);
    assert_eq!(spent.status(), Status::Playing);
    spent.apply(SafeInput::Turn(1), &mut Vec::new()).unwrap();
    assert_eq!(spent.status(), Status::Lost);
}

#[test]
fn a_win_is_measured_in_numbers_turned_and_a_hint_costs_the_second_star() {
    let (mut play, _) = play(LOCK, &[]);
    play.note_query(&());
    play.advance(60_000, &mut Vec::new());
    for input in [SafeInput::Turn(240), SafeInput::Turn(-TURN), SafeInput::Turn(-570), SafeInput::Pull] {
        play.apply(input, &mut Vec::new()).unwrap();
    }
    assert!(
        matches!(play.status(), Status::Won(score) if score.measure == 181 && score.stars.0 == [true, false, true])
    );
}

#[test]
fn every_level_needs_all_its_holes_and_no_luck_in_placing_them() {
    for level in levels() {
        let case = Case::new(level.room.as_ref().unwrap(), &level.wheels);
        assert!(is_sure(case, &[]), "{level:?}");
        assert_eq!(case.holes_to_add(&[]).unwrap().len(), usize::from(case.room.holes), "{level:?}");
    }
}

#[test]
fn hints_alone_lead_to_the_combination() {
    for level in levels() {
        let mut play = Play::<Safe>::new(&level).unwrap();
        for _ in 0..8 {
            let input = match hint(&play) {
                Some(SafeHint::Deduce { wheel, number, .. }) => {
                    SafeInput::Pencil { wheel, number: Some(number) }
                }
                Some(SafeHint::Drill { wheel }) => SafeInput::Drill(wheel),
                Some(SafeHint::Listen { .. }) => SafeInput::Turn(TURN),
                _ => break,
            };
            play.apply(input, &mut Vec::new()).unwrap();
        }
        let notes = play.position().view().notes.unwrap();
        assert!(
            notes.iter().zip(&level.wheels).all(|(note, wheel)| note.pencil == Some(wheel.gate)),
            "{level:?}"
        );
    }
}

#[test]
fn a_hint_names_only_the_reasons_that_count_and_owns_up_to_a_wasted_hole() {
    let first = SafeInput::Pencil { wheel: 0, number: Some(24) };
    let deduced = SafeHint::Deduce { wheel: 1, number: 67, clues: vec![1], heard: vec![1], known: vec![] };
    assert_eq!(hint(&play(LOCK, &[first, SafeInput::Drill(1), SafeInput::Turn(TURN)]).0), Some(deduced));
    assert_eq!(hint(&play(LOCK, &[first, SafeInput::Drill(0)]).0), Some(SafeHint::StartOver));
}

#[test]
fn a_hint_spends_no_hole_on_what_a_note_from_a_job_settles() {
    let level: SafeLevel = "wheel: 24\nwheel: 67\nclue: ledger 1 2 91".parse().unwrap();
    assert!(matches!(hint(&Play::new(&level).unwrap()), Some(SafeHint::Drill { .. })));
    let noted = Play::new(&SafeLevel { is_noted: true, ..level }).unwrap();
    let deduced = SafeHint::Deduce { wheel: 1, number: 67, clues: vec![0], heard: vec![], known: vec![0] };
    assert_eq!(hint(&noted), Some(deduced));
}

#[test]
fn a_bad_room_is_refused_with_its_line_and_cause() {
    for (more, cause) in [
        ("clue: ledger 1 2 90", "not true"),
        ("clue: mirror 1 1", "different wheels"),
        ("clue: scales 0 1", "different wheels"),
        ("clue: note 1 24", "like one of these"),
        ("holes: 0", "single combination"),
        ("holes: 2", "fewer holes"),
        ("turns: 2", "take 3 turns"),
        ("aid: graph", "stethoscope"),
        ("spell: train 4", "not both"),
    ] {
        let message = format!("title: T\n\n{LOCK}\n{more}\n# The end").parse::<SafeLevel>().unwrap_err().0;
        assert!(message.starts_with("Line 7: ") && message.contains(cause), "{message}");
    }
}
