//! The shipped plain levels, the generator and a job's edges.

use std::collections::BTreeSet;

use caper_rules::{
    campaign,
    game::{Difficulty, Edge, Game, Rules, Solved, Status},
    rng::Rng,
    run::Play,
    shadow::{Effort, Level, Shadow, Variety, fewest, greedy_gap, text::write_level},
};

fn shipped() -> impl Iterator<Item = &'static campaign::CampaignLevel<Level>> {
    campaign::levels(Shadow::campaign()).filter(|shipped| shipped.level.variety() == Variety::Plain)
}

fn is_won_by_the_solver(level: &Level) -> bool {
    let Ok(Solved::Run(run)) = Shadow::solve(level, &|| false) else { return false };
    matches!(Play::<Shadow>::replay(level, &run).unwrap().status(), Status::Won(score) if score.stars.0[1])
}

#[test]
fn every_shipped_level_awards_its_star_at_a_proved_minimum() {
    for shipped in shipped() {
        let proved = fewest(&shipped.level, Effort::Until(&|| false)).expect(shipped.id).goals;
        let shown = Shadow::start(&shipped.level).unwrap().scene().goals.unwrap();
        assert!(proved.proven, "{}", shipped.id);
        assert_eq!(shown.fewest, proved.fewest, "{}", shipped.id);
    }
}

#[test]
fn the_campaign_has_sixty_different_levels_and_starts_with_three_blocks() {
    let count = shipped().count();
    assert!(count >= 60);
    assert!(shipped().filter(|shipped| shipped.level.walls().len() == 3).count() >= 15);
    assert_eq!(BTreeSet::from_iter(shipped().map(|shipped| shipped.id)).len(), count);
    assert_eq!(BTreeSet::from_iter(shipped().map(|shipped| shipped.level.drawings())).len(), count);
    assert_eq!(Vec::from_iter(shipped().next().unwrap().level.hull()), [[1, 0, 1], [2, 0, 1], [1, 1, 1]]);
}

#[test]
fn a_job_helps_or_hinders_a_little_and_leaves_the_level_winnable() {
    for shipped in shipped().step_by(7) {
        let view = |edge| {
            let level = Shadow::with_edge(&shipped.level, edge);
            assert!(is_won_by_the_solver(&level), "{}", shipped.id);
            Shadow::start(&level).unwrap().view()
        };
        let [behind, even, ahead] = [Edge::Behind, Edge::Even, Edge::Ahead].map(view);
        assert_eq!(even.blocks, 0);
        assert!(behind.stray > 0 && behind.blocks <= 5, "{}", shipped.id);
        assert!(ahead.stray == 0 && (1..even.missing).contains(&ahead.missing), "{}", shipped.id);
    }
}

#[test]
fn every_generated_level_measures_harder_than_all_of_the_difficulty_below() {
    let grades = Difficulty::ALL.map(|difficulty| {
        BTreeSet::from_iter((0..12).map(|seed| {
            let level = Shadow::generate(&mut Rng::new(seed), difficulty);
            let goals = fewest(&level, Effort::Quick).unwrap().goals;
            assert!(goals.proven && goals.fewest < goals.most);
            (greedy_gap(&level, goals.fewest), goals.fewest)
        }))
    });
    assert!(grades.windows(2).all(|pair| pair[0].last() < pair[1].first()), "{grades:?}");
}

#[test]
fn a_seed_gives_the_same_level_on_every_device() {
    let level = Shadow::generate(&mut Rng::from_text("7"), Difficulty::ALL[2]);
    assert_eq!(write_level(&level).into_bytes(), super::fixture("seed-7.level.txt"));
}
