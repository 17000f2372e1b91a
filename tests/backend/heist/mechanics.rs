//! Switches, the alarm, dogs and the partner, tick by tick.

use caper_rules::{
    game::{Game, Rules, Status},
    heist::{Advice, Cell, Circuit, Effort, Event, Heist, Input, Mechanic, Mood, Watcher},
    run::Play,
};

use super::{level, start, steps, walk};

fn shut(heist: &Heist) -> Vec<bool> {
    heist.view().watch.shutters.iter().map(|shutter| shutter.is_shut).collect()
}

fn guard(heist: &Heist) -> (Cell, Mood) {
    let guard = &heist.view().watch.guards[0];
    (guard.at, guard.mood)
}

fn dog(heist: &Heist) -> (Cell, bool) {
    let dog = &heist.view().watch.dogs[0];
    (dog.at, dog.is_awake)
}

fn apply(heist: &mut Heist, input: Input) -> Result<(), String> {
    heist.apply(&input, &mut Vec::new()).map_err(|fault| fault.0)
}

fn is_won(heist: &Heist) -> bool {
    matches!(heist.status(), Status::Won(_))
}

#[test]
fn a_lever_flips_on_each_entry_and_not_while_the_thief_stays() {
    let mut heist = start("lever: 1,0 A\nshutter: 3,0 unless A\nshutter: 4,0 when A\nS....E");
    assert_eq!(shut(&heist), [true, false]);
    apply(&mut heist, Input::Route { cells: vec![Cell(1, 0)] }).unwrap();
    let mut events = Vec::new();
    heist.tick(&mut events);
    assert!(events.contains(&Event::Circuit { circuit: Circuit::A, is_live: true }));
    walk(&mut heist, "..w");
    assert_eq!(shut(&heist), [false, true]);
    walk(&mut heist, "e");
    assert_eq!(shut(&heist), [true, false]);
}

#[test]
fn a_plate_holds_for_its_time_and_a_shutter_never_falls_on_anybody() {
    let text = "plate: 1,0 A hold 1\nshutter: 3,0 unless A\nS....E";
    let mut quick = start(text);
    walk(&mut quick, "eee...");
    assert_eq!((quick.view().thief, shut(&quick)), (Cell(3, 0), vec![false]));
    walk(&mut quick, "e");
    assert_eq!(shut(&quick), [true]);

    let mut slow = start(text);
    walk(&mut slow, "ee.eee");
    assert_eq!((slow.view().thief, slow.view().route), (Cell(2, 0), steps(Cell(2, 0), "eee")));
}

#[test]
fn a_coin_brings_a_guard_to_a_plate_and_he_gives_up_one_behind_bars() {
    let mut heist = start(
        "coins: 2\nguard: 4,2 looks E sight 1\nplate: 2,2 A\nshutter: 4,0 unless A\nshutter: 1,2\nS....E\n======\n......",
    );
    apply(&mut heist, Input::Throw { at: Cell(0, 2) }).unwrap();
    walk(&mut heist, "....");
    assert_eq!((guard(&heist), shut(&heist)[0]), ((Cell(2, 2), Mood::Looking), false));
    walk(&mut heist, &".".repeat(14));
    assert_eq!((guard(&heist), shut(&heist)[0]), ((Cell(4, 2), Mood::Calm), true));
}

#[test]
fn a_patrol_waits_at_a_shutter_until_it_opens() {
    let mut heist =
        start("guard: 0,2 to 4,2 pause 0\nlever: 1,0 A\nshutter: 2,2 unless A\nS...E\n#####\n.....");
    walk(&mut heist, ".....e");
    assert_eq!(guard(&heist).0, Cell(1, 2));
    walk(&mut heist, "..");
    assert_eq!(guard(&heist).0, Cell(3, 2));
}

#[test]
fn darkness_shortens_sight_and_a_dead_circuit_blinds() {
    let watched = |heist: &Heist| {
        Vec::from_iter(heist.view().watch.watched().filter(|cell| cell.1 == 1 || cell.0 == 0))
    };
    let mut heist = start(
        "camera: 5,1 looks W\nlaser: 0,2 off 0 unless A\nblackout: 0,0 to 5,1 when A\nlever: 1,0 A\nS....E\n......\n......",
    );
    assert_eq!(watched(&heist).len(), 6);
    walk(&mut heist, "e");
    assert_eq!((heist.status(), watched(&heist)), (Status::Playing, vec![Cell(4, 1), Cell(5, 1)]));
}

