//! What happens in a tick.

use caper_rules::{
    campaign,
    game::{Game, Rules, Stars, Status},
    heist::{Advice, Capture, Cell, Event, Heist, Input, Mood, Watcher},
    rng::Rng,
};
use caper_tests::seeded;
use proptest::prelude::*;

use super::{start, steps, walk};

fn throw(heist: &mut Heist, at: Cell) -> Result<Vec<Event>, String> {
    let mut events = Vec::new();
    heist.apply(&Input::Throw { at }, &mut events).map_err(|fault| fault.0)?;
    heist.tick(&mut events);
    Ok(events)
}

/// What a camera at `eye` sees when it has looked every way. The start is walled off below.
fn seen_from(map: &str, eye: Cell) -> Vec<Cell> {
    let wall = "#".repeat(map.lines().next().unwrap().len() - 2);
    let mut heist = start(&format!(
        "camera: {eye} looks N NE E SE S SW W NW pause 1 sight 12\n{map}\n##{wall}\nSE{wall}"
    ));
    let mut seen = Vec::new();
    for _ in 0..8 {
        seen.extend(heist.view().watch.watched());
        heist.tick(&mut Vec::new());
    }
    seen
}

#[test]
fn a_cone_widens_and_is_stopped_by_walls_but_not_by_glass() {
    let heist = start("guard: 0,2 looks E sight 4\nS....E\n...#..\n.=....\n...H..\n......");
    let seen = Vec::from_iter(heist.view().watch.watched());
    let row = |y| String::from_iter((0..6).map(|x| if seen.contains(&Cell(x, y)) { 'x' } else { '.' }));
    assert_eq!([0, 1, 2, 3, 4].map(row), ["......", "..x...", "x.xxx.", "..x.x.", "....x."]);
}

#[test]
fn sight_never_passes_between_diagonal_walls() {
    assert_eq!(seen_from(".#.\n#..\n...", Cell(0, 0)), [Cell(0, 0); 8]);
    assert!(seen_from(".#.\n...\n...", Cell(0, 0)).contains(&Cell(2, 2)));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn sight_is_symmetric(seed: u64) {
        let mut rng = Rng::new(seed);
        let rows = [(); 6].map(|()| String::from_iter([(); 6].map(|()| if rng.chance(25) { '#' } else { '.' })));
        let cells = (0..36).map(|index| Cell(index % 6, index / 6));
        let floor = cells.filter(|&Cell(x, y)| rows[y as usize].as_bytes()[x as usize] == b'.');
        let views = Vec::from_iter(floor.map(|eye| (eye, seen_from(&rows.join("\n"), eye))));
        for (a, from_a) in &views {
            for (b, from_b) in &views {
                prop_assert_eq!(from_a.contains(b), from_b.contains(a), "{} and {}", a, b);
            }
        }
    }
}

#[test]
fn the_cells_shown_as_watched_are_the_cells_that_catch() {
    let (mut rng, mut captures) = (Rng::new(5), 0);
    for shipped in campaign::levels(Heist::campaign()) {
        let mut heist = Heist::start(&shipped.level).unwrap();
        for _ in 0..300 {
            let (mut next, before) = (heist.clone(), heist.view());
            let near =
                Cell(before.thief.0 + rng.range(-4..=4) as i16, before.thief.1 + rng.range(-4..=4) as i16);
            let cells = steps(before.thief, rng.pick(&["n", "n", "e", "s", "w", "."]).unwrap());
            let input = if rng.chance(5) { Input::Throw { at: near } } else { Input::Route { cells } };
            let _ = next.apply(&input, &mut Vec::new());
            next.tick(&mut Vec::new());
            let now = next.view();
            // A countdown catches on every cell, and the first thief's exit makes `thief` the other one.
            let is_late = now.caught.is_some_and(|capture| matches!(capture.by, Watcher::Alarm(_)));
            if is_late || now.pair.map(|pair| pair.waiting) != before.pair.map(|pair| pair.waiting) {
                continue;
            }
            let waiting = now.pair.and_then(|pair| pair.waiting);
            let mut guards = before.watch.guards.iter().zip(&now.watch.guards);
            let has_swapped = guards.any(|(was, is)| (was.at, is.at) == (now.thief, before.thief));
            let is_watched = now.watch.watched().any(|cell| cell == now.thief || Some(cell) == waiting);
            assert_eq!(now.caught.is_some(), is_watched || has_swapped, "{}", shipped.id);
            captures += usize::from(is_watched);
            if next.status() == Status::Playing {
                heist = next;
            }
        }
    }
    assert!(captures > 100, "{captures}");
}

#[test]
fn sharing_or_swapping_a_cell_with_a_guard_is_capture() {
    let bumped = Some(Capture { by: Watcher::Guard(0), bumped: true, waiting: false });
    let mut sharing = start("guard: 1,0 looks E\nS..E");
    walk(&mut sharing, "e");
    assert_eq!((sharing.view().caught, sharing.status()), (bumped, Status::Lost));

    // With no pause he turns and steps in one tick, so he never sees the thief at his back.
    let mut swapping = start("guard: 1,0 to 0,0 to 1,0 to 1,2 pause 0\nS.#\n#.#\n#.E");
    walk(&mut swapping, "e");
    assert_eq!((swapping.view().caught, swapping.view().watch.guards[0].at), (bumped, Cell(0, 0)));
}

