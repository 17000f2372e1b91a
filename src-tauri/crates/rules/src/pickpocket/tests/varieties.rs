//! What `forks` and `swap` have in common: their bots, scores, marks and text.

use serde_json::json;

use super::*;

fn check_seeds(variety: &str) {
    for difficulty in Difficulty::ALL {
        let mut lazy_wins = [0; 4];
        for mut rng in (0..20).map(Rng::new) {
            let level = Pickpocket::generate_variety(&mut rng, difficulty, variety).unwrap();
            assert_eq!((level.variety(), Pickpocket::rules_version(&level)), (variety, 2));
            assert!(score(&fair_run(&level, &mut rng).unwrap()).is_some(), "{level:?}");
            if difficulty.get() >= 3 {
                for (wins, (_, play)) in lazy_wins.iter_mut().zip(lazy_runs(&level, &mut rng).unwrap()) {
                    *wins += u32::from(score(&play).is_some());
                }
            }
        }
        assert!(lazy_wins.iter().all(|&wins| wins < 2), "{lazy_wins:?} at {difficulty:?}");
    }
}

#[test]
fn seeds_of_forks_yield_to_a_plan_and_not_to_laziness() {
    check_seeds(FORKS);
}

#[test]
fn seeds_of_swap_yield_to_a_plan_and_not_to_laziness() {
    check_seeds(SWAP);
}

#[test]
fn the_fair_bot_earns_every_star_and_the_lazy_ones_lose_the_later_levels() {
    for variety in [FORKS, SWAP] {
        let levels = Vec::from_iter(shipped(variety));
        assert!(levels.len() >= 7);
        for (index, level) in levels.iter().enumerate() {
            let fair = fair_run(level, &mut Rng::new(1)).unwrap();
            assert_eq!(score(&fair).map(|score| score.stars.count()), Some(3), "{variety} {index}");
            if index + 3 >= levels.len() {
                for (name, play) in lazy_runs(level, &mut Rng::new(1)).unwrap() {
                    assert_eq!(play.status(), Status::Lost, "{variety} {index}: {name}");
                }
            }
        }
    }
}

#[test]
fn the_last_pocket_is_worth_its_time_only_to_a_thief_who_has_been_noticed() {
    let level =
        &campaign::levels(Pickpocket::campaign()).find(|it| it.id == "quit-while-ahead").unwrap().level;
    let takings = |has_fumbled: bool, greed| {
        let mut player = Player { play: Play::new(level).unwrap(), events: Vec::new() };
        while has_fumbled && player.view().unnoticed {
            player.drag(Point(0, 350), 1);
            player.drag(Point(0, -350), 1);
        }
        let score = score(&bot::greedy_run(player.play, greed)).unwrap();
        assert_eq!(score.stars.0, [true, true, !has_fumbled]);
        score.measure
    };
    assert!(takings(false, 2) > takings(false, 3));
    assert!(takings(true, 2) < takings(true, 3));
}

#[test]
fn the_stake_says_what_banking_pays() {
    let mut player = Player::on(TWO_SHORT);
    player.drag(UP, 60);
    let stake = player.view().stake.unwrap();
    assert_eq!((stake.stars_after.count(), stake.takings_after, stake.unease), (3, 400 + 564, 8));
    player.act(Input::Bank);
    assert_eq!(score(&player.play), Some(Score { stars: stake.stars, measure: stake.takings }));
}

#[test]
fn each_new_mark_keeps_a_habit() {
    // Each gaze that follows the first warning, and the ticks until it came.
    let gazes = |mark: &str| {
        let mut player = Player::on(&format!("mark: {mark}\nglance: 3\n{STRAIGHT}"));
        player.drag(UP, 1);
        player.wait_for(Gaze::Turning);
        Vec::from_iter((0..18).map(|_| {
            let before = player.view().gaze;
            let ticks = (1..1000).find(|_| {
                player.wait(1);
                player.view().gaze != before
            });
            (player.view().gaze, ticks.unwrap())
        }))
    };
    let before =
        |mark, gaze| Vec::from_iter(gazes(mark).into_iter().filter(|it| it.0 == gaze).map(|it| it.1));
    assert_eq!(before("pawnbroker", Gaze::Turning), [180; 6]);
    assert_eq!(before("notary", Gaze::Looking), [2 * WARNING_TICKS; 6]);
    assert!(before("waiter", Gaze::Ahead).iter().all(|&ticks| ticks < 30));
    assert!(
        before("maestro", Gaze::Turning).iter().map(|&ticks| ticks > 30).eq([false, false, true].repeat(2))
    );
    assert!(before("baron", Gaze::Ahead).contains(&WARNING_TICKS));

    let mut mate = Player::on(&format!("mark: mate\nsway: 20\n{STRAIGHT}"));
    mate.wait(21);
    assert!(mate.view().sway.bob > mate.view().sway.hem);
    assert_eq!(Pickpocket::rules_version(&format!("mark: mate\n{STRAIGHT}").parse().unwrap()), 2);
    assert_eq!(Pickpocket::rules_version(&STRAIGHT.parse().unwrap()), 1);
}

