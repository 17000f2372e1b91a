//! Proof that each shipped `counted` and `glass` level needs what its chapter teaches.

use super::{clues::Clues, grid::EMPTY, position::Position, step::Reason, wire::Variety};
use crate::{
    campaign::{self, Chapter},
    game::Game,
    shadow::{Level, Shadow},
};

type Kind = fn(Reason) -> bool;

/// Each chapter's title, how many lessons of grade 1 open it, the grade of the rest, and the steps they need.
const CHAPTERS: [(&str, usize, u8, Kind); 11] = [
    ("The Counting House", 1, 2, |it| matches!(it, Reason::Overlap { .. } | Reason::Reach { .. })),
    ("A Touch of Glass", 2, 2, |it| matches!(it, Reason::OnlyPlace { .. })),
    ("The Long Arm", 0, 2, |it| matches!(it, Reason::Overlap { .. } | Reason::Reach { .. })),
    ("Pane and Suffering", 0, 2, |it| matches!(it, Reason::OnlyPlace { .. })),
    ("Splitting the Loot", 0, 3, |it| matches!(it, Reason::Apart { .. })),
    ("Taking Stock", 0, 3, |it| matches!(it, Reason::RaysCounted { .. })),
    ("Last Man Standing", 0, 4, |it| it == Reason::LastCell),
    ("Three Is a Crowd", 0, 4, |it| matches!(it, Reason::Crowded { .. })),
    ("Cooking the Books", 0, 5, |it| matches!(it, Reason::Totals { .. })),
    ("The Glass Ceiling", 0, 5, |it| matches!(it, Reason::LayersCounted { .. })),
    ("The Perfect Crime", 0, 5, |it| matches!(it, Reason::Totals { .. })),
];

fn chapters() -> impl Iterator<Item = &'static Chapter<Level>> {
    Shadow::campaign().iter().filter(|chapter| chapter.levels[0].level.variety() != Variety::Plain)
}

/// Whether the steps up to `hardest` that someone `knows` leave just the blocks of the answer.
fn is_won_by(clues: &Clues, hardest: u8, knows: impl Fn(Reason) -> bool) -> bool {
    let mut known = clues.start();
    clues.deduce_by(&mut known, hardest, knows);
    clues.design(&known) == clues.design(&clues.answer().unwrap())
}

#[test]
fn every_level_has_its_chapters_grade_and_cannot_be_won_without_its_step() {
    assert_eq!(Vec::from_iter(chapters().map(|chapter| &chapter.title)), CHAPTERS.map(|(title, ..)| title));
    for (chapter, (_, lessons, grade, is_taught)) in chapters().zip(CHAPTERS) {
        for (index, shipped) in chapter.levels.iter().enumerate() {
            let (id, clues) = (shipped.id, shipped.level.clues.as_ref().unwrap());
            let grade = if index < lessons { 1 } else { grade };
            assert_eq!(clues.grade(grade), Some(grade), "{id}");
            assert_eq!(is_won_by(clues, grade, |reason| !is_taught(reason)), index < lessons, "{id}");
        }
    }
}

#[test]
fn filling_where_the_beams_cross_wins_only_the_first_lessons_in_glass() {
    let is_won_by_filling = |clues: &Clues| {
        let (mut known, answer) = (clues.start(), clues.answer().unwrap());
        clues.deduce_by(&mut known, 1, |reason| matches!(reason, Reason::Absent { .. }));
        clues.size.cells().all(|cell| (known[cell] == EMPTY) == (answer[cell] == EMPTY))
    };
    let filled = campaign::levels(Shadow::campaign())
        .filter(|shipped| shipped.level.clues.as_deref().is_some_and(is_won_by_filling));
    assert_eq!(Vec::from_iter(filled.map(|shipped| shipped.id)), ["first-light", "childs-play"]);
}

#[test]
fn there_are_ninety_named_figures_and_none_is_data_entry() {
    for (variety, count) in [(Variety::Counted, 60), (Variety::Glass, 30)] {
        let mut gestures = Vec::new();
        for shipped in campaign::levels(Shadow::campaign()).filter(|it| it.level.variety() == variety) {
            let (id, figure) = (shipped.id, shipped.level.figure().unwrap());
            assert!(!figure.name.is_empty() && !figure.story.is_empty(), "{id}");
            assert!(!shipped.title.to_lowercase().contains(&figure.name.to_lowercase()), "{id}");
            assert!(shipped.level.given() <= 2, "{id}");
            let position = Position::start(shipped.level.clues.clone().unwrap(), &[]).unwrap();
            gestures.push(position.gestures().len());
        }
        gestures.sort_unstable();
        assert_eq!(gestures.len(), count);
        assert!(gestures[count / 2] < 60 && gestures[count - 1] <= 150, "{gestures:?}");
    }
}
