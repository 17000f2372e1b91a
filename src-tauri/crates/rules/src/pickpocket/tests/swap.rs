use super::*;

const DOWN: Point = Point(0, 50);

/// Straight down to an item 800 below the mouth.
fn shaft(decoys: &str, bay: i32, give: i32) -> Player {
    Player::on(&format!(
        "pocket: key\nwidth: 180\npath: 500,40 500,930\ndecoys: {decoys}\nbays: 500,{bay}\ngive: {give}"
    ))
}

fn balance(player: &Player) -> PickpocketBalance {
    player.view().balance.unwrap()
}

fn in_turns(player: &mut Player, turns: &[u32]) {
    for (&ticks, step) in turns.iter().zip([UP, DOWN].into_iter().cycle()) {
        player.drag(step, ticks);
        if !player.play.is_over() {
            player.act(Input::Switch);
        }
    }
}

#[test]
fn a_level_swap_is_never_felt() {
    let mut player = shaft("spoon", 530, 300);
    in_turns(&mut player, &[40, 80, 80, 80, 50]);
    assert_eq!(player.events, [Event::Lifted { pocket: 0 }]);
}

#[test]
fn a_light_pocket_is_felt_until_the_decoy_makes_up_the_weight() {
    let mut player = shaft("spoon soap", 400, 100);
    player.act(Input::Decoy(1));
    assert_eq!(balance(&player).level_between, [8300, 10_300]);
    in_turns(&mut player, &[30]);
    assert_eq!((balance(&player).tilt, &player.events[..]), (-150, &[Event::Tipped][..]));
    let tipped = player.view().suspicion;
    player.wait(60);
    assert!(player.view().suspicion > tipped + 10, "keeping still does not mend it");
    player.drag(DOWN, 15);
    assert_eq!(balance(&player).tilt, 0);
    player.wait(30);
    assert!(player.view().calming);
    assert!(player.play.apply(Input::Decoy(0), &mut Vec::new()).is_err());
}

#[test]
fn the_two_pass_only_while_one_rests_in_a_bay() {
    let passes = |bay| {
        let mut player = shaft("spoon", bay, 300);
        in_turns(&mut player, &[40, 80, 65]);
        (player.view().item.1 < balance(&player).decoy.1, player.events.contains(&Event::Blocked))
    };
    assert_eq!([passes(530), passes(400)], [(true, false), (false, true)]);
}

#[test]
fn moves_within_one_tick_go_to_the_thing_that_was_in_hand() {
    let mut player = shaft("spoon", 530, 100);
    for input in [Input::Move(UP), Input::Switch, Input::Move(DOWN), Input::Move(DOWN)] {
        player.act(input);
    }
    let promised = (player.view().item, balance(&player).decoy);
    player.wait(1);
    assert_eq!((player.view().item, balance(&player).decoy), promised);
    assert_eq!(promised, (Point(5000, 9250), Point(5000, 1400)));
}