#[test]
fn a_plain_pocket_refuses_the_inputs_of_the_varieties() {
    for input in [Input::Tap, Input::Switch, Input::Decoy(0)] {
        assert!(Player::on(STRAIGHT).play.apply(input, &mut Vec::new()).is_err());
    }
}

#[test]
fn bad_or_impossible_text_is_refused_with_its_line() {
    for (lines, cause) in [
        ("fold: open", "Line 5: A fold belongs under"),
        ("way: 200,900 200,300\nfold: ajar", "Line 6: Write a fold as"),
        ("way: 200,900 200,300\nfold: open 99", "Line 6: A fold's place must be from 10 to 90"),
        ("way: 200,900", "Line 5: The number of points in a way"),
        ("way: 200,900 200,300", "Line 2: Pocket 1: The number of streets"),
        ("streets: 9\nway: 200,900 800,300", "Line 2: Pocket 1: Way 1 must start and end on the path"),
        ("streets: 1\nway: 200,900 200,300", "Line 2: The streets end before"),
        ("bays: 800,500", "Line 2: Pocket 1: Bay 1 must lie on the path"),
        ("bays: 200,880", "Line 2: No decoy can keep the weight level"),
        ("decoys: brick", "Line 5: There is no `brick`"),
        ("bays: 200,500\npocket: ring\npath: 200,40 200,900", "Line 6: Pocket 2: Either every pocket"),
        ("tap: 20", "Only a coat with folds"),
    ] {
        let text = format!("title: Bad\npocket: key\nwidth: 180\npath: 200,40 200,900\n{lines}");
        let fault = text.parse::<PickpocketLevel>().unwrap_err();
        assert!(fault.0.starts_with(cause), "{fault}");
    }
}

fn any_input() -> impl Strategy<Value = Input> {
    prop_oneof![
        (-400..400, -400..400).prop_map(|(x, y)| Input::Move(Point(x, y))),
        any::<(i32, i32)>().prop_map(|(x, y)| Input::Move(Point(x, y))),
        Just(Input::Tap),
        Just(Input::Switch),
        (0..5_usize).prop_map(Input::Decoy),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(6), ..ProptestConfig::default() })]

    #[test]
    fn no_valid_level_panics_or_fools_the_solver(
        corners in prop::collection::vec((80..=920, 230..=1040), 2..8),
        has_forks: bool,
        inputs in prop::collection::vec(any_input(), 1..12),
    ) {
        let path = Vec::from_iter([Point(500, 0)].into_iter().chain(corners.iter().map(|&(x, y)| Point(x, y))));
        let (middle, bottom) = ((path[1] + path[2]).scaled(1, 2), path[path.len() - 1]);
        let mut pocket = json!({ "item": "ring", "width": 130, "path": path, "bells": [10, 90] });
        if has_forks {
            let folds = [10, 10, 90].map(|place| json!({ "open": place == 10, "place": place }));
            pocket["forks"] = json!({ "streets": [1, 4], "ways": [{ "path": [bottom, path[1], middle], "folds": folds }] });
        } else {
            pocket["swap"] = json!({ "decoys": ["shot"], "bays": [middle, bottom], "give": 80 });
        }
        let level = json!({ "mark": "mate", "seed": 1, "walk": 5, "sway": 60, "glance": 1, "alertness": 25, "pockets": [pocket] });
        let level: PickpocketLevel = serde_json::from_value(level).unwrap();
        let Ok(mut play) = Play::<Pickpocket>::new(&level) else { return Ok(()) };
        for input in inputs {
            let _ = play.apply(input, &mut Vec::new());
            play.advance(play.run().ticks + 9, &mut Vec::new());
            prop_assert!((0..=100).contains(&play.position().view().suspicion));
        }
        if let Solved::Run(run) = Pickpocket::solve(&level, &|| false).unwrap() {
            prop_assert!(score(&Play::replay(&level, &run).unwrap()).is_some());
        }
    }
}
