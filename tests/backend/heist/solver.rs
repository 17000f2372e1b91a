//! The solver against brute force, and its hints.

use std::collections::HashSet;

use caper_rules::{
    game::{Game, Rules, Solved, Stars, Status},
    heist::{Answer, Cell, Heist, Hint, Input, Level, Query},
    rng::Rng,
    run::Play,
};
use caper_tests::seeded;
use proptest::prelude::*;

use super::{level, start, steps, walk};

const SENTRY: &str = "coins: 1\nguard: 2,1 looks S sight 2\n##E##\n##.##\n.....\n.#.#.\nS....";

/// Whether any inputs win, found through nothing but the public rules.
fn can_be_won(first: Heist) -> bool {
    let (mut seen, mut open) = (HashSet::new(), vec![first]);
    while let Some(heist) = open.pop() {
        let view = heist.view();
        // The levels below have only sentries and one laser, so a view tells all but this.
        let mut ahead = heist.clone();
        let glances = [(); 12].map(|()| {
            ahead.tick(&mut Vec::new());
            ahead.view().watch.guards.iter().map(|guard| (guard.at, guard.facing)).collect::<Vec<_>>()
        });
        let laser = view.watch.lasers.iter().map(|laser| (laser.sees.len(), laser.switches_in)).next();
        let guard =
            view.watch.guards.iter().map(|guard| (guard.at, guard.mood as u8, guard.route.clone())).next();
        if !seen.insert((view.thief, view.taken, view.coins, laser, guard, glances)) {
            continue;
        }
        let routes = ["n", "e", "s", "w", "."].map(|way| Input::Route { cells: steps(view.thief, way) });
        for input in
            routes.into_iter().chain((0..16).map(|index| Input::Throw { at: Cell(index % 4, index / 4) }))
        {
            let mut next = heist.clone();
            if next.apply(&input, &mut Vec::new()).is_ok() {
                next.tick(&mut Vec::new());
                match next.status() {
                    Status::Won(_) => return true,
                    Status::Playing => open.push(next),
                    Status::Lost => {}
                }
            }
        }
    }
    false
}

fn tiny_level(rng: &mut Rng) -> Level {
    let mut tiles = Vec::from_iter("SE*KDH###=......".chars());
    rng.shuffle(&mut tiles);
    let mut floor =
        (0..16).filter(|&index| tiles[index] == '.').map(|index| format!("{},{}", index % 4, index / 4));
    let (laser, guard) = (floor.next().unwrap(), floor.nth(rng.below(5)).unwrap());
    let rows = Vec::from_iter(tiles.chunks(4).map(String::from_iter)).join("\n");
    let (coins, facing) = (rng.below(2), rng.pick(&["N", "E", "S", "W"]).unwrap());
    level(&format!("coins: {coins}\nguard: {guard} looks {facing}\nlaser: {laser} on 1 off 1\n{rows}"))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_solver_agrees_with_brute_force(seed: u64) {
        let level = tiny_level(&mut Rng::new(seed));
        let Ok(heist) = Heist::start(&level) else { return Ok(()) };
        match Heist::solve(&level, &|| false).unwrap() {
            Solved::Run(run) => {
                prop_assert!(matches!(Play::<Heist>::replay(&level, &run).unwrap().status(), Status::Won(_)), "{}", level);
            }
            verdict => prop_assert_eq!((verdict, can_be_won(heist)), (Solved::Impossible, false), "{}", level),
        }
    }
}

#[test]
fn a_stopped_search_gives_up_and_does_not_say_impossible() {
    assert_eq!(Heist::solve(&level(SENTRY), &|| true), Ok(Solved::GaveUp));
    assert_eq!(Heist::solve(&Level { coins: 0, ..level(SENTRY) }, &|| false), Ok(Solved::Impossible));
    assert!(can_be_won(start(SENTRY)));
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
