//! Levels made from designs and from seeds, and as a job meets them.

use std::cell::RefCell;

use caper_rules::{
    game::{Difficulty, Edge, Game, Solved},
    rng::Rng,
    run::Play,
    shadow::{
        Design, Figure, Level, Shadow, Variety, make_level,
        text::{read_level, write_level},
    },
};
use caper_tests::seeded;
use proptest::prelude::*;

use super::{any_design, cells, wood};

fn figure(design: Design) -> Figure {
    Figure { name: "Thing".into(), story: String::new(), design }
}

fn make(design: Design) -> Level {
    make_level(Variety::Counted, figure(design), None, &|| false, &|_| {}).unwrap().unwrap()
}

fn grade(level: &Level) -> Option<Difficulty> {
    level.study().unwrap().grade
}

/// How many gestures the scripted player takes to win.
fn gestures(level: &Level) -> usize {
    let Ok(Solved::Run(run)) = Shadow::solve(level, &|| false) else { panic!("{}", write_level(level)) };
    let play = Play::<Shadow>::replay(level, &run).unwrap();
    assert!(play.is_over() && !play.run().conduct.slipped);
    run.inputs.len()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_design_becomes_a_level_that_needs_every_given_cell(design in any_design(6, 120)) {
        prop_assume!(design.count() > 0);
        let level = make(design.clone());
        prop_assert_eq!(cells(&level.study().unwrap().answer.unwrap()), cells(&design.cropped()));
        prop_assert!(grade(&level).is_some() && gestures(&level) > 0);
        let text = write_level(&level);
        prop_assert_eq!(&read_level(&text).unwrap(), &level);
        for given in text.lines().filter(|line| line.starts_with("given")) {
            prop_assert_eq!(grade(&read_level(&text.replace(given, "")).unwrap()), None);
        }
    }
}

#[test]
fn making_shrinks_a_large_model_reports_its_progress_and_can_be_stopped() {
    let all = (0..20).flat_map(|x| (0..20).flat_map(move |y| (0..20).map(move |z| [x, y, z])));
    let (cube, told) = (wood([20; 3], all), RefCell::new(Vec::new()));
    let tell = |percent| told.borrow_mut().push(percent);
    let level = make_level(Variety::Counted, figure(cube.clone()), None, &|| false, &tell).unwrap().unwrap();
    assert_eq!((level.size().sides(), gestures(&level)), ([10; 3], 1));
    assert!(told.borrow().is_sorted() && told.borrow().last() == Some(&100));
    assert_eq!(make_level(Variety::Counted, figure(cube), None, &|| true, &|_| {}), Ok(None));
}

#[test]
fn endless_levels_have_their_grade_and_need_few_gestures_with_any_edge() {
    for variety in ["counted", "glass"] {
        let mut counts = Vec::new();
        for difficulty in Difficulty::ALL {
            let level = Shadow::generate_variety(&mut Rng::new(difficulty.get().into()), difficulty, variety)
                .unwrap();
            assert_eq!(Shadow::variety(&level), variety);
            assert_eq!(grade(&level), Some(difficulty));
            counts.push(gestures(&level));
            let [ahead, behind] = [Edge::Ahead, Edge::Behind].map(|edge| Shadow::with_edge(&level, edge));
            assert!(ahead.given() > level.given());
            // A harder level may have no count left to hide.
            assert!(behind != level || difficulty.get() > 1);
            assert!([ahead, behind].iter().all(|level| grade(level).is_some() && gestures(level) > 0));
        }
        counts.sort_unstable();
        assert!(counts[2] < 60 && counts[4] <= 150, "{variety}: {counts:?}");
    }
}

#[test]
fn a_variety_is_asked_for_by_name() {
    let generate = |name| Shadow::generate_variety(&mut Rng::new(1), Difficulty::ALL[2], name);
    let plain = generate("Plain").unwrap();
    assert!(plain.impossible().is_empty() && Shadow::rules_version(&plain) == 1);
    assert!(generate("jade").unwrap_err().0.ends_with("The varieties are plain, counted, glass."));
}
