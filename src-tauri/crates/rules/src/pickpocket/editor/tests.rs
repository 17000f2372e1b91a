use super::{PickpocketEdit::*, PocketChange::*, *};
use crate::{
    editor::{Editor, edited, said_of},
    game::{Difficulty, Game},
    pickpocket::{
        geometry::Point,
        pocket::{FINE, snapped},
    },
};

fn generated(variety: &str) -> PickpocketLevel {
    Pickpocket::generate_variety(&mut Rng::new(7), Difficulty::ALL[1], variety).unwrap()
}

fn first(change: PocketChange) -> PickpocketEdit {
    Pocket { index: 0, change }
}

#[test]
fn a_dragged_part_stays_on_the_coat() {
    let drag = |index| first(Move { handle: PocketHandle::Corner { index }, to: Point(i32::MAX, i32::MIN) });
    let level = edited::<Pickpocket>(&generated("plain"), &[drag(0), drag(1)]);
    assert_eq!(level.pockets[0].path[..2], [Point(920, 40), Point(920, 230)]);
}

#[test]
fn bays_and_short_cuts_follow_the_path() {
    for (variety, new) in [("forks", PocketPart::Way), ("swap", PocketPart::Bay)] {
        let level = edited::<Pickpocket>(&generated(variety), &[first(Add(new)), AddPocket]);
        let shifted = level.pockets[0].path.iter().enumerate().map(|(index, &Point(x, y))| {
            first(Move { handle: PocketHandle::Corner { index }, to: Point(x - 70, y + 50) })
        });
        let pocket = edited::<Pickpocket>(&level, &Vec::from_iter(shifted)).pockets.remove(0);
        let ways = pocket.forks.iter().flat_map(|forks| &forks.ways);
        let ends = ways.flat_map(|way| [way.path[0], way.path[way.path.len() - 1]]);
        for point in ends.chain(pocket.swap.iter().flat_map(|swap| swap.bays.clone())) {
            let adrift = snapped(&pocket.spine(), point).scaled(1, FINE) - point;
            assert!(adrift.length() < 5, "{variety}: {point:?}");
        }
    }
}

#[test]
fn the_verdict_says_what_stops_the_thief() {
    let said = |variety, edits: &[PickpocketEdit]| {
        said_of::<Pickpocket>(&edited::<Pickpocket>(&generated(variety), edits))
    };
    let says = |verdict, key: &str| (verdict, vec![key.to_owned()]);
    assert_eq!(said("plain", &[]), says("winnable", "editors-pocket-shaky"));
    let far = [(1, Point(920, 230)), (2, Point(80, 1040)), (3, Point(920, 1040)), (4, Point(80, 230))];
    let far = far.map(|(index, to)| first(Move { handle: PocketHandle::Corner { index }, to }));
    assert_eq!(said("plain", &[&far[..], &[Walk(5)]].concat()), says("gave up", "editors-pocket-missed"));

    let streets = generated("forks").pockets[0].forks.as_ref().unwrap().streets.len();
    let short = Vec::from_iter((0..streets).map(|index| first(Street { index, seconds: 1 })));
    assert_eq!(said("forks", &short), says("flawed", "pickpocket-in-pocket"));
}

#[test]
fn no_edit_leaves_a_coat_that_cannot_be_drawn() {
    let mut rng = Rng::new(1);
    for variety in Pickpocket::VARIETIES {
        let mut editor = Editor::<Pickpocket>::start(&generated(variety)).unwrap();
        for _ in 0..300 {
            let (way, index) = (rng.below(3), rng.below(8));
            let handles = [
                PocketHandle::Corner { index },
                PocketHandle::Bell { index },
                PocketHandle::Bay { index },
                PocketHandle::Way { way, index },
                PocketHandle::Fold { way, index },
            ];
            let (handle, to) = (handles[rng.below(5)], Point(rng.range(-500..=1500), rng.range(-500..=1500)));
            let new = [PocketPart::Corner, PocketPart::Bell, PocketPart::Way, PocketPart::Bay][rng.below(4)];
            let change = [Move { handle, to }, Move { handle, to }, Remove(handle), Add(new)][rng.below(4)];
            let _ = editor.apply(&first(change), &mut Vec::new());
            assert!(editor.view().pockets[0].grips.len() >= 2);
        }
    }
}

#[test]
fn bots_that_are_stopped_play_no_further_and_make_no_remark() {
    let (level, stop) = (generated("plain"), &|| true);
    let runs = [bot::flawless_run(&level, 1, stop), bot::fair_run_until(&level, &mut Rng::new(0), stop)];
    assert_eq!(runs.map(|play| play.unwrap().run().ticks), [0, 0]);
    assert!(Pickpocket::remarks(&level, stop).unwrap().is_empty());
}
