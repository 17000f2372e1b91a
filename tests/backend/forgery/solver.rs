//! The solver against exhaustive search, and hints followed to the end.

use std::collections::BTreeSet;

use caper_rules::{
    game::{Rules, Stars, Status},
    rng::Rng,
    shadow::{
        Aim, Answer, Cell, Design, Effort, Input, Level, Query, Shadow, Wall, fewest, text::read_level,
    },
};
use caper_tests::seeded;
use proptest::prelude::*;

use super::{add, any_cell, any_design, cells, erase, project, wood};

/// Whether `budget` blocks of `hull` can shade all of `missing`, by trying every way.
fn can_cover(hull: &[Cell], missing: &BTreeSet<(Wall, [u8; 2])>, budget: u32) -> bool {
    let Some(&(wall, spot)) = missing.first() else { return true };
    let on = |wall| missing.iter().filter(|(own, _)| *own == wall).count() as u32;
    if [Wall::Right, Wall::Left, Wall::Floor].into_iter().any(|wall| on(wall) > budget) {
        return false;
    }
    hull.iter().filter(|&&cell| wall.spot(cell) == spot).any(|&cell| {
        let rest = missing.iter().copied().filter(|&(wall, spot)| wall.spot(cell) != spot).collect();
        can_cover(hull, &rest, budget - 1)
    })
}

fn follow_hints(game: &mut Shadow, aim: Aim) -> Stars {
    for _ in 0..1000 {
        let input = match game.ask(&Query::Hint { aim }, &|| false) {
            Answer::Stray { cell } | Answer::Spare { cell } => erase(cell),
            Answer::Add { cell } => add(cell),
            _ => break,
        };
        game.apply(&input, &mut Vec::new()).unwrap();
    }
    let Status::Won(score) = game.status() else { panic!("the hints led to no win") };
    score.stars
}

fn built(level: &Level, design: Design) -> Shadow {
    let mut game = Shadow::start(level).unwrap();
    game.apply(&Input::Load { design }, &mut Vec::new()).unwrap();
    game
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_smaller_build_matches(statue in any_design(4, 12), floor: bool) {
        let level = Level::cast_by(&statue, floor);
        let solution = fewest(&level, Effort::Until(&|| false)).unwrap();
        let (wanted, walls) = (project(&cells(&statue)), level.walls().len());
        prop_assert_eq!(&project(&cells(&solution.design))[..walls], &wanted[..walls]);
        prop_assert!(solution.goals.proven);

        let hull = Vec::from_iter(level.hull());
        let targets = level.walls().iter().zip(wanted).flat_map(|(&wall, spots)| spots.into_iter().map(move |spot| (wall, spot)));
        let least = solution.goals.fewest;
        prop_assert!(least == 0 || !can_cover(&hull, &targets.collect(), least - 1));
        prop_assert_eq!(fewest(&level, Effort::Quick).unwrap().goals.fewest, least);
    }

    #[test]
    fn two_walls_follow_the_closed_form(statue in any_design(12, 60)) {
        let goals = fewest(&Level::cast_by(&statue, false), Effort::Quick).unwrap().goals;
        let [right, left, _] = project(&cells(&statue));
        let layers = (0..12).map(|y| [&right, &left].map(|wall| wall.iter().filter(|at| at[1] == y).count() as u32));
        prop_assert_eq!(goals.fewest, layers.clone().map(|[a, b]| a.max(b)).sum::<u32>());
        prop_assert_eq!(goals.most, layers.map(|[a, b]| a * b).sum::<u32>());
    }

    #[test]
    fn hints_lead_from_any_build_to_each_star(
        statue in prop::collection::vec(any_cell([4; 3]), 1..20),
        build in prop::collection::vec(any_cell([4; 3]), 1..20),
        floor: bool,
    ) {
        let start = built(&Level::cast_by(&wood([4; 3], statue), floor), wood([4; 3], build));
        for (star, aim) in [Aim::Match, Aim::Fewest, Aim::Most].into_iter().enumerate() {
            prop_assert!(follow_hints(&mut start.clone(), aim).0[star]);
        }
    }
}

#[test]
fn a_hint_removes_a_stray_first_and_keeps_every_block_that_can_stay() {
    let level = read_level("3 1\nXX.\n\n.XX").unwrap();
    let hint = |build: &[Cell]| {
        built(&level, wood([3, 1, 3], build.to_vec())).ask(&Query::Hint { aim: Aim::Fewest }, &|| false)
    };
    assert_eq!(hint(&[[0, 0, 0], [2, 0, 0]]), Answer::Stray { cell: [2, 0, 0] });
    assert_eq!(hint(&[[0, 0, 0]]), Answer::Add { cell: [1, 0, 1] });
    assert_eq!(hint(&[[0, 0, 1]]), Answer::Add { cell: [1, 0, 0] });
    assert_eq!(hint(&[[0, 0, 1], [1, 0, 0], [0, 0, 0]]), Answer::Spare { cell: [0, 0, 0] });
    assert_eq!(hint(&[[0, 0, 1], [1, 0, 0]]), Answer::Done);
}

#[test]
fn an_impossible_level_points_at_what_cannot_be_covered() {
    let level = read_level("2 2\nX.\nX.\n\n..\n.X").unwrap();
    assert_eq!(level.impossible(), [(Wall::Right, [0, 1])]);

    let game = Shadow::start(&level).unwrap();
    assert_eq!((game.scene().goals, game.scene().impossible[0].at), (None, [0, 1]));
    assert_eq!(game.ask(&Query::Hint { aim: Aim::Match }, &|| false), Answer::Impossible);
}

#[test]
fn a_minimum_beyond_the_bound_is_best_known_until_the_integer_program_proves_it() {
    let mut rng = Rng::new(1);
    let random = |_| Level::cast_by(&wood([6; 3], (0..30).map(|_| [0; 3].map(|_| rng.below(6) as u8))), true);
    let is_open = |level: &Level| !fewest(level, Effort::Quick).unwrap().goals.proven;
    let level = (0..100).map(random).find(is_open).expect("some level is beyond the bound");

    let stopped = fewest(&level, Effort::Until(&|| true)).unwrap();
    assert!(!stopped.goals.proven);
    assert_eq!(Level::cast_by(&stopped.design, true), level);

    let game = Shadow::start(&level).unwrap();
    let Answer::Goals(goals) = game.ask(&Query::Goals, &|| false) else { panic!("no goals") };
    assert_eq!((goals.proven, goals.fewest), (true, stopped.goals.fewest));
}
