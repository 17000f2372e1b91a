//! Three devices that edit, delete and merge at random end alike, and lose no work.

use caper_tests::{
    TestApp,
    marked::{self, ALL_WORK, Work, pick, state},
    sample::{back_up, bring_back, rows, trash},
    seeded,
};
use proptest::prelude::*;
use serde_json::json;

use super::set_clock;

/// A number picks among whatever the device has at the time.
#[derive(Debug, Clone, Copy)]
enum Step {
    Edit(Work, usize),
    Rename(usize),
    Remove(Work, usize),
    BringBack(usize),
    MergeFrom(usize),
    MergeOldBackup(usize),
    SetClock(u64),
    Relaunch,
}

fn any_step() -> impl Strategy<Value = Step> {
    let (work, pick) = (prop::sample::select(&ALL_WORK), 0..6_usize);
    prop_oneof![
        10 => (work.clone(), pick.clone()).prop_map(|(work, pick)| Step::Edit(work, pick)),
        1 => pick.clone().prop_map(Step::Rename),
        2 => (work, pick.clone()).prop_map(|(work, pick)| Step::Remove(work, pick)),
        1 => pick.clone().prop_map(Step::BringBack),
        4 => (0..3_usize).prop_map(Step::MergeFrom),
        1 => pick.prop_map(Step::MergeOldBackup),
        2 => (0..9_000_000_u64).prop_map(Step::SetClock),
        1 => Just(Step::Relaunch),
    ]
}

fn three_devices() -> Vec<TestApp> {
    let devices = Vec::from_iter((0..3).map(|_| TestApp::new()));
    marked::begin(&devices[0]);
    merge_in_a_ring(&devices);
    devices
}

fn merge_in_a_ring(devices: &[TestApp]) {
    for (from, into) in [(0, 1), (1, 2), (2, 0)] {
        devices[into].import("backup", back_up(&devices[from])).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn three_devices_end_alike_and_lose_nothing(steps in prop::collection::vec((0..3_usize, any_step()), 20..60)) {
        let (mut devices, mut saved) = (three_devices(), Vec::new());
        let mut backups = vec![back_up(&devices[0])];
        for (mark, (device, step)) in (0..).zip(steps) {
            let app = &devices[device];
            match step {
                Step::Edit(work, which) => if let Some(id) = pick(&work.list(app), which) {
                    work.edit(app, &id, mark);
                    saved.push((work, work.marks(app, &id)));
                },
                Step::Rename(which) => if let Some(id) = pick(&Work::Design.list(app), which) {
                    app.call("forgery.rename", json!({ "id": id, "name": format!("Vase {mark}") }));
                },
                Step::Remove(work, which) => pick(&work.list(app), which).iter().for_each(|id| work.remove(app, id)),
                Step::BringBack(which) => pick(&trash(app), which).iter().for_each(|card| drop(bring_back(app, card))),
                Step::MergeFrom(other) => {
                    backups.push(back_up(&devices[other]));
                    app.import("backup", backups.last().unwrap().clone()).unwrap();
                }
                Step::MergeOldBackup(which) => drop(app.import("backup", backups[which % backups.len()].clone()).unwrap()),
                Step::SetClock(minutes) => set_clock(app, minutes),
                Step::Relaunch => {
                    let app = devices.remove(device).restart();
                    devices.insert(device, app);
                }
            }
        }

        // The first round gathers everything, and the second spreads it.
        (0..2).for_each(|_| merge_in_a_ring(&devices));
        let stored = || Vec::from_iter(devices.iter().map(|app| rows(app.folder())));
        let settled = stored();
        prop_assert_eq!(state(&devices[0]), state(&devices[1]));
        prop_assert_eq!(state(&devices[0]), state(&devices[2]));
        merge_in_a_ring(&devices);
        prop_assert!(stored() == settled, "a further round changed something");

        prop_assert_eq!(marked::lost(&devices[0], saved), []);
    }
}
