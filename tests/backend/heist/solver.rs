//! The solver's verdicts, and its hints.

use caper_rules::{
    game::{Game, Rules, Solved, Stars, Status},
    heist::{Answer, Cell, Heist, Hint, Input, Level, Mechanic, Query},
    run::Play,
};
use caper_tests::exhaustive;

use super::{level, start, walk};

const SENTRY: &str = "coins: 1\nguard: 2,1 looks S sight 2\n##E##\n##.##\n.....\n.#.#.\nS....";

/// The benchmark does the same on many more levels, and leaves none out for its size.
#[test]
fn the_solver_agrees_with_exhaustive_search() {
    let cases = Vec::from_iter((0..200).filter_map(|seed| exhaustive::compare(seed, 600)));
    for mechanic in [Mechanic::Switch, Mechanic::Alarm, Mechanic::Dog, Mechanic::Partner] {
        for verdict in [true, false] {
            let alike = cases
                .iter()
                .filter(|(level, can_win)| *can_win == verdict && level.mechanics().contains(&mechanic));
            assert!(alike.count() >= 5, "too few levels with {mechanic:?} come out {verdict}");
        }
    }
}

#[test]
fn a_stopped_search_gives_up_and_does_not_say_impossible() {
    assert_eq!(Heist::solve(&level(SENTRY), &|| true), Ok(Solved::GaveUp));
    assert_eq!(Heist::solve(&Level { coins: 0, ..level(SENTRY) }, &|| false), Ok(Solved::Impossible));
}

#[test]
fn a_gem_out_of_reach_does_not_hide_the_escape() {
    let level = level("par: 2\nS.E#$");
    let Ok(Solved::Run(run)) = Heist::solve(&level, &|| false) else { panic!() };
    let Status::Won(score) = Play::<Heist>::replay(&level, &run).unwrap().status() else { panic!() };
    assert_eq!(score.stars, Stars([true, false, true]));
}

#[test]
fn hints_lead_from_the_present_position_to_a_win() {
    let hint = |heist: &Heist| match heist.ask(&Query::Hint, &|| false) {
        Answer::Hint { hint } => hint,
        other => panic!("{other:?}"),
    };
    let mut heist = start(SENTRY);
    walk(&mut heist, "eee");
    let Hint::Go { cells, throw: Some(at), .. } = hint(&heist) else { panic!() };
    let follow = |heist: &mut Heist, cells: Vec<Cell>| {
        let ticks = cells.len() + usize::from(heist.view().throwing.is_some());
        heist.apply(&Input::Route { cells }, &mut Vec::new()).unwrap();
        (0..ticks).for_each(|_| heist.tick(&mut Vec::new()));
    };
    follow(&mut heist, cells);
    heist.apply(&Input::Throw { at }, &mut Vec::new()).unwrap();

    let mut dawdler = heist.clone();
    let Hint::Go { cells, throw: None, .. } = hint(&heist) else { panic!() };
    follow(&mut heist, cells);
    assert!(matches!(heist.status(), Status::Won(_)));

    (0..40).for_each(|_| dawdler.tick(&mut Vec::new()));
    assert_eq!(hint(&dawdler), Hint::Impossible);
}
