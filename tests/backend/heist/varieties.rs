//! The second act's levels, shipped and generated, need their mechanics.

use caper_rules::{
    game::{Difficulty, Game, Solved, Status},
    heist::{Effort, Heist, Level, Mechanic},
    rng::Rng,
    run::Play,
};

const MECHANICS: [Mechanic; 4] = [Mechanic::Switch, Mechanic::Alarm, Mechanic::Dog, Mechanic::Partner];

fn naive_stars(level: &Level) -> u32 {
    level.naive_stars(Effort::FULL, &|| false).unwrap().unwrap()
}

/// A switch or a partner is the only way to win. An alarm or a dog changes the best run.
fn matters(level: &Level, mechanic: Mechanic) -> bool {
    let solve = |level: &Level| Heist::solve(level, &|| false).unwrap();
    match solve(&level.without(mechanic)) {
        Solved::Impossible => true,
        easier @ Solved::Run(_) if matches!(mechanic, Mechanic::Alarm | Mechanic::Dog) => {
            easier != solve(level)
        }
        _ => false,
    }
}

#[test]
fn the_second_act_is_built_round_its_mechanics() {
    let chapters = &Heist::campaign()[6..];
    let levels = Vec::from_iter(chapters.iter().flat_map(|chapter| &chapter.levels));
    assert_eq!((chapters.len(), levels.len()), (8, 48));
    for shipped in &levels {
        let (id, level) = (shipped.id, &shipped.level);
        assert!((1..=3).contains(&level.mechanics().len()), "{id}");
        assert!(level.size().iter().all(|&side| side <= 13), "{id} does not fit a phone");
        assert_eq!(naive_stars(level), 0, "{id}");
        level.mechanics().into_iter().for_each(|it| assert!(matters(level, it), "{id} has an idle {it:?}"));
    }
    for mechanic in MECHANICS {
        let has_it = |level: &Level| level.mechanics().contains(&mechanic);
        assert!(levels.iter().filter(|shipped| has_it(&shipped.level)).count() >= 8, "{mechanic:?}");
        assert!(chapters[7].levels.iter().any(|shipped| has_it(&shipped.level)), "{mechanic:?}");
    }
}

#[test]
fn the_bot_waits_and_goes_round_a_shutter_but_has_no_ideas() {
    let stars = |text| naive_stars(&super::level(text));
    assert_eq!(stars("par: 8\nlaser: 2,0\nS..$E"), 3);
    assert_eq!(stars("par: 4\nlaser: 2,0\nS..$E"), 2);
    assert_eq!(stars("shutter: 1,0\nS.E\n..."), 3);
    assert_eq!(stars("lever: 1,0 A\nshutter: 2,0 unless A\nS..E"), 3);
    assert_eq!(stars("lever: 0,0 A\nshutter: 2,0 unless A\n.S.E"), 0);
    assert_eq!(stars("laser: 1,0 off 0\nS.E\n..."), 0);
}

#[test]
fn a_generated_variety_needs_its_mechanic() {
    for (variety, mechanic) in Heist::VARIETIES[1..].iter().zip(MECHANICS) {
        for difficulty in [1, 4].map(|number| Difficulty::try_from(number).unwrap()) {
            let level = Heist::generate_variety(&mut Rng::new(3), difficulty, variety).unwrap();
            assert_eq!((Heist::variety(&level), naive_stars(&level)), (*variety, 0), "{level}");
            assert!(matters(&level, mechanic) && !level.guards.is_empty(), "{level}");
            let Ok(Solved::Run(run)) = Heist::solve(&level, &|| false) else { panic!("{level}") };
            let status = Play::<Heist>::replay(&level, &run).unwrap().status();
            assert!(matches!(status, Status::Won(score) if score.stars.count() == 3), "{level}");
        }
    }
}
