//! Three devices that work and sync at random, on a line that loses requests and answers, end alike with
//! nothing lost or doubled. `CAPER_SYNC_CASES` asks for more cases.

use std::{
    collections::BTreeSet,
    sync::atomic::{AtomicUsize, Ordering},
};

use caper_tests::{
    marked::{self, ALL_WORK, Work, pick, state},
    sample::{back_up, bring_back, rows, trash},
    seeded,
};
use proptest::prelude::*;

use super::*;
use crate::support::TestServer;

const JOB: &str = "title: Three Steps
prize: owl
stage: shadow first-steps
stage: shadow first-steps
stage: shadow first-steps
";

/// A number picks among whatever the device has at the time.
#[derive(Debug, Clone, Copy)]
enum Step {
    Edit(Work, usize),
    Remove(Work, usize),
    BringBack(usize),
    /// Wins the job's next stage, or begins it again.
    Win,
    Sync,
    /// The line fails at this request, before or after the server has had it.
    Cut {
        at: usize,
        is_heard: bool,
    },
    RestoreFirstBackup,
}

fn any_step() -> impl Strategy<Value = Step> {
    let (work, pick) = (prop::sample::select(&ALL_WORK), 0..6_usize);
    prop_oneof![
        10 => (work.clone(), pick.clone()).prop_map(|(work, pick)| Step::Edit(work, pick)),
        3 => (work, pick.clone()).prop_map(|(work, pick)| Step::Remove(work, pick)),
        2 => pick.prop_map(Step::BringBack),
        2 => Just(Step::Win),
        5 => Just(Step::Sync),
        5 => (0..2_usize, any::<bool>()).prop_map(|(at, is_heard)| Step::Cut { at, is_heard }),
        1 => Just(Step::RestoreFirstBackup),
    ]
}

fn sync_with_a_cut(app: &TestApp, at: usize, is_heard: bool) {
    let count = AtomicUsize::new(0);
    intercept(app, move |request| {
        if count.fetch_add(1, Ordering::Relaxed) != at {
            return Native.fetch(request);
        }
        if is_heard {
            fetch(request)?;
        }
        Err(io::ErrorKind::ConnectionReset.into())
    });
    try_sync(app);
    mend(app);
}

proptest! {
    #![proptest_config(seeded(std::env::var("CAPER_SYNC_CASES").map_or(2, |cases| cases.parse().unwrap())))]

    #[test]
    fn three_devices_end_alike_with_nothing_lost_or_doubled(steps in prop::collection::vec((0..3_usize, any_step()), 30..50)) {
        let (server, first) = (TestServer::new(), TestApp::new());
        marked::begin(&first);
        let mut attempts = [(); 3].map(|()| first.import("job.txt", JOB).unwrap()["id"].take());
        first.call("online.join", json!({ "server": server.address }));
        let (backup, others) = (back_up(&first), [other_device(&first), other_device(&first)]);
        let devices = [&first, &others[0], &others[1]];
        sync(devices);

        let (mut saved, mut wins, mut begun) = (Vec::new(), BTreeSet::new(), BTreeSet::from([attempts[0].to_string()]));
        for (mark, (device, step)) in (0..).zip(steps) {
            let (app, attempt) = (devices[device], &mut attempts[device]);
            match step {
                Step::Edit(work, which) => if let Some(id) = pick(&work.list(app), which) {
                    work.edit(app, &id, mark);
                    saved.push((work, work.marks(app, &id)));
                },
                Step::Remove(work, which) => pick(&work.list(app), which).iter().for_each(|id| work.remove(app, id)),
                Step::BringBack(which) => pick(&trash(app), which).iter().for_each(|card| drop(bring_back(app, card))),
                Step::Win => match app.call("jobs.get", attempt.clone())["play"].take() {
                    Value::Null => {
                        *attempt = app.call("jobs.again", attempt.clone());
                        begun.insert(attempt.to_string());
                    }
                    stage => drop(wins.insert(app.win(&stage)["run"].to_string())),
                },
                Step::Sync => sync([app]),
                Step::Cut { at, is_heard } => sync_with_a_cut(app, at, is_heard),
                Step::RestoreFirstBackup => {
                    sync([app]);
                    app.call("backup.restore", app.pick("backup", backup.clone()).unwrap()["ticket"].take());
                    sync([app]);
                }
            }
        }

        // The first round gathers everything, and the second spreads it.
        (0..2).for_each(|_| sync(devices));
        let jobs = |app: &TestApp| attempts.clone().map(|attempt| app.call("jobs.get", attempt));
        let (expected, stored) = ((state(&first), jobs(&first)), rows(first.folder()));
        prop_assert_eq!((stored["runs"].len(), stored["job_attempts"].len()), (wins.len(), begun.len()));
        for app in &others {
            prop_assert_eq!(&(state(app), jobs(app)), &expected);
        }
        for app in devices {
            prop_assert_eq!(&app.call("online.catchUp", Value::Null)["hasArrivals"], false);
            prop_assert_eq!([&status(app)["unsent"], &status(app)["unmerged"], &status(app)["damaged"]], [0; 3]);
        }

        prop_assert_eq!(marked::lost(&first, saved), []);
        for work in [Work::Design, Work::Museum] {
            let list = work.list(&first);
            let marks = Vec::from_iter(list.as_array().unwrap().iter().map(|id| work.marks(&first, id)));
            prop_assert!(marks.windows(2).all(|pair| pair[0] != pair[1]), "{work:?} is doubled: {marks:?}");
        }
    }
}
