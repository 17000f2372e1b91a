//! What edits make of switches, alarms, dogs and partners.

use caper_rules::{
    game::Rules,
    heist::{Blueprint, Cell, Edit, Heist, Level, Look, Setting, Tile, WatcherKind},
    jobs::Prize,
    rng::Rng,
};

use super::level;

const ROOM: &str = "#######\n#..*..#\n#.....#\n#.....#\n#.....#\n#S...E#\n#######";

/// The room, with the watchers that these lines state.
fn room(lines: &[&str]) -> Level {
    level(&format!("{}\n{ROOM}", lines.join("\n")))
}

#[track_caller]
fn edited(level: &Level, edit: Edit) -> Level {
    let mut draft = Blueprint::start(level).unwrap();
    draft.apply(&edit, &mut Vec::new()).unwrap();
    draft.level()
}

fn place(kind: WatcherKind, at: Cell) -> Edit {
    Edit::Place { kind, stroke: vec![at] }
}

fn erase(at: Cell) -> Edit {
    Edit::Erase { cells: vec![at] }
}

#[test]
fn a_fitting_takes_the_place_of_another_and_a_dog_lies_on_it() {
    let lever = room(&["lever: 2,2 B", "lever: 3,2 B"]);
    let plate = edited(&lever, place(WatcherKind::Plate, Cell(2, 2)));
    assert_eq!(plate, room(&["plate: 2,2 A", "lever: 3,2 B"]));
    let dog = edited(&plate, place(WatcherKind::Dog, Cell(2, 2)));
    assert_eq!(dog, room(&["dog: 2,2", "plate: 2,2 A", "lever: 3,2 B"]));
}

#[test]
fn the_eraser_takes_one_layer_at_a_time() {
    let (dark, patrol) = ("blackout: 1,1 to 5,3", "guard: 1,2 to 5,2");
    let mut draft = room(&[dark, patrol, "plate: 3,2 A", "dog: 3,2"]);
    for left in [&[dark, patrol, "plate: 3,2 A"][..], &[dark, patrol], &[dark], &[]] {
        draft = edited(&draft, erase(Cell(3, 2)));
        assert_eq!(draft, room(left));
    }

    let robbed = edited(&room(&[dark]), erase(Cell(3, 1)));
    assert_eq!((robbed.rows[1].as_str(), robbed.blackouts.len()), ("#.....#", 1));
}

#[test]
fn an_alarm_round_is_drawn_outlives_a_new_patrol_and_is_erased_alone() {
    let with = |guard| room(&["alarm: 3,0", "blackout: 1,1 to 5,4", guard]);
    let along = |y| Vec::from_iter((1..=3).map(|x| Cell(x, y)));
    let drawn = edited(&with("guard: 1,2 looks N"), Edit::AlarmRound { index: 0, stroke: along(3) });
    assert_eq!(drawn, with("guard: 1,2 looks N alarm 1,3 to 3,3"));
    let patrolling = edited(&drawn, Edit::Guard { stroke: along(2) });
    assert_eq!(patrolling, with("guard: 1,2 to 3,2 alarm 1,3 to 3,3"));
    assert_eq!(edited(&patrolling, erase(Cell(2, 3))), with("guard: 1,2 to 3,2"));
}

#[test]
fn a_buried_lever_and_a_circuit_without_one_are_pointed_out() {
    let sound = room(&["lever: 2,2 A", "shutter: 4,3 unless A"]);
    let problems = |edit| {
        let problems = Blueprint::start(&edited(&sound, edit)).unwrap().view().problems;
        Vec::from_iter(problems.into_iter().map(|problem| problem.message))
    };
    assert_eq!(
        problems(Edit::Paint { tile: Tile::Wall, cells: vec![Cell(2, 2)] }),
        ["Lever 1 is inside a wall at 2,2."]
    );
    assert_eq!(
        problems(erase(Cell(2, 2))),
        ["Shutter 1 at 4,3 is wired to circuit A, which has no lever or plate."]
    );
}

/// Its cells may be just off the map.
fn random_edit(rng: &mut Rng, [width, height]: [usize; 2]) -> Edit {
    use Tile::*;
    use WatcherKind::*;
    let length = 1 + rng.below(3);
    let mut cell = |_| Cell(rng.below(width + 2) as i16 - 1, rng.below(height + 2) as i16 - 1);
    let stroke = Vec::from_iter((0..length).map(&mut cell));
    let kinds = [Guard, Camera, Laser, Dog, Alarm, Shutter, Lever, Plate, Blackout];
    let tiles = [Wall, Hide, Door, Start, Partner, Post, Prize, Exit];
    match rng.below(12) {
        0..5 => Edit::Place { kind: kinds[rng.below(kinds.len())], stroke },
        5..7 => Edit::Paint { tile: tiles[rng.below(tiles.len())], cells: stroke },
        7..9 => Edit::Erase { cells: stroke },
        9 => Edit::AlarmRound { index: rng.below(2), stroke },
        _ => Edit::Resize { width: 5 + rng.below(5) as u8, height: 5 + rng.below(5) as u8 },
    }
}

#[test]
fn any_edits_leave_a_draft_that_is_drawn_written_and_read_back() {
    let look = Look { setting: Setting::Opera, prize: Prize::ALL[0] };
    for seed in 0..40 {
        let rng = &mut Rng::new(seed);
        let mut draft = Blueprint::start(&edited(&room(&[]), Edit::Look { look })).unwrap();
        for _ in 0..40 {
            let before = draft.level();
            let edit = random_edit(rng, before.size());
            let is_refused = draft.apply(&edit, &mut Vec::new()).is_err();
            let (after, view) = (draft.level(), draft.view());
            let context = format!("{edit:?} on\n{before}");
            assert!(!is_refused || after == before, "{context}");
            assert_eq!(level(&after.to_string()), after, "{context}");
            assert_eq!(view.problems.is_empty(), Heist::start(&after).is_ok(), "{context}");
            assert_eq!(view.look, look, "{context}");
            assert_eq!(draft.ask(&4, &|| false)[0], view.watch, "{context}");
        }
    }
}