#[test]
fn the_prize_drops_shutters_calls_guards_and_starts_the_countdown() {
    let text = "alarm: 0,1 countdown 4\nshutter: 0,0 when alarm\nguard: 0,2 looks W alarm 2,2 looks S\nS*H..E\n######\n......";
    let mut heist = start(text);
    walk(&mut heist, "..........e");
    assert_eq!((shut(&heist), heist.view().watch.alarms[0].ticks_left), (vec![true], Some(4)));
    let mut late = heist.clone();
    walk(&mut heist, "e");
    assert_eq!(guard(&heist), (Cell(1, 2), Mood::Alarmed));
    walk(&mut heist, "eee");
    assert_eq!((guard(&heist), is_won(&heist)), ((Cell(2, 2), Mood::Calm), true));

    walk(&mut late, "e...");
    assert_eq!(late.status(), Status::Playing);
    walk(&mut late, ".");
    let view = late.view();
    assert_eq!((view.caught.unwrap().by, view.advice), (Watcher::Alarm(0), Some(Advice::Prepare)));
}

#[test]
fn a_dog_wakes_follows_more_slowly_and_lies_down_where_it_loses_the_thief() {
    let mut heist = start("dog: 0,0 smell 2 stride 2\n...S.....HE");
    assert_eq!(heist.view().watch.dogs[0].smells, [Cell(0, 0), Cell(1, 0), Cell(2, 0)]);
    walk(&mut heist, "..w");
    assert_eq!(dog(&heist), (Cell(0, 0), true));
    let mut dawdler = heist.clone();
    walk(&mut heist, "eeeeee");
    assert_eq!(dog(&heist), (Cell(4, 0), true));
    walk(&mut heist, "e..");
    assert_eq!(dog(&heist), (Cell(4, 0), false));

    walk(&mut dawdler, "..");
    assert_eq!(dawdler.view().caught.map(|capture| capture.by), Some(Watcher::Dog(0)));
}

#[test]
fn a_dog_is_shut_in_and_presses_a_plate() {
    let mut heist = start(
        "dog: 0,0 smell 3\nplate: 2,0 B\nlever: 5,0 A\nshutter: 3,0 when A\nshutter: 6,0 unless B\n...S...E",
    );
    walk(&mut heist, ".eeee");
    assert_eq!((dog(&heist), is_won(&heist)), ((Cell(2, 0), false), true));
}

const RELAY: &str = "plate: 0,0 A\nplate: 6,0 A\nshutter: 3,1 unless A\n...#...\nS@...*E";

#[test]
fn the_turn_passes_on_posts_and_both_must_get_out() {
    let mut heist = start(RELAY);
    walk(&mut heist, "ne");
    assert_eq!(apply(&mut heist, Input::Swap).unwrap_err(), "The turn can pass only on a marked post.");
    walk(&mut heist, "w");
    apply(&mut heist, Input::Swap).unwrap();
    walk(&mut heist, "eeeene");

    let mut selfish = heist.clone();
    walk(&mut selfish, "s");
    let view = selfish.view();
    assert_eq!(
        (selfish.status(), view.thief, view.pair.unwrap().waiting),
        (Status::Playing, Cell(0, 0), None)
    );
    assert_eq!(apply(&mut selfish, Input::Swap).unwrap_err(), "There is nobody to pass the turn to.");

    apply(&mut heist, Input::Swap).unwrap();
    walk(&mut heist, "seeeeee");
    assert!(heist.view().pair.unwrap().is_partners_turn);
    walk(&mut heist, "s");
    assert!(is_won(&heist));
}

#[test]
fn the_thief_who_waits_can_be_caught() {
    let mut heist = start("laser: 0,0 on 1 off 3 delay 2\n@S...E");
    walk(&mut heist, "ee");
    assert!(heist.view().caught.unwrap().waiting);
}

#[test]
fn each_thief_has_a_trail_that_ends_at_the_exit() {
    let relay = level(RELAY);
    let run = relay.solve(Effort::QUICK, &|| false).unwrap().plan().unwrap().run();
    assert!(is_won(Play::<Heist>::replay(&relay, &run).unwrap().position()));
    for (trail, first) in start(RELAY).trails(&run).into_iter().zip([Cell(0, 1), Cell(1, 1)]) {
        assert_eq!((trail[0], trail[trail.len() - 1]), (first, Cell(6, 1)));
        assert!(
            trail.windows(2).all(|pair| pair[0].0.abs_diff(pair[1].0) + pair[0].1.abs_diff(pair[1].1) <= 1)
        );
    }
}

#[test]
fn without_a_mechanic_its_circuits_stay_dead() {
    let full =
        level("alarm: 0,0\nplate: 2,0 A\nshutter: 3,0 when A\nshutter: 4,0 when alarm unless A\nS@...*E");
    assert_eq!(full.without(Mechanic::Switch), level("alarm: 0,0\nshutter: 4,0 when alarm\nS@+..*E"));
    assert_eq!(full.without(Mechanic::Alarm), level("plate: 2,0 A\nshutter: 3,0 when A\nS@...*E"));
}

#[test]
fn only_a_level_with_something_new_needs_the_second_rules() {
    let versions = ["setting: ship\nS.E", "shutter: 1,0\nS.E", "S@E", "S+E"]
        .map(|text| Heist::rules_version(&level(text)));
    assert_eq!(versions, [1, 2, 2, 2]);
}
