//! Shipped and generated levels keep their promises.

use std::collections::HashSet;

use caper_rules::{
    campaign,
    game::{Difficulty, Edge, Game, Solved, Status},
    heist::{Effort, Heist, Level},
    rng::Rng,
    run::Play,
};

use super::level;

/// The stars of the solver's run, as the rules score it.
fn solved_stars(level: &Level) -> u32 {
    let Ok(Solved::Run(run)) = Heist::solve(level, &|| false) else { panic!("not solved:\n{level}") };
    let Status::Won(score) = Play::<Heist>::replay(level, &run).unwrap().status() else {
        panic!("lost:\n{level}")
    };
    score.stars.count()
}

fn check_edges(level: &Level) {
    assert_eq!(Heist::with_edge(level, Edge::Ahead), Level { coins: level.coins + 1, ..level.clone() });
    let behind = Heist::with_edge(level, Edge::Behind);
    assert_ne!(Level { par: level.par, ..behind.clone() }, *level, "the watch is no tighter");
    assert_eq!(solved_stars(&behind), 3, "{behind}");
}

#[test]
fn every_shipped_level_gives_three_stars_at_the_solvers_par() {
    let levels = Vec::from_iter(campaign::levels(Heist::campaign()));
    assert!(levels.len() >= 30);
    assert_eq!(levels.iter().map(|shipped| shipped.id).collect::<HashSet<_>>().len(), levels.len());
    for shipped in levels {
        let plan = shipped.level.solve(Effort::FULL, &|| false).unwrap().plan().expect(shipped.id);
        assert_eq!(shipped.level.par, Some(plan.par()), "{}", shipped.id);
        let status = Play::<Heist>::replay(&shipped.level, &plan.run()).unwrap().status();
        assert!(matches!(status, Status::Won(score) if score.stars.count() == 3), "{}", shipped.id);
        assert!(shipped.tip.is_some_and(|tip| tip.len() <= 80), "{}", shipped.id);
    }
}

#[test]
fn at_least_ten_shipped_levels_cannot_be_won_without_a_distraction() {
    let penniless =
        campaign::levels(Heist::campaign()).map(|shipped| Level { coins: 0, ..shipped.level.clone() });
    let impossible = penniless.filter(|level| Heist::solve(level, &|| false) == Ok(Solved::Impossible));
    assert!(impossible.count() >= 10);
}

#[test]
fn shipped_levels_are_harder_but_winnable_from_behind() {
    let (first_act, second_act) = Heist::campaign().split_at(6);
    campaign::levels(first_act).for_each(|shipped| check_edges(&shipped.level));
    check_edges(&level("S....E"));
    // These may have no room for another watcher, and then only lose their time to spare.
    for shipped in second_act.iter().map(|chapter| &chapter.levels[1]) {
        let behind = Heist::with_edge(&shipped.level, Edge::Behind);
        assert_ne!(behind, shipped.level, "{}", shipped.id);
        assert_eq!(solved_stars(&behind), 3, "{behind}");
    }
}

#[test]
fn generated_levels_are_guarded_winnable_and_repeatable() {
    let watchers = Difficulty::ALL.map(|difficulty| {
        let level = Heist::generate(&mut Rng::new(1), difficulty);
        assert_eq!(solved_stars(&level), 3, "{level}");
        check_edges(&level);
        level.guards.len() + level.cameras.len() + level.lasers.len()
    });
    assert!(watchers[0] > 0 && watchers.is_sorted() && watchers[4] > 2 * watchers[0], "{watchers:?}");
    let easy = |seed| Heist::generate(&mut Rng::new(seed), Difficulty::ALL[0]);
    assert_eq!(easy(2), easy(2));
    assert_ne!(easy(2), easy(3));
}
