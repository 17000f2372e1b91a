use super::{SafeEdit::*, *};
use crate::{
    editor::{Editor, edited, said_of},
    game::Rules,
};

fn clued() -> SafeLevel {
    let wheels = "wheel: 60 22 85\nwheel: 30 9 71\nwheel: 48 17 76";
    format!("{wheels}\nclue: calendar 2 30\nclue: ledger 1 2 90\nclue: note 3 4_").parse().unwrap()
}

#[test]
fn clues_follow_the_combination() {
    let level = edited::<Safe>(&clued(), &[Dial { wheel: 1, notch: 0, number: 25 }]);
    let clues = &level.room.as_ref().unwrap().clues;
    assert_eq!(clues[0], SafeClue::Calendar { wheel: 1, day: 25 });
    assert_eq!(clues[1], SafeClue::Ledger { wheels: [0, 1], total: 85 });
    assert_eq!(said_of::<Safe>(&level).0, "winnable");

    let level = edited::<Safe>(&level, &[RemoveWheel(0)]);
    let left =
        [SafeClue::Calendar { wheel: 0, day: 25 }, SafeClue::Note { wheel: 1, digit: 4, is_first: true }];
    assert_eq!(level.room.unwrap().clues, left);
}

#[test]
fn the_verdict_names_the_rule_that_a_draft_breaks() {
    for (edit, rule) in [
        (Dial { wheel: 1, notch: 0, number: 50 }, "safe-clue-false"),
        (AddWheel, "safe-clues-unsettled"),
        (Turns(2), "safe-too-few-turns"),
    ] {
        assert_eq!(said_of::<Safe>(&edited::<Safe>(&clued(), &[edit])), ("flawed", vec![rule.to_owned()]));
    }
}

#[test]
fn an_edit_past_a_limit_changes_nothing() {
    let full = edited::<Safe>(&clued(), &[AddWheel, AddFalseGate(0)]);
    let mut editor = Editor::<Safe>::start(&full).unwrap();
    for edit in [
        AddWheel,
        AddFalseGate(0),
        Dial { wheel: 0, notch: 0, number: 255 },
        Dial { wheel: 9, notch: 0, number: 1 },
        RemoveFalseGate { wheel: 0, notch: 0 },
        AddClue(SafeClue::Calendar { wheel: 0, day: 1 }),
        Hearing(100),
    ] {
        assert!(editor.apply(&edit, &mut Vec::new()).is_err(), "{edit:?}");
        assert_eq!(editor.level(), &full);
    }
}

#[test]
fn par_is_at_least_a_second() {
    let patrolled = "wheel: 60\nwheel: 30\nspell: train 9".parse().unwrap();
    let mut editor = Editor::<Safe>::start(&patrolled).unwrap();
    assert_eq!([0, 1].map(|par| editor.apply(&Par(par), &mut Vec::new()).is_ok()), [false, true]);
}

#[test]
fn a_copy_leaves_a_jobs_note_behind() {
    assert_eq!(edited::<Safe>(&SafeLevel { is_noted: true, ..clued() }, &[]), clued());
}
