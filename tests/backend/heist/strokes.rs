//! From a finger's stroke to a route.

use caper_rules::{
    campaign,
    game::{Game, Rules},
    heist::{Answer, Cell, Heist, Input, Query},
    rng::Rng,
};

use super::{start, steps, walk};

const ROOMS: &str = "S...#.\n###.#.\n$.....\n#####E";

fn trace(heist: &Heist, stroke: Vec<Cell>) -> (Vec<Cell>, Option<usize>) {
    match heist.ask(&Query::Trace { stroke }, &|| false) {
        Answer::Trace { cells, danger, .. } => (cells, danger),
        other => panic!("{other:?}"),
    }
}

#[track_caller]
fn check(level: &str, stroke: &str, route: &str) {
    let heist = start(level);
    let from = heist.view().thief;
    assert_eq!(trace(&heist, steps(from, stroke)).0, steps(from, route), "{stroke}");
}

#[test]
fn a_gap_is_bridged_and_a_jump_back_undoes_it() {
    let heist = start(ROOMS);
    assert_eq!(trace(&heist, vec![Cell(5, 0)]).0, steps(Cell(0, 0), "eeesseenn"));
    assert_eq!(trace(&heist, vec![Cell(5, 0), Cell(2, 0)]).0, steps(Cell(0, 0), "ee"));
}

#[test]
fn a_finger_on_a_wall_keeps_to_the_routes_own_side() {
    check(ROOMS, "see", "ee");
    check(ROOMS, "eeee", "eee");
}

#[test]
fn tracing_back_shortens_but_not_past_a_wait_or_a_pick_up() {
    check(ROOMS, "eeeww", "e");
    check(ROOMS, "ee..ww", "ee..ww");
    check(ROOMS, "eeesswwwee", "eeesswwwee");
}

#[test]
fn a_thief_who_leads_a_dog_doubles_back_without_a_wait() {
    check("dog: 0,0 smell 4 stride 1\n...S....E", "eeew", "eeew");
    check("dog: 0,0 smell 1 stride 1\n...S....E", "eeew", "ee");
}

#[test]
fn a_doomed_route_names_the_danger_and_can_be_traced_back() {
    let level = "laser: 2,0 off 0\nS..$E";
    assert_eq!(trace(&start(level), steps(Cell(0, 0), "eee")).1, Some(1));
    check(level, "eee..ww", "e");
}

#[test]
fn a_bridge_goes_round_an_open_exit_and_through_a_door_only_with_a_key() {
    assert_eq!(trace(&start("SE.\n..."), vec![Cell(2, 0)]).0, steps(Cell(0, 0), "seen"));
    let mut heist = start("KSD.#\n#...E");
    assert_eq!(trace(&heist, vec![Cell(3, 0)]).0, steps(Cell(1, 0), "seen"));
    walk(&mut heist, "w");
    assert_eq!(trace(&heist, vec![Cell(3, 0)]).0, steps(Cell(0, 0), "eee"));
}

#[test]
fn any_scribble_gives_a_route_that_plays_out_as_forecast() {
    let mut rng = Rng::new(9);
    for shipped in campaign::levels(Heist::campaign()) {
        let mut heist = Heist::start(&shipped.level).unwrap();
        let mut stroke =
            Vec::from_iter((0..12).map(|_| Cell(rng.range(-1..=12) as i16, rng.range(-1..=16) as i16)));
        stroke.push(Cell(i16::MAX, i16::MIN));
        let (cells, danger) = trace(&heist, stroke);
        let ticks = danger.map_or(cells.len(), |index| index + 1) as u32;
        let query = Query::Forecast { route: Some(cells.clone()), from: Some(ticks), ticks };
        let Answer::Forecast { views } = heist.ask(&query, &|| false) else { panic!() };

        heist.apply(&Input::Route { cells }, &mut Vec::new()).unwrap();
        (0..ticks).for_each(|_| heist.tick(&mut Vec::new()));
        heist.apply(&Input::Stop, &mut Vec::new()).unwrap();
        assert_eq!(heist.view().caught.is_some(), danger.is_some(), "{}", shipped.id);
        assert_eq!(views, [heist.view()], "{}", shipped.id);
    }
}
