//! Step plus encoding for a full tank, here and in planck and box2d3-wasm, on the same pile with the same tosses.

use std::{
    hint::black_box,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use caper_rules::{
    rng::Rng,
    tank::{MAX_BALLS, Tank, TankSize, TankTouch},
};
use serde_json::json;

const SIZE: TankSize = TankSize { width: 1400.0, height: 740.0 };
const ROUNDS: usize = 3;
const STEPS: usize = 600;
/// Often enough that no engine can put the pile to sleep.
const STEPS_A_TOSS: usize = 10;

/// A ball, and its velocity in pixels a second.
type Toss = (u32, f32, f32);

pub fn compare() {
    let weights: Vec<_> = (0..MAX_BALLS as u32).map(|key| (key, 1.0 / (1.0 + key as f32).sqrt())).collect();
    let mut tank = Tank::new(SIZE);
    tank.fill(&weights).unwrap();
    (0..STEPS).for_each(|_| tank.step());
    let mut rng = Rng::new(1);
    let toss = |_| (rng.below(MAX_BALLS) as u32, rng.range(-600..=600) as f32, -900.0);
    let tosses: Vec<Toss> = (0..STEPS / STEPS_A_TOSS).map(toss).collect();
    let scene = json!({
        "size": SIZE, "balls": tank.frame().balls, "tosses": tosses, "stepsAToss": STEPS_A_TOSS, "rounds": ROUNDS,
    });

    let ours = (0..ROUNDS).map(|_| round(&mut tank, &weights, &tosses)).min().unwrap().as_secs_f64() * 1000.0;
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/street/peers.mjs");
    let peers = Command::new("node").arg(script).arg(scene.to_string()).output().expect("Node is installed");
    assert!(peers.status.success(), "{}", String::from_utf8_lossy(&peers.stderr));
    let peers: Vec<(String, f64)> = serde_json::from_slice(&peers.stdout).unwrap();

    println!("| {MAX_BALLS} balls | Step plus encoding | Against Caper |\n|---|---|---|");
    for (name, ms) in [("Caper (rapier2d)".to_owned(), ours)].into_iter().chain(peers) {
        println!("| {name} | {ms:.2} ms | {:.1} times |", ms / ours);
    }
}

/// The mean time of a step.
fn round(tank: &mut Tank, weights: &[(u32, f32)], tosses: &[Toss]) -> Duration {
    let began = Instant::now();
    for &(ball, vx, vy) in tosses {
        // Puts back any ball that a bin has caught.
        tank.fill(weights).unwrap();
        tank.touch(TankTouch::Toss { ball, vx, vy });
        for _ in 0..STEPS_A_TOSS {
            tank.step();
            // By way of a `Value`, as every reply goes.
            black_box(serde_json::to_vec(&serde_json::to_value(tank.frame()).unwrap()).unwrap());
        }
    }
    began.elapsed() / STEPS as u32
}
