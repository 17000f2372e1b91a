//! What the released solver, watchers and editor do, to the last position.
//!
//! Seeds, pars and tightened levels depend on it. A line of `released/heists.json` is never changed:
//! `PIN_NEW_LEVELS=1` only adds those that are missing.

use std::{collections::BTreeMap, env, fs};

use caper_rules::{
    game::{Difficulty, Game, Rules, Status},
    heist::{Blueprint, Cell, Edit, Effort, Heist, Level, Tile, Verdict, Watch, Watcher},
    rng::Rng,
    run::{Run, Timed},
};
use caper_tests::fixture;
use serde_json::{Value, json};

fn levels() -> Vec<(String, Level)> {
    let shipped = Heist::campaign().iter().flat_map(|chapter| &chapter.levels);
    let shipped = shipped.filter(|entry| Heist::rules_version(&entry.level) == 1);
    let generated = (1..=5).map(|difficulty| {
        let level = Heist::generate(&mut Rng::new(7), Difficulty::try_from(difficulty).unwrap());
        (format!("seed 7 at {difficulty}"), level)
    });
    shipped.map(|entry| (entry.id.to_string(), entry.level.clone())).chain(generated).collect()
}

fn digest(value: Value) -> String {
    format!("{:016x}", Rng::from_text(&value.to_string()).next_u64())
}

fn released(watch: &Watch) -> Value {
    json!([watch.guards, watch.cameras, watch.lasers])
}

/// Every moment of a run that starts `delay` ticks late, which often ends in a capture.
fn moments(level: &Level, run: &Run<caper_rules::heist::Input>, delay: u32) -> Value {
    let mut heist = Heist::start(level).unwrap();
    let mut moments = vec![json!(heist.scene().patrols)];
    for now in 0..run.ticks + delay {
        let mut events = Vec::new();
        for Timed { input, .. } in run.inputs.iter().filter(|timed| timed.tick + delay == now) {
            heist.apply(input, &mut events).unwrap();
        }
        heist.tick(&mut events);
        let view = heist.view();
        moments.push(json!([released(&view.watch), view.caught, view.advice, events]));
        if heist.status() != Status::Playing {
            break;
        }
    }
    moments.into()
}

/// The draft after each of some random edits, many of them faulty or refused.
fn drafts(level: &Level) -> Value {
    let (mut draft, rng) = (Blueprint::start(level).unwrap(), &mut Rng::new(1));
    let [width, height] = level.size();
    let edit = |_| {
        let [at, to] = [(); 2].map(|()| Cell(rng.below(width + 1) as i16, rng.below(height + 1) as i16));
        let edit = match rng.below(10) {
            0 => Edit::Guard { stroke: vec![at] },
            1 => Edit::Guard { stroke: vec![at, to] },
            2 => Edit::Camera { at },
            3 => Edit::Laser { from: at, to },
            4 => Edit::Erase { cells: (0..width as i16).map(|x| Cell(x, at.1)).collect() },
            5 => Edit::Erase { cells: vec![at] },
            6 => Edit::Resize { width: (width + rng.below(5) - 2) as u8, height: height as u8 },
            7 => {
                let kind = [Watcher::Guard, Watcher::Camera, Watcher::Laser][rng.below(3)];
                Edit::Remove { watcher: kind(rng.below(3)) }
            }
            _ => Edit::Paint { tile: Tile::Wall, cells: (0..height as i16).map(|y| Cell(at.0, y)).collect() },
        };
        let refusal = draft.apply(&edit, &mut Vec::new()).err().map(|fault| fault.to_string());
        let view = draft.view();
        let problems = Vec::from_iter(view.problems.iter().map(|problem| (&problem.message, problem.at)));
        let level = draft.level();
        json!([refusal, level.to_string(), level, released(&view.watch), view.patrols, problems])
    };
    (0..30).map(edit).collect()
}

fn gives_up(level: &Level, positions: usize) -> bool {
    level.solve(Effort::positions(positions), &|| false) == Ok(Verdict::GaveUp)
}

/// The fewest positions in which the solver finds a plan.
fn positions(level: &Level, pinned: Option<usize>) -> usize {
    pinned.filter(|&least| gives_up(level, least - 1) && !gives_up(level, least)).unwrap_or_else(|| {
        let enough = (0..).map(|power| 1 << power).find(|&limit| !gives_up(level, limit)).unwrap();
        Vec::from_iter(0..enough).partition_point(|&limit| gives_up(level, limit))
    })
}

#[test]
fn plans_position_counts_captures_and_edits_are_as_released() {
    let path = fixture("released/heists.json");
    let mut pinned: BTreeMap<String, Value> = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let is_pinning = env::var_os("PIN_NEW_LEVELS").is_some();
    for (name, level) in levels() {
        let run = level.solve(Effort::QUICK, &|| false).unwrap().plan().unwrap().run();
        let least = pinned.get(&name).and_then(|line| line["positions"].as_u64());
        let today = json!({
            "plan": digest(json!([level, run])),
            "positions": positions(&level, least.map(|least| least as usize)),
            "moments": digest([0, 1, 3, 6].map(|delay| moments(&level, &run, delay)).into()),
            "drafts": digest(drafts(&level)),
        });
        if is_pinning {
            pinned.entry(name.clone()).or_insert(today.clone());
        }
        assert_eq!(Some(&today), pinned.get(&name), "{name}");
    }
    if is_pinning {
        fs::write(path, format!("{:#}\n", json!(pinned))).unwrap();
    }
}
