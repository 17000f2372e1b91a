use crate::{
    game::{Rules, Status},
    run::Play,
    safe::{Safe, SafeEvent, SafeInput, SafeLevel, SafeSpellKind},
};

fn night(spells: &str) -> Play<Safe> {
    let spells = spells.replace(", ", "\nspell: ");
    Play::new(&format!("wheel: 30\nwheel: 70\nspell: {spells}").parse().unwrap()).unwrap()
}

/// Turns by `steps` once in `every` ticks, so many `times`.
fn turn(play: &mut Play<Safe>, steps: i32, every: u32, times: usize) -> Vec<SafeEvent> {
    let mut events = Vec::new();
    for _ in 0..times {
        play.apply(SafeInput::Turn(steps), &mut events).unwrap();
        play.advance(play.run().ticks + every, &mut events);
    }
    events
}

fn suspicion(play: &Play<Safe>) -> u32 {
    play.position().view().watch.unwrap().suspicion
}

#[test]
fn haste_is_charged_by_distance_however_it_is_cut_up() {
    let after = |spell: &str, steps, every, times| {
        let mut play = night(&format!("{spell} 9, train 1"));
        turn(&mut play, steps, every, times);
        suspicion(&play)
    };
    assert_eq!([after("away", 6, 1, 300), after("away", 60, 10, 30), after("near", 2, 1, 300)], [0; 3]);
    assert_eq!([after("away", 20, 1, 60), after("away", 40, 2, 30)], [43, 43]);
    assert!(after("near", 6, 1, 60) > 0);
    assert_eq!(after("train", 100, 1, 60), 0);
}

#[test]
fn a_clunk_is_heard_at_any_speed_unless_it_is_covered() {
    for (spell, heard) in [("away", 50), ("near", 100), ("clock", 0)] {
        let mut play = night(&format!("{spell} 30, train 1"));
        turn(&mut play, -1, 1, 999);
        assert_eq!((suspicion(&play), play.position().view().watch.unwrap().to_clunk), (0, Some(1)));
        turn(&mut play, -1, 1, 1);
        assert_eq!((suspicion(&play), play.is_over()), (heard, heard == 100));
    }
}

#[test]
fn a_slight_slip_back_is_not_shown_as_a_clunk_to_come() {
    let mut play = night("train 9");
    let to_clunk = |play: &Play<Safe>| play.position().view().watch.unwrap().to_clunk;
    turn(&mut play, -5, 1, 1);
    assert_eq!(to_clunk(&play), None);
    turn(&mut play, -600, 1, 2);
    assert_eq!(to_clunk(&play), Some(795));
    turn(&mut play, 5, 1, 1);
    assert_eq!(to_clunk(&play), Some(800));
}

#[test]
fn cover_deafens_the_stethoscope_until_it_ends() {
    let mut play = night("train 1, away 5");
    let heard = |play: &Play<Safe>| (play.position().view().set, play.position().view().loudness);
    assert_eq!(turn(&mut play, 300, 30, 1), [SafeEvent::Coming { kind: SafeSpellKind::Away }]);
    assert_eq!(heard(&play), (0, 0));
    play.advance(60, &mut Vec::new());
    assert_eq!(heard(&play), (1, 5));
}

#[test]
fn each_spell_is_announced_and_he_walks_in_after_the_last() {
    let mut play = night("away 1, clock 1, near 1");
    let announced = [SafeSpellKind::Clock, SafeSpellKind::Near].map(|kind| SafeEvent::Coming { kind });
    assert_eq!(turn(&mut play, 1, 999, 1), announced);
    assert_eq!((play.status(), play.run().ticks), (Status::Lost, 180));
}

#[test]
fn a_bad_timetable_is_refused_with_its_line_and_cause() {
    for (more, cause) in [
        ("spell: away 9", "a clock or a train"),
        ("spell: train 0", "1 to 30 seconds"),
        ("spell: bus 4", "bus"),
        ("spell: train", "and then its seconds"),
        ("hearing: 9\nspell: train 4", "50 to 200"),
    ] {
        let message = format!("wheel: 30\nwheel: 70\n{more}").parse::<SafeLevel>().unwrap_err().0;
        assert!(message.starts_with("Line 3: ") && message.contains(cause), "{message}");
    }
}
