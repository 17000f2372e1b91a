use super::*;

/// A way straight up from the item to the mouth, with a fold at y = 6,000, beside a long way round.
fn torn(fold: &str, streets: &str) -> Player {
    Player::on(&format!(
        "pocket: key\npath: 200,40 200,300 200,310 800,310 800,900 200,900\nstreets: {streets}\n\
         way: 200,900 200,300\nfold: {fold}"
    ))
}

fn is_past_the_fold(player: &Player) -> bool {
    player.view().item.1 < 5500
}

#[test]
fn a_shut_fold_stops_even_a_flick_and_opens_at_the_corner() {
    let mut player = torn("shut", "2 5");
    player.drag(UP, 45);
    player.drag(Point(0, -900), 1);
    assert!(player.events.contains(&Event::Blocked) && !is_past_the_fold(&player));
    assert_eq!(player.view().street.unwrap().millis_to_corner, Some(1234));
    player.wait(74);
    assert_eq!(player.events.last(), Some(&Event::Cornered));
    player.drag(UP, 120);
    assert!(score(&player.play).is_some());
}

#[test]
fn a_fold_that_shuts_on_the_item_costs_and_lets_it_go() {
    let mut player = torn("open", "2 5");
    player.drag(UP, 64);
    player.wait(56);
    assert_eq!((&player.events[..], player.view().suspicion), (&[Event::Cornered, Event::Pinched][..], 20));
    player.drag(UP, 120);
    assert!(score(&player.play).is_some());
}

#[test]
fn a_tap_swaps_the_folds_at_a_lasting_price_that_doubles() {
    let mut player = torn("shut", "9");
    player.act(Input::Tap);
    player.drag(UP, 80);
    player.wait(200);
    assert!(is_past_the_fold(&player));
    assert_eq!((player.view().suspicion, player.view().street.unwrap().tap_price), (25, 50));
    player.act(Input::Tap);
    assert_eq!(player.view().suspicion, 75);
    player.act(Input::Tap);
    assert_eq!(player.view().phase, Phase::Caught);
}

#[test]
fn the_stake_promises_no_star_that_the_next_item_must_cost() {
    let third_stars = |pockets| {
        let pocket = "pocket: key\npath: 200,40 200,500\nstreets: 9\nway: 200,500 200,300\n";
        let mut player = Player::on(&pocket.repeat(pockets));
        player.act(Input::Tap);
        player.drag(UP, 80);
        let stake = player.view().stake.unwrap();
        (stake.unease, stake.stars.0[2], stake.stars_after.0[2])
    };
    assert_eq!(third_stars(2), (33, true, true));
    assert_eq!(third_stars(3), (33, true, false));
}

#[test]
fn the_mark_reaches_in_where_the_streets_end_and_halts_do_not_bring_that_nearer() {
    let mut player = torn("open", "2 3");
    player.drag(UP, 1);
    player.wait(1000);
    assert_eq!((player.view().phase, player.play.run().ticks), (Phase::Checked, 300));

    let mut player =
        Player::on("glance: 1\npocket: key\npath: 200,40 200,900\nstreets: 9\nway: 200,900 200,300");
    player.drag(UP, 1);
    player.wait_for(Gaze::Turning);
    let halted = player.view().street;
    player.wait_for(Gaze::Ahead);
    assert_eq!(player.view().street, halted);
}

#[test]
fn one_level_needs_a_tap() {
    let shipped = campaign::levels(Pickpocket::campaign()).find(|it| it.id == "pardon-me").unwrap();
    let taps = |level| {
        let play = fair_run(level, &mut Rng::new(1)).unwrap();
        (score(&play).is_some(), play.run().inputs.iter().filter(|it| it.input == Input::Tap).count())
    };
    assert_eq!(taps(&shipped.level), (true, 1));
}