#[test]
fn advice_is_to_wait_only_where_waiting_helps() {
    let map = "S.....E\n.......\n.......\n.......";
    for (watcher, ways, advice) in [
        ("guard: 3,2 looks N S pause 9", "ee", Advice::Wait),
        ("guard: 3,2 looks N", "ee", Advice::GoRound),
        ("guard: 3,2 looks N N", "ee", Advice::GoRound),
        ("guard: 2,3 looks N NE pause 9", "eee", Advice::Wait),
        ("guard: 2,3 looks N\ncoins: 1", "e", Advice::Lure),
        ("guard: 2,0 looks E S", "ee", Advice::GoRound),
        ("guard: 1,1 to 1,0 to 1,3 pause 0", "e", Advice::MindPatrol),
        ("camera: 3,2 looks N S pause 9", "ee", Advice::Wait),
        ("camera: 3,2 looks N\ncoins: 1", "ee", Advice::GoRound),
        ("camera: 2,0 looks E S", "ee", Advice::GoRound),
        ("laser: 1,0 to 1,3 on 4 off 1", "e", Advice::Wait),
        ("laser: 1,0 to 1,3 on 4 off 0", "e", Advice::GoRound),
    ] {
        let mut heist = start(&format!("{watcher}\n{map}"));
        assert_eq!(heist.view().advice, None);
        for way in ways.split_inclusive('e') {
            if heist.status() == Status::Playing {
                walk(&mut heist, way);
            }
        }
        assert_eq!(heist.view().advice, Some(advice), "{watcher}");
    }

    let mut heist = start(&format!("guard: 5,0 looks S\ncoins: 1\n{map}"));
    throw(&mut heist, Cell(1, 0)).unwrap();
    walk(&mut heist, ".");
    assert_eq!(heist.view().advice, Some(Advice::MindErrand));
}

#[test]
fn the_nearest_guard_along_the_floor_goes_looks_and_returns() {
    let mut heist = start(
        "coins: 1\nguard: 3,2 looks W sight 1\nguard: 6,0 looks E sight 1
        H=.....\nS####.#\nE#....#",
    );
    walk(&mut heist, "n");
    let before = heist.view().watch;
    let events = throw(&mut heist, Cell(3, 0)).unwrap();
    let [Event::Noise { rings, guard: Some(1), .. }] = &events[..] else { panic!("{events:?}") };
    assert_eq!(rings[..2], [vec![Cell(3, 0)], vec![Cell(2, 0), Cell(4, 0)]]);
    assert_eq!(rings[6], [Cell(3, 2)]);
    assert_eq!(heist.view().watch.guards[1].route, steps(Cell(6, 0), "www"));

    let mut story = Vec::new();
    for _ in 0..20 {
        story.push((heist.view().watch.guards[1].mood, heist.view().watch.guards[1].at.0));
        heist.tick(&mut Vec::new());
    }
    story.dedup();
    use Mood::*;
    assert_eq!(
        story,
        [(Startled, 6), (Going, 5), (Going, 4), (Looking, 3), (Returning, 4), (Returning, 5), (Calm, 6)]
    );
    assert_eq!(heist.view().watch, before);
    assert_eq!(throw(&mut heist, Cell(3, 0)).unwrap_err(), "You have no coin to throw.");
}

#[test]
fn a_bad_throw_says_why_and_a_good_one_delays_the_route_by_a_tick() {
    let mut heist = start("coins: 1\nS......E\n#####.##\n........");
    for (at, why) in [
        (Cell(6, 0), "too far"),
        (Cell(0, 2), "in the way"),
        (Cell(0, 1), "open floor"),
        (Cell(i16::MIN, 0), "open floor"),
    ] {
        assert!(throw(&mut heist, at).unwrap_err().contains(why), "{at}");
    }
    heist.apply(&Input::Route { cells: vec![Cell(1, 0)] }, &mut Vec::new()).unwrap();
    throw(&mut heist, Cell(5, 0)).unwrap();
    let view = heist.view();
    assert_eq!((view.thief, view.route, view.coins), (Cell(0, 0), vec![Cell(1, 0)], 0));
}

#[test]
fn a_key_opens_one_door() {
    let mut heist = start("KS.D.DE");
    let is_refused = |heist: &Heist, ways| {
        heist
            .clone()
            .apply(&Input::Route { cells: steps(heist.view().thief, ways) }, &mut Vec::new())
            .is_err()
    };
    assert!(is_refused(&heist, "ee"));
    walk(&mut heist, "weeee");
    assert_eq!((heist.view().keys, heist.view().taken), (0, vec![Cell(0, 0), Cell(3, 0)]));
    assert!(is_refused(&heist, "e") && !is_refused(&heist, "ww"));
}

#[test]
fn a_laser_catches_only_while_it_is_on() {
    let outcome = |ways| {
        let mut heist = start("laser: 1,0 on 2 off 2\nS.E");
        walk(&mut heist, ways);
        heist.view().caught.map(|capture| capture.by)
    };
    assert_eq!(
        ["e", ".e", "..e", "...e"].map(outcome),
        [Some(Watcher::Laser(0)), None, None, Some(Watcher::Laser(0))]
    );
}

#[test]
fn the_prize_opens_the_exit_and_the_stars_are_escape_loot_and_par() {
    let stars = |ways| {
        let mut heist = start("par: 4\n$SE*");
        walk(&mut heist, ways);
        if let Status::Won(score) = heist.status() { Some(score.stars) } else { None }
    };
    assert_eq!(stars("e"), None);
    assert_eq!(stars(".eew"), Some(Stars([true, false, true])));
    assert_eq!(stars("weeew"), Some(Stars([true, true, false])));
}

#[test]
fn prizes_and_gems_are_loot_and_keys_are_not() {
    let mut heist = start("SK$.*E");
    assert_eq!((heist.scene().loot, heist.scene().keys), (vec![Cell(2, 0), Cell(4, 0)], vec![Cell(1, 0)]));
    walk(&mut heist, "eee");
    assert_eq!(heist.view().haul, 1);
}
